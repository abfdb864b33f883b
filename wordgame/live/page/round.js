// The screen of a round: the standing, the clock and everyone's news, round the board.

import { $, announce, colourOf, dot, fill, make, write } from "./dom.js";
import { Hands } from "./hands.js";
import { Glossary, rowsOf } from "./lists.js";
import { capitals, me, nameOf, state } from "./state.js";
import { say } from "./strings.js";

const LATEST_SHOWN = 6;
const LEADERS_SHOWN = 3;
const LAST_SECONDS = 3;
const WARNINGS = [60, 10];
const wide = matchMedia("(min-width: 860px) and (min-height: 520px)");

export class Round {
  constructor(link) {
    Object.assign(this, { link, number: state.dealt.round, typingSent: "" });
    this.hands = new Hands(link, () => this.showVerdict());
    this.glossary = new Glossary(link);
    this.findsHeard = state.finds.length;
    write($("round-title"), state.dealt.title);
    write($("shuffle"), state.dealt.shuffle_verb);
    $("show-all").onclick = () => {
      $("all").showModal();
      this.show();
    };
    $("all").onclose = () => document.activeElement.blur();
    wide.onchange = () => state.dealt && this.show();
    announce(`${state.dealt.instruction} ${this.hands.lettersAloud}`);
  }

  show() {
    const { meter, dealt, finds } = state;
    write($("rank"), meter.rank || dealt.title);
    write($("standing"), meter.standing);
    write($("target"), meter.hints[0] ?? meter.target);
    write($("show-all"), say.showAll({ count: finds.length }));
    this.showBar();
    this.showLatest();
    this.showVerdict();
    this.showEverything();
    this.hands.show();
    this.tick();
    for (const { by, word } of finds.slice(this.findsHeard)) {
      if (by !== state.you.id) announce(say.found({ name: nameOf(by), word }));
    }
    this.findsHeard = finds.length;
  }

  /** Pooled words fill the bar in their finders' colours. In a race it is the player's own. */
  showBar() {
    const { dealt, meter, standings } = state;
    const rows = standings.rows.filter((row) => dealt.is_pooled || row.player === state.you.id);
    const total = rows.reduce((sum, row) => sum + row.progress, 0);
    $("bar").hidden = meter.filled === null;
    fill($("bar"), [rows, meter], () =>
      rows.map((row) => {
        const part = make("i", { class: colourOf(row.player) });
        part.style.width = `${(100 * meter.filled * row.progress) / (total || 1)}%`;
        return part;
      }),
    );
  }

  showLatest() {
    const { dealt, finds, standings } = state;
    const latest = finds.slice(-LATEST_SHOWN).reverse();
    const isOwn = (row) => row.player === state.you.id;
    const ownPlace = standings.rows.findIndex(isOwn);
    const leaders = standings.rows.filter(
      (row, place) => isOwn(row) || place < LEADERS_SHOWN - (ownPlace < LEADERS_SHOWN ? 0 : 1),
    );
    $("leaders").hidden = dealt.is_pooled;
    fill($("leaders"), leaders, () =>
      leaders.map(({ player, progress }) =>
        make("li", {}, dot(player), make("bdi", {}, nameOf(player)), make("b", {}, String(progress))),
      ),
    );
    fill($("latest"), latest, () => {
      const item = (find) =>
        make("li", { class: find.is_full ? "gold" : "" }, dealt.is_pooled && dot(find.by), find.word);
      return latest.length ? latest.map(item) : [make("li", { class: "muted" }, say.noWordsYet)];
    });
    const [last] = latest;
    const isAnothers = last && last.by !== state.you.id;
    const gloss = isAnothers
      ? say.labelled({ label: nameOf(last.by), text: last.gloss || last.word })
      : last?.gloss;
    write($("gloss"), gloss ?? "");
  }

  showVerdict() {
    const { verdict, dealt } = state;
    const waiting = this.link.unanswered.map((guess) => capitals(guess.word));
    let [kind, text] = ["muted", dealt.instruction];
    if (waiting.length) text = say.sending(waiting.join(", "));
    else if (verdict?.word) [kind, text] = ["good", say.accepted(`${verdict.text}  ${verdict.remarks}`)];
    else if (verdict) [kind, text] = ["bad", say.refused(verdict.text)];
    $("verdict").className = kind;
    write($("verdict"), text);
    this.tick();
  }

  /** Beside the board where there is room, and otherwise on request. */
  showEverything() {
    const { finds, standings, meter, dealt } = state;
    const body = $("all-body");
    const home = wide.matches ? $("beside") : $("all");
    if (body.parentElement !== home) home.prepend(body);
    if (!wide.matches && !$("all").open) return;
    const isDone = me()?.is_ready ?? false;
    const onclick = () => this.link.send({ type: "done", round: this.number, is_done: !isDone });
    const words = finds.map(({ word, by }) => ({ word, by: [by] }));
    words.sort((one, other) => one.word.localeCompare(other.word, dealt.language || undefined));
    fill(body, [this.number, finds.length, standings, meter.hints, isDone], () => [
      make("ol", { class: "card rows" }, ...rowsOf(standings.rows)),
      meter.hints.length > 0 && make("h2", {}, say.hints),
      ...meter.hints.map((line) => make("p", {}, line)),
      make("h2", {}, say.group(say.wordsSoFar, finds.length)),
      this.glossary.chips(words, { showsFinders: dealt.is_pooled }),
      make("button", { onclick, "data-key": " done", "aria-pressed": isDone }, isDone ? say.notDone : say.done),
    ]);
    this.glossary.reopen(body);
    this.glossary.show();
  }

  tick() {
    const limit = state.dealt.seconds;
    const left = Math.max(0, Math.ceil(limit - (Date.now() - state.beganAt) / 1000));
    write($("clock"), limit ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` : "");
    $("clock").classList.toggle("late", limit > 0 && left <= WARNINGS.at(-1));
    if (!limit) return;
    const isDue = left !== this.left && left < limit && WARNINGS.includes(left);
    if (isDue) announce(say.secondsLeft({ seconds: left }));
    this.left = left;
    const word = this.hands.guess.word;
    if (left <= LAST_SECONDS && word !== this.typingSent) {
      this.typingSent = word;
      this.link.send({ type: "typing", round: this.number, word });
    }
  }
}
