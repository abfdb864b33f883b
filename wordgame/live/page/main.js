// Chooses the screen for what the host has said.

import { Results, showLobby } from "./between.js";
import { $, announce, write } from "./dom.js";
import { Link, inThisTab, onThisDevice } from "./link.js";
import { Round } from "./round.js";
import { remember, state } from "./state.js";
import { say } from "./strings.js";

const TICK_MS = 200;
const FINAL_GOODBYES = ["closed", "removed"];

let screen = "";
let round = null;
let results = null;

for (const element of document.querySelectorAll("[data-say]")) write(element, say[element.dataset.say]);
for (const element of document.querySelectorAll("[data-label]")) {
  element.setAttribute("aria-label", say[element.dataset.label]);
}

const link = new Link(takeNews, (isLongGone) => {
  $("offline").hidden = false;
  write($("offline"), isLongGone ? say.unreachable : say.offline);
});

function takeNews(news) {
  $("offline").hidden = true;
  for (const update of news) {
    if (update.type === "notice") remember({ type: "verdict", word: "", text: update.text });
    else remember(update);
    if (update.type === "verdict" || update.type === "notice") {
      announce([update.text, update.remarks, update.gloss].filter(Boolean).join(". "));
    }
  }
  show();
}

/** The guest has seen the warning that a daily will be spoiled, if there is one. */
function agree() {
  if (state.roster.coming.is_daily) inThisTab.set("agreed", state.roster.coming.title);
}

function show() {
  const { goodbye, roster, dealt, countdown } = state;
  const isWithheld = dealt?.is_daily && inThisTab.get("agreed") !== dealt.title;
  const keepsResults = state.results && !isWithheld && goodbye?.reason === "closed";
  if (goodbye && !keepsResults) {
    const retry = FINAL_GOODBYES.includes(goodbye.reason) ? null : () => location.reload();
    showMessage(goodbye.text || say.gone, say.tryAgain, retry);
  } else if (!roster) {
    showMessage(say.connecting);
  } else if (isWithheld) {
    showMessage(say.dailyWarning, say.playTheDaily, () => {
      inThisTab.set("agreed", dealt.title);
      show();
    });
  } else if (state.results) {
    if (results?.number !== dealt.round) results = new Results(link, agree);
    results.show();
    turnTo("results", dealt.round);
  } else if (dealt) {
    if (round?.number !== dealt.round) round = new Round(link);
    turnTo("round", dealt.round);
    round.show();
  } else if (countdown) {
    write($("seconds"), String(countdown.seconds));
    turnTo("countdown");
  } else {
    showLobby(link, agree);
    turnTo("lobby");
  }
}

function showMessage(text, label = "", action = null) {
  write($("message-text"), text);
  write($("message-button"), label);
  Object.assign($("message-button"), { hidden: !action, onclick: action });
  turnTo("message", text);
}

/** The focus goes to the heading, where a late Enter does nothing. */
function turnTo(name, about = "") {
  if (screen === `${name} ${about}`) return;
  screen = `${name} ${about}`;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  for (const section of document.querySelectorAll("section")) section.hidden = section.id !== name;
  const wantsAName = name === "lobby" && !$("join").hidden && matchMedia("(hover: hover)").matches;
  (wantsAName ? $("name") : $(name).querySelector("h1")).focus({ preventScroll: true });
  scrollTo(0, 0);
}

$("name").value = onThisDevice.get("name") ?? "";
$("join").onsubmit = (event) => {
  event.preventDefault();
  onThisDevice.set("name", $("name").value);
  agree();
  link.hello($("name").value);
};

addEventListener("keydown", (event) => {
  if (!$("round").hidden && !document.querySelector("dialog[open]")) round.hands.press(event);
});
setInterval(() => $("round").hidden || round.tick(), TICK_MS);
show();
