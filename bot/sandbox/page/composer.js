// The command line, its picker and the starter buttons. The sandbox says what could come next.

import { reason, sendCommand, suggest } from "./api.js";
import { byId, element, redraw, span } from "./dom.js";
import { expectAnswer } from "./feed.js";

/** @import { Suggestions, View, Viewpoint } from "./api.js" */

const input = /** @type {HTMLInputElement} */ (byId("line"));
const picker = byId("picker");
const list = byId("suggestions");
const notice = byId("notice");

/** @type {Viewpoint} */
let from = {};
/** @type {Suggestions | undefined} */
let shown;
/** The index of the suggestion that Enter picks, or -1 if Enter sends. */
let active = -1;
/** Counts requests for suggestions, so that a late answer to an old one is dropped. */
let asked = 0;
let settled = Promise.resolve();

/** @param {View} view */
export function showComposer(view) {
  if (from.user !== view.user.id || from.place !== view.place.id) {
    from = { user: view.user.id, place: view.place.id };
    notice.hidden = true;
    close();
  }
  const lacksCommands = view.bot_is_ready && !view.has_commands;
  input.placeholder = lacksCommands ? `${view.user.name} has no commands here` : `Type / to act as ${view.user.name}`;
  redraw(byId("starters"), view.starters, () =>
    view.starters.map(({ label, line }) => element("button", { title: line, onclick: () => send(line) }, label)),
  );
}

/** @param {string} line */
export function type(line) {
  input.value = line;
  input.focus();
  input.scrollLeft = input.scrollWidth;
  refresh();
}

function refresh() {
  notice.hidden = true;
  if (!input.value.trim()) return close();
  const request = ++asked;
  settled = suggest(from, input.value).then(
    (suggestions) => void (request === asked && show(suggestions)),
    (error) => void (request === asked && complain(error)),
  );
}

function close() {
  asked += 1;
  show(undefined);
}

/** @param {Suggestions | undefined} suggestions */
function show(suggestions) {
  shown = suggestions;
  picker.hidden = !shown;
  input.ariaExpanded = String(Boolean(shown));
  byId("picker-heading").textContent = shown?.heading ?? "";
  const entries = (shown?.items ?? []).map(({ label, detail, line }, index) => {
    const properties = { id: `suggestion-${index}`, role: "option", onclick: () => type(line) };
    return element("li", properties, span("label", label), span("detail", detail));
  });
  list.replaceChildren(...entries);
  list.scrollTop = 0;
  highlight(shown?.ready || entries.length === 0 ? -1 : 0);
}

/** @param {number} index */
function highlight(index) {
  active = index;
  [...list.children].forEach((entry, at) => (entry.ariaSelected = String(at === index)));
  input.setAttribute("aria-activedescendant", list.children[index]?.id ?? "");
  list.children[index]?.scrollIntoView({ block: "nearest" });
}

/** @param {unknown} error */
function complain(error) {
  close();
  notice.textContent = reason(error);
  notice.hidden = false;
}

/**
 * @param {string} line
 * @returns {Promise<boolean>} Whether the bot took it.
 */
async function send(line) {
  close();
  notice.hidden = true;
  input.ariaBusy = "true";
  expectAnswer();
  try {
    await sendCommand(from, line);
    return true;
  } catch (error) {
    complain(error);
    return false;
  } finally {
    input.ariaBusy = null;
  }
}

async function sendTyped() {
  const line = input.value;
  if (!line.trim()) return;
  input.value = "";
  if (!(await send(line))) input.value ||= line;
}

/** @param {number} index */
function pick(index) {
  const suggestion = shown?.items[index];
  if (suggestion) type(suggestion.line);
}

input.oninput = refresh;
input.onclick = refresh;
input.onblur = close;
input.addEventListener("keydown", (event) => {
  const count = shown?.items.length ?? 0;
  if (event.key === "Escape") close();
  else if (count === 0 || event.shiftKey) return;
  else if (event.key === "ArrowDown") highlight((active + 1) % count);
  else if (event.key === "ArrowUp") highlight((active > 0 ? active : count) - 1);
  else if (event.key === "Tab") settled.then(() => pick(Math.max(active, 0)));
  else return;
  event.preventDefault();
});
byId("composer").addEventListener("submit", async (event) => {
  event.preventDefault();
  await settled;
  if (active < 0) await sendTyped();
  else pick(active);
});
byId("send").onclick = sendTyped;
byId("slash").onclick = () => type("/");
// Pressing these must not take the focus, which would close the picker before the click lands.
for (const part of [picker, byId("slash"), byId("send")]) {
  part.addEventListener("mousedown", (event) => event.preventDefault());
}
