// Builds elements from nodes and plain strings, so that no text is ever read as HTML.

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...Child} children Those that are missing or empty are left out.
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties, ...children) {
  const created = Object.assign(document.createElement(tag), properties);
  for (const child of children) if (child) created.append(child);
  return created;
}

/** @type {(className: string, ...children: Child[]) => HTMLDivElement} */
export const div = (className, ...children) => element("div", { className }, ...children);

/** @type {(className: string, ...children: Child[]) => HTMLSpanElement} */
export const span = (className, ...children) => element("span", { className }, ...children);

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Redraws only if `source` has changed, so that a control is not swapped under a finger.
 * @param {Element} parent
 * @param {unknown} source
 * @param {() => Node[]} draw
 */
export function redraw(parent, source, draw) {
  const key = JSON.stringify(source);
  if (drawnFrom.get(parent) === key) return;
  drawnFrom.set(parent, key);
  keepingFocus(parent, () => parent.replaceChildren(...draw()));
}

/**
 * Hands the keyboard's focus to the control that takes the focused one's place.
 * @param {Element} parent
 * @param {() => void} change
 */
function keepingFocus(parent, change) {
  const controls = () => [...parent.querySelectorAll(/** @type {"button"} */ ("button, select"))];
  const index = controls().findIndex((control) => control === document.activeElement);
  change();
  if (index < 0) return;
  const heir = controls()
    .slice(index)
    .find((control) => !control.disabled);
  (heir ?? controls().find((control) => !control.disabled))?.focus({ preventScroll: true });
}

/**
 * @param {import("./api.js").View} view
 * @param {string} id
 * @returns {HTMLElement}
 */
export function avatar(view, id) {
  const index = view.people.findIndex((person) => person.id === id);
  const circle = span("avatar", [...(view.people[index]?.name ?? "?")][0]?.toUpperCase());
  circle.ariaHidden = "true";
  circle.style.setProperty("--hue", String(id === view.bot ? 24 : 160 + index * 67));
  return circle;
}
