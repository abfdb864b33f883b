// Lists that several screens show: players in order, and words with their meanings.

import { dot, fill, make } from "./dom.js";
import { nameOf, state } from "./state.js";
import { say } from "./strings.js";

export function rowsOf(rows) {
  return rows.map(({ player, place, figure, note }) =>
    make(
      "li",
      { class: player === state.you.id ? "own" : "" },
      place > 0 && make("span", { class: "place" }, String(place)),
      dot(player),
      make("span", { class: "who" }, make("bdi", {}, nameOf(player)), note && make("small", {}, note)),
      make("span", { class: "figure" }, figure),
    ),
  );
}

/** Words as buttons. The chosen one has its meaning on a card below it. */
export class Glossary {
  constructor(link) {
    this.link = link;
    this.card = make("li", { class: "card meaning", "aria-live": "polite" });
    this.chosen = null;
  }

  /** Each word is `{word, by}`. */
  chips(words, { showsFinders }) {
    const chip = (listed) => {
      const onclick = () => this.choose(listed, button);
      const dots = showsFinders ? listed.by.slice(0, 3).map(dot) : [];
      const attributes = { onclick, "data-key": listed.word, "aria-expanded": false };
      const button = make("button", attributes, ...dots, listed.word);
      return make("li", {}, button);
    };
    return make("ul", { class: "chips words" }, ...words.map(chip));
  }

  choose(listed, button) {
    const isSame = this.card.isConnected && this.button === button;
    this.card.remove();
    this.button?.setAttribute("aria-expanded", false);
    Object.assign(this, { chosen: isSame ? null : listed, button });
    if (isSame) return;
    button.setAttribute("aria-expanded", true);
    let last = button.parentElement;
    while (last.nextElementSibling?.offsetTop === last.offsetTop) last = last.nextElementSibling;
    last.after(this.card);
    this.link.send({ type: "ask", word: listed.word });
    this.show();
  }

  /** Opens the chosen word again, after its list has been rebuilt. */
  reopen(within) {
    if (!this.chosen || this.card.isConnected) return;
    const buttons = [...within.querySelectorAll(".words button")];
    const button = buttons.find((each) => each.dataset.key === this.chosen.word);
    if (button) this.choose(this.chosen, button);
  }

  show() {
    if (!this.chosen) return;
    const { word, by } = this.chosen;
    const meaning = state.meanings.get(word);
    const sense = ([kind, gloss]) => make("p", {}, make("span", { class: "muted" }, `${kind} `), gloss);
    fill(this.card, [word, by, meaning], () => [
      make("b", {}, word),
      ...(meaning?.senses.map(sense) ?? []),
      meaning?.senses.length === 0 && make("p", { class: "muted" }, say.noDefinition),
      meaning?.near_miss && make("p", { class: "good" }, meaning.near_miss),
      by.length > 0 && make("p", { class: "muted" }, say.foundBy({ names: by.map(nameOf).join(", ") })),
    ]);
  }
}
