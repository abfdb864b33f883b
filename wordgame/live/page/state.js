// What the host has said: the latest update of each type, and the round's words.

import { say } from "./strings.js";

export const state = { finds: [], meanings: new Map() };

const OF_A_ROUND = ["dealt", "tiles", "meter", "standings", "results", "countdown", "verdict"];

export function remember(update) {
  const isResumed = update.type === "dealt" && update.round === state.dealt?.round;
  if (["dealt", "waiting", "countdown"].includes(update.type) && !isResumed) {
    for (const type of OF_A_ROUND) delete state[type];
    state.finds = [];
    state.meanings.clear();
  }
  if (update.type === "found") state.finds.splice(update.start, Infinity, ...update.finds);
  else if (update.type === "time") state.beganAt = Date.now() - 1000 * update.elapsed;
  else if (update.type === "meaning") state.meanings.set(update.word, update);
  else state[update.type] = update;
}

export const personOf = (id) => state.roster.people.find((person) => person.id === id);

export const me = () => personOf(state.you.id);

export const nameOf = (id) => (id === state.you.id ? say.you : (personOf(id)?.name ?? say.someone));

export const capitals = (word) =>
  [...word].map((letter) => state.dealt.capitals[letter] ?? letter.toUpperCase()).join("");

/** The tiles that a spelling takes. This only lights the board: the host judges the word. */
export function tilesOf(word) {
  const isTile = (letter) => letter in state.dealt.capitals;
  const fromCapital = (letter) =>
    Object.keys(state.dealt.capitals).find((tile) => state.dealt.capitals[tile] === letter);
  return [...word].flatMap((letter) => {
    const small = fromCapital(letter) ?? letter.toLowerCase();
    const plain = { æ: "ae", œ: "oe", ß: "ss" }[small] ?? small.normalize("NFD")[0];
    return isTile(small) ? [small] : [...plain];
  });
}
