// The word being made, and the cells that it lights.

const JOKER = "*";
const MOST_LETTERS = 30;

export class Guess {
  constructor(layout, tiles) {
    this.layout = layout;
    this.tiles = [...tiles];
    this.letters = [];
    /** Each letter's cell, or null if it has none. */
    this.cells = [];
  }

  get word() {
    return this.letters.join("");
  }

  isJoker(cell) {
    return this.tiles[cell] === JOKER;
  }

  set(letters) {
    this.letters = letters.slice(0, MOST_LETTERS);
    this.cells = this.layout.neighbours ? this.longestPath([]) : this.looseCells();
    while (this.cells.length < this.letters.length) this.cells.push(null);
  }

  /** `letter` is what a joker stands for. */
  tap(cell, letter = this.tiles[cell]) {
    const { neighbours, reuses } = this.layout;
    const place = reuses ? -1 : this.cells.indexOf(cell);
    if (place >= 0) return this.remove(place, neighbours ? Infinity : 1);
    if (neighbours && !this.reaches(cell)) this.remove(0, Infinity);
    if (this.letters.length < MOST_LETTERS) {
      this.letters.push(letter);
      this.cells.push(cell);
    }
  }

  /** A finger slides on to a cell: the path grows, or backs up a step. */
  slide(cell) {
    if (cell === this.cells.at(-2)) this.remove(this.cells.length - 1, 1);
    else if (this.reaches(cell) && !this.cells.includes(cell)) this.tap(cell);
  }

  remove(place, count) {
    this.letters.splice(place, count);
    this.cells.splice(place, count);
  }

  reaches(cell) {
    return this.layout.neighbours[this.cells.at(-1)]?.includes(cell) ?? false;
  }

  looseCells() {
    const { centre, reuses } = this.layout;
    const free = new Set([...this.cells, centre, ...this.tiles.keys()]);
    return this.letters.map((letter) => {
      const fitting = (wanted) => [...free].find((cell) => this.tiles[cell] === wanted);
      const cell = fitting(letter) ?? fitting(JOKER) ?? null;
      if (!reuses) free.delete(cell);
      return cell;
    });
  }

  longestPath(path) {
    const near = path.length ? this.layout.neighbours[path.at(-1)] : [...this.tiles.keys()];
    const lit = this.cells[path.length];
    let longest = path;
    for (const cell of new Set(near.includes(lit) ? [lit, ...near] : near)) {
      if (this.tiles[cell] !== this.letters[path.length] || path.includes(cell)) continue;
      const tried = this.longestPath([...path, cell]);
      if (tried.length > longest.length) longest = tried;
      if (longest.length === this.letters.length) break;
    }
    return longest;
  }
}
