// What the page says for itself. It comes with the page, in the table's language.

const PLACEHOLDER = /\{(\w+)\}/g;

/** A string with placeholders becomes a function of their values, by name. */
const usable = (text) =>
  text.includes("{") ? (values) => text.replace(PLACEHOLDER, (_, name) => values[name]) : text;

const strings = Object.entries(JSON.parse(document.documentElement.dataset.strings));

export const say = {
  ...Object.fromEntries(strings.map(([name, text]) => [name, usable(text)])),
  readyMark: (name) => `${name} ✓`,
  sending: (word) => `${word}…`,
  accepted: (text) => `✓ ${text}`,
  refused: (text) => `✗ ${text}`,
  group: (title, count) => `${title} · ${count}`,
};
