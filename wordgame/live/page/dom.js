// Building elements. Text only ever goes in as text nodes, so a name cannot be markup.

const PLAYER_COLOURS = 8;

export const $ = (id) => document.getElementById(id);

export function make(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

export function makeSvg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element[name] = value;
    else element.setAttribute(name, value);
  }
  element.append(...children.filter(Boolean));
  return element;
}

const shown = new WeakMap();

/** Rebuilds an element only when `data` has changed, so that focus and a half-made tap survive. */
export function fill(element, data, build) {
  const latest = JSON.stringify(data);
  if (shown.get(element) === latest) return;
  shown.set(element, latest);
  const focused = element.contains(document.activeElement) && document.activeElement.dataset.key;
  element.replaceChildren(...build().filter(Boolean));
  const keyed = focused ? [...element.querySelectorAll("[data-key]")] : [];
  keyed.find((each) => each.dataset.key === focused)?.focus({ preventScroll: true });
}

export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export const colourOf = (player) => `player-${(player - 1) % PLAYER_COLOURS}`;

export const dot = (player) => make("i", { class: `dot ${colourOf(player)}` });

export const spelled = (letters, marked = -1) =>
  [...letters].map((letter, place) => make("span", { class: place === marked ? "gold" : "" }, letter));

/** For a screen reader alone. */
export function announce(text) {
  const log = $("spoken");
  log.append(make("p", {}, text));
  if (log.children.length > 10) log.firstChild.remove();
}
