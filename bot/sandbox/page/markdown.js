// Discord's Markdown, turned into nodes.

import { personName, placeName, roleName } from "./api.js";
import { div, element, span } from "./dom.js";
import { timestamp } from "./time.js";

/**
 * @typedef {object} Context
 * @property {import("./api.js").View} view
 * @property {(place: string, message?: string) => void} jump
 * @property {(line: string) => void} type Puts a line in the composer.
 * @property {boolean} [plain] In titles, Discord shows mentions and masked links as they are written.
 */

/** @typedef {[pattern: RegExp, draw: (groups: string[], context: Context) => Node | string]} Rule */

const PLACE_LINK = /^https:\/\/discord\.com\/channels\/(?:\d+|@me)\/(\d+)(?:\/(\d+))?$/;

/** @type {(tag: "strong" | "em" | "u" | "s") => Rule[1]} */
const styled =
  (tag) =>
  ([, text], context) =>
    element(tag, {}, ...inline(text, context));

/** @type {Rule[]} */
const STYLES = [
  [/\\([^\p{L}\p{N}\s])/uy, ([, escaped]) => escaped],
  [/(``?)(?!`)([^]*?[^`])\1(?!`)/y, ([, , code]) => element("code", {}, code)],
  [/\*\*((?:\\[^]|[^\\])+?)\*\*(?!\*)/y, styled("strong")],
  [/__((?:\\[^]|[^\\])+?)__(?!_)/y, styled("u")],
  [/\*(?=\S)((?:\*\*|\\[^]|[^*\\])+?)(?<!\s)\*(?!\*)/y, styled("em")],
  [/(?<!\w)_((?:\\[^]|[^\\_])+?)_(?!\w)/y, styled("em")],
  [/~~((?:\\[^]|[^\\])+?)~~/y, styled("s")],
  [/\|\|((?:\\[^]|[^\\])+?)\|\|/y, ([, text], context) => spoiler(inline(text, context))],
  [/<t:(-?\d{1,12})(?::([tTdDfFR]))?>/y, ([, seconds, style]) => timestamp(new Date(+seconds * 1000), style ?? "f")],
];

/** @type {Rule[]} */
const REFERENCES = [
  [/<@!?(\d+)>/y, ([, id], { view }) => span("mention", element("bdi", {}, `@${personName(view, id)}`))],
  [/<@&(\d+)>/y, ([, id], { view }) => span("mention", element("bdi", {}, `@${roleName(view, id)}`))],
  [/@(?:everyone|here)/y, ([all]) => span("mention", all)],
  [/<#(\d+)>/y, ([, id], context) => placeMention(id, undefined, context)],
  [/<(\/[-_\p{L}\p{N} ]+):\d+>/uy, ([, name], context) => mention(name, () => context.type(`${name} `))],
  [
    /\[((?:\\[^]|[^\\\]])+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y,
    ([, text, url], context) => link(url, context, ...inline(text, { ...context, plain: true })),
  ],
  [/<(https?:\/\/[^\s>]+)>/y, ([, url], context) => bareLink(url, context)],
  [/https?:\/\/[^\s<]*[^\s<.,:;"')\]]/y, ([url], context) => bareLink(url, context)],
];

/** @type {Rule[]} */
const BLOCKS = [
  [/```(?:[\w+-]*\n)?([^]+?)\n?```\n?/y, ([, code]) => element("pre", {}, code)],
  [/^>>> ([^]*)/my, ([, text], context) => element("blockquote", {}, markdown(text, context))],
  [/(?:^> .*\n?)+/my, ([lines], context) => element("blockquote", {}, markdown(lines.replace(/^> /gm, ""), context))],
  [/^(#{1,3}) +(.+)\n*/my, ([, marks, text], context) => div(`heading-${marks.length}`, ...inline(text, context))],
  [/^-# +(.+)\n?/my, ([, text], context) => div("subtext", ...inline(text, context))],
  [/(?:^ *[-*] +.+\n?)+/my, ([lines], context) => element("ul", {}, ...items(lines, context))],
  [/(?:^ *\d+\. +.+\n?)+/my, ([lines], context) => element("ol", { start: parseInt(lines) }, ...items(lines, context))],
];

/** @type {(text: string, context: Context) => HTMLElement} */
export function markdown(text, context) {
  return div("markdown", ...scan(text, [...BLOCKS, ...STYLES, ...REFERENCES], context));
}

/**
 * Text without blocks, as in a title.
 * @type {(text: string, context: Context) => (Node | string)[]}
 */
export function inline(text, context) {
  return scan(text, context.plain ? STYLES : [...STYLES, ...REFERENCES], context);
}

/**
 * At each position the first rule that matches wins; what no rule takes stays text.
 * @type {(text: string, rules: Rule[], context: Context) => (Node | string)[]}
 */
function scan(text, rules, context) {
  const nodes = [];
  let textFrom = 0;
  for (let at = 0; at < text.length; at = Math.max(at + 1, textFrom)) {
    for (const [pattern, draw] of rules) {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      if (!match) continue;
      nodes.push(text.slice(textFrom, at), draw(match, context));
      textFrom = at + match[0].length;
      break;
    }
  }
  return [...nodes, text.slice(textFrom)];
}

/**
 * An address in Discord leads to its place in this page; any other opens a new tab.
 * @type {(url: string, context: Context, ...face: import("./dom.js").Child[]) => HTMLAnchorElement}
 */
export function link(url, context, ...face) {
  const anchor = element("a", { href: url, target: "_blank", rel: "noreferrer" }, ...face);
  const [, place, message] = PLACE_LINK.exec(url) ?? [];
  if (place) {
    anchor.href = "#";
    anchor.onclick = (event) => {
      event.preventDefault();
      context.jump(place, message);
    };
  }
  return anchor;
}

/** @type {(url: string, context: Context) => Node} */
function bareLink(url, context) {
  const [, place, message] = PLACE_LINK.exec(url) ?? [];
  return place ? placeMention(place, message, context) : link(url, context, url);
}

/** @type {(id: string, message: string | undefined, context: Context) => Node} */
export function placeMention(id, message, { view, jump }) {
  const place = view.places.find((place) => place.id === id);
  if (!place) return span("mention", "#unknown");
  return mention(`#${placeName(view, place)}${message ? " › message" : ""}`, () => jump(id, message));
}

/** @type {(text: string, onclick: () => void) => Node} */
const mention = (text, onclick) => element("button", { className: "mention", onclick }, text);

/** @type {(lines: string, context: Context) => Node[]} */
function items(lines, context) {
  const item = (/** @type {string} */ line) => element("li", {}, ...inline(line.replace(/^ *\S+ +/, ""), context));
  return lines.trimEnd().split("\n").map(item);
}

/** @type {(hidden: (Node | string)[]) => Node} */
function spoiler(hidden) {
  const cover = element("span", { className: "spoiler", tabIndex: 0, title: "Spoiler" }, span("", ...hidden));
  cover.onclick = () => cover.classList.add("revealed");
  cover.onkeydown = ({ key }) => void (key === "Enter" && cover.click());
  return cover;
}
