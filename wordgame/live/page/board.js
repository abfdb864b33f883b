// Draws the host's figure of the board, and turns taps and drags into cells.

import { $, makeSvg } from "./dom.js";
import { capitals } from "./state.js";
import { say } from "./strings.js";

const UNIT = 100;
const GAP = 4;
const LIP = 6;
const DRAG_REACH = 0.42; // short of a corner, so a diagonal passes between two other cells

export class Board {
  /** `hands` has `tap(cell)`, `slide(cell)` and `release()`. */
  constructor(dealt, guess, hands) {
    Object.assign(this, { layout: dealt.layout, values: dealt.values, guess, hands });
    const { width, height, cells } = this.layout;
    const svg = $("board");
    this.cells = cells.map((shape, cell) => this.drawn(shape, cell));
    this.path = makeSvg("polyline", { class: "path" });
    svg.setAttribute("viewBox", `0 0 ${width * UNIT} ${height * UNIT}`);
    svg.classList.toggle("traced", Boolean(this.layout.neighbours));
    svg.replaceChildren(this.path, ...this.cells);
    svg.onpointerdown = (event) => this.press(event);
    svg.onpointermove = (event) => this.drag(event);
    svg.onpointerup = () => this.lift(true);
    svg.onpointercancel = () => this.lift(false);
  }

  drawn({ outline, middle, room }, cell) {
    const { is_tiled: isTiled, neighbours } = this.layout;
    const points = outline.map(([x, y]) => [(x - middle[0]) * UNIT, (y - middle[1]) * UNIT]);
    const gap = neighbours ? 2 * GAP : GAP;
    const side = UNIT - 2 * gap;
    const tile = (name, height) =>
      makeSvg("rect", { class: name, x: -side / 2, y: -side / 2, width: side, height, rx: 13 });
    const shapes = isTiled
      ? [tile("lip", side), tile("face", side - LIP)]
      : [makeSvg("polygon", { class: "face", points: points.join(" ") })];
    const size = (isTiled ? 0.52 * side : 42 * room).toFixed();
    const group = makeSvg(
      "g",
      { role: "button", tabindex: 0, "data-cell": cell },
      makeSvg("rect", { class: "reach", x: -50, y: -50, width: isTiled ? UNIT : 0, height: UNIT }),
      ...shapes,
      makeSvg("text", { class: "letter", y: isTiled ? -LIP / 2 : 0, dy: "0.35em", "font-size": size }),
      makeSvg("text", { class: "value", x: 39, y: 33, "font-size": 17 }),
    );
    // A screen reader sends a click with no press before it.
    group.onclick = () => (this.wasPressed ? (this.wasPressed = false) : this.hands.tap(cell));
    group.onkeydown = (event) => {
      if (event.key !== " " && event.key !== "Enter") return;
      event.preventDefault();
      this.hands.tap(cell);
    };
    return group;
  }

  /** Letters go in as the finger lands, as two quick taps may never make two clicks. */
  press(event) {
    const cell = Number(event.target.closest("[data-cell]")?.dataset.cell ?? NaN);
    if (Number.isNaN(cell) || event.button) return;
    event.preventDefault();
    document.activeElement.blur();
    // A joker waits for its click, which would otherwise land on the list of letters.
    this.wasPressed = !this.guess.isJoker(cell);
    clearTimeout(this.forgetting);
    if (!this.layout.neighbours) return this.wasPressed && this.hands.tap(cell);
    this.dragging = { from: cell, at: this.pointOf(event), hasMoved: false };
    this.dragging.isOnPath = this.guess.cells.includes(cell);
    $("board").setPointerCapture(event.pointerId);
    if (!this.dragging.isOnPath) this.hands.tap(cell);
  }

  pointOf(event) {
    const toBoard = $("board").getScreenCTM().inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toBoard);
    return [x / UNIT, y / UNIT];
  }

  /** A quick finger jumps between events, so every cell on the way is looked for. */
  drag(event) {
    if (!this.dragging) return;
    const [from, to] = [this.dragging.at, this.pointOf(event)];
    const steps = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) * 10);
    for (let step = 1; step <= steps; step++) {
      this.passOver(from.map((start, axis) => start + ((to[axis] - start) * step) / steps));
    }
    this.dragging.at = to;
  }

  passOver([x, y]) {
    const { dragging, guess } = this;
    const isNear = ({ middle }) => Math.hypot(middle[0] - x, middle[1] - y) < DRAG_REACH;
    const cell = this.layout.cells.findIndex(isNear);
    if (cell < 0 || cell === (dragging.hasMoved ? guess.cells.at(-1) : dragging.from)) return;
    if (!dragging.hasMoved && dragging.from !== guess.cells.at(-1)) {
      guess.set([]);
      guess.tap(dragging.from);
    }
    dragging.hasMoved = true;
    this.hands.slide(cell);
  }

  lift(isMeant) {
    const { from, hasMoved, isOnPath } = this.dragging ?? {};
    this.dragging = null;
    this.forgetting = setTimeout(() => (this.wasPressed = false), 500);
    if (isMeant && hasMoved) this.hands.release();
    else if (isMeant && isOnPath) this.hands.tap(from);
  }

  label(cell) {
    const { centre, neighbours, width } = this.layout;
    const letter = this.guess.isJoker(cell) ? say.joker : capitals(this.guess.tiles[cell]);
    const [row, column] = [Math.floor(cell / width) + 1, (cell % width) + 1];
    if (neighbours) return say.inGrid({ letter, row, column });
    return cell === centre ? say.centre({ letter }) : letter;
  }

  show(dimmed) {
    const { guess, layout } = this;
    const used = guess.cells.filter((cell) => cell !== null);
    const seating = [...new Set([...(layout.slides ? used : []), ...guess.tiles.keys()])];
    this.cells.forEach((group, cell) => {
      const [x, y] = layout.cells[seating.indexOf(cell)].middle;
      const usedAs = guess.letters[guess.cells.indexOf(cell)];
      const tile = guess.tiles[cell];
      group.style.transform = `translate(${x * UNIT}px, ${y * UNIT}px)`;
      group.classList.toggle("used", Boolean(usedAs));
      group.classList.toggle("centre", cell === layout.centre);
      group.classList.toggle("joker", guess.isJoker(cell));
      group.classList.toggle("dimmed", dimmed.includes(cell));
      group.setAttribute("aria-label", this.label(cell));
      if (!layout.reuses) group.setAttribute("aria-pressed", Boolean(usedAs));
      group.querySelector(".letter").textContent = capitals(usedAs ?? (guess.isJoker(cell) ? "?" : tile));
      group.querySelector(".value").textContent = this.values ? (this.values[tile] ?? 0) : "";
    });
    const middles = used.map((cell) => layout.cells[cell].middle.map((length) => length * UNIT));
    this.path.setAttribute("points", layout.neighbours ? middles.join(" ") : "");
  }
}
