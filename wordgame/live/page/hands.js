// Making a word: by tap, drag or keyboard.

import { Board } from "./board.js";
import { $, announce, fill, make } from "./dom.js";
import { Guess } from "./guess.js";
import { inThisTab } from "./link.js";
import { capitals, state, tilesOf } from "./state.js";
import { say } from "./strings.js";

export class Hands {
  constructor(link, onEdit) {
    Object.assign(this, { link, onEdit, round: state.dealt.round, lastWord: "" });
    this.guess = new Guess(state.dealt.layout, state.tiles.letters);
    this.board = new Board(state.dealt, this.guess, this);
    const halfMade = inThisTab.get("typed");
    if (halfMade?.round === this.round) this.guess.set([...halfMade.word]);
    $("delete").onclick = () => this.backspace();
    $("shuffle").onclick = () => this.shuffle();
    $("enter").onclick = () => this.submit();
    // The focus stays away from these, or the keyboard's Enter would press one again.
    for (const id of ["delete", "shuffle", "enter"]) $(id).onmousedown = (e) => e.preventDefault();
  }

  get lettersAloud() {
    const letters = this.guess.tiles.map((_, cell) => this.board.label(cell)).join("; ");
    return say.lettersAre({ letters });
  }

  show() {
    const { guess } = this;
    if (guess.tiles.join("") !== state.tiles.letters) {
      guess.tiles = [...state.tiles.letters];
      guess.cells = [];
      guess.set(guess.letters);
      announce(this.lettersAloud);
    }
    this.board.show(state.tiles.dimmed);
    const classOf = (cell) => (cell === null ? "stray" : cell === guess.layout.centre ? "gold" : "");
    fill($("typed"), [guess.letters, guess.cells], () =>
      guess.letters.map((letter, n) => make("span", { class: classOf(guess.cells[n]) }, capitals(letter))),
    );
    $("typed").classList.toggle("long", guess.letters.length > 10);
  }

  edited() {
    inThisTab.set("typed", { round: this.round, word: this.guess.word });
    this.show();
    this.onEdit();
  }

  type(letters) {
    this.guess.set([...this.guess.letters, ...tilesOf(letters)]);
    this.edited();
  }

  retype(word) {
    this.guess.set([...word]);
    this.edited();
  }

  backspace() {
    this.guess.remove(-1, 1);
    this.edited();
  }

  tap(cell) {
    if (this.guess.isJoker(cell) && !this.guess.cells.includes(cell)) return this.askForJoker(cell);
    this.guess.tap(cell);
    this.edited();
  }

  slide(cell) {
    this.guess.slide(cell);
    this.edited();
  }

  release() {
    if (this.guess.letters.length > 1) this.submit();
  }

  askForJoker(cell) {
    const button = ([letter, capital]) => {
      const onclick = () => {
        this.guess.tap(cell, letter);
        this.edited();
      };
      return make("button", { onclick }, capital);
    };
    const cancel = make("button", { class: "wide" }, say.cancel);
    $("alphabet").replaceChildren(...Object.entries(state.dealt.capitals).map(button), cancel);
    $("joker").showModal();
  }

  shuffle() {
    this.link.send({ type: "shuffle" });
  }

  submit() {
    if (!this.guess.word) return;
    this.lastWord = this.guess.word;
    this.link.guess(this.round, this.lastWord);
    this.retype("");
  }

  press(event) {
    const isAltGr = event.getModifierState("AltGraph");
    if (event.defaultPrevented || ((event.ctrlKey || event.metaKey) && !isAltGr)) return;
    const isOnAControl = document.activeElement.matches("button, summary");
    const keys = {
      Backspace: () => this.backspace(),
      Delete: () => this.backspace(),
      Escape: () => this.retype(""),
      ArrowUp: () => this.retype(this.lastWord),
      Enter: !isOnAControl && (() => this.submit()),
      " ": !isOnAControl && (() => this.shuffle()),
    };
    if (/^\p{L}$/u.test(event.key)) {
      document.activeElement.blur();
      this.type(event.key);
    } else if (keys[event.key]) keys[event.key]();
    else return;
    event.preventDefault();
  }
}
