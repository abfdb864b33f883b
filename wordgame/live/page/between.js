// The screens between rounds: the lobby, and the results.

import { $, dot, fill, make, spelled, write } from "./dom.js";
import { Glossary, rowsOf } from "./lists.js";
import { capitals, me, nameOf, state, tilesOf } from "./state.js";
import { say } from "./strings.js";

const VOWELS = [3, 4, 5];
const MOST_WORDS_OPEN = 80;

export function showLobby(link, agree) {
  const { host, people, coming } = state.roster;
  write($("whose"), say.whose({ host }));
  fill($("banner"), coming.format, () => spelled(say[coming.format]));
  write($("heading"), coming.heading);
  write($("coming-title"), coming.title);
  write($("coming-rules"), coming.rules);
  $("daily-warning").hidden = !coming.is_daily || Boolean(me());
  $("join").hidden = Boolean(me());
  const label = ({ name, is_here: isHere, is_ready: isReady }) =>
    !isHere ? say.away({ name }) : isReady ? say.readyMark(name) : name;
  fill($("people"), people, () =>
    people.map((person) => make("li", {}, dot(person.id), make("bdi", {}, label(person)))),
  );
  if (me()) showNext($("lobby-next"), link, agree, say.ready);
}

/** What the guest can do about the next round. */
function showNext(element, link, agree, readyLabel, ...lines) {
  const { host, coming } = state.roster;
  const isReady = me().is_ready;
  const onclick = () => {
    agree();
    link.send({ type: "ready" });
  };
  const vowelButton = (vowels) => {
    const pick = () => link.send({ type: "pick", vowels });
    const attributes = { onclick: pick, "data-key": vowels, "aria-pressed": vowels === coming.vowels };
    return make("button", attributes, String(vowels));
  };
  const isOwnPick = coming.picker === state.you.id;
  const theirPick = { name: nameOf(coming.picker), vowels: coming.vowels };
  const picking = isOwnPick ? say.yourPick : say.theirPick(theirPick);
  fill(element, [coming, isReady], () => [
    make("p", { class: "muted" }, [...lines, coming.picker ? picking : ""].filter(Boolean).join(". ")),
    isOwnPick && make("div", { class: "buttons" }, ...VOWELS.map(vowelButton)),
    coming.is_daily && make("p", { class: "warning" }, say.dailyWarning),
    make(
      "button",
      { onclick, "data-key": "ready", class: isReady ? "" : "primary", "aria-disabled": isReady },
      isReady ? say.waitingFor({ host }) : readyLabel,
    ),
  ]);
}

export class Results {
  constructor(link, agree) {
    Object.assign(this, { link, agree, number: state.dealt.round, glossary: new Glossary(link) });
    const { results, meter, dealt, tiles } = state;
    const prize = tilesOf(results.prize);
    const centre = prize.indexOf([...tiles.letters][dealt.layout.centre]);
    write($("final-rank"), meter.rank || dealt.title);
    write($("final-standing"), meter.standing);
    $("prize").replaceChildren(...spelled(capitals(prize.join("")), centre));
    $("prize").setAttribute("aria-label", results.prize);
    write($("prize-note"), results.prize_note);
    write($("prize-gloss"), results.prize_gloss);
    write($("headline"), results.headline);
    $("places").replaceChildren(...rowsOf(results.rows));
    $("groups").replaceChildren(...results.groups.map((group) => this.group(group)));
  }

  /** A list may have thousands of words, so it is built when it is opened. */
  group({ title, words, is_leading: isLeading }) {
    const details = make("details", {}, make("summary", {}, say.group(title, words.length)));
    const build = () => {
      if (details.open && details.children.length === 1) {
        details.append(this.glossary.chips(words, { showsFinders: true }));
      }
    };
    details.open = isLeading && words.length <= MOST_WORDS_OPEN;
    details.ontoggle = build;
    build();
    return details;
  }

  show() {
    const { people, coming } = state.roster;
    const tally = people.filter((person) => person.tally);
    $("evening").hidden = !tally.length;
    fill($("tally"), tally, () => rowsOf(tally.map((p) => ({ player: p.id, figure: p.tally }))));
    const isTooLate = state.verdict?.isAfterTheEnd && !state.verdict.word;
    $("too-late").hidden = !isTooLate;
    write($("too-late"), isTooLate ? say.refused(state.verdict.text) : "");
    this.glossary.show();
    if (state.goodbye) {
      const text = state.goodbye.text || say.gone;
      fill($("results-next"), text, () => [make("p", { class: "warning", role: "alert" }, text)]);
    } else if (me()) {
      showNext($("results-next"), this.link, this.agree, say.readyAgain, say.next(coming));
    }
  }
}
