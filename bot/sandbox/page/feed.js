// The list of messages. It follows new ones, and holds still while one is edited.

import { dismiss, fileUrl, personName, placeName, reason, sendClick, threadOf } from "./api.js";
import { byId, div, element, redraw } from "./dom.js";
import { placeMention } from "./markdown.js";
import { drawMessage, isPlayedOn } from "./message.js";

/** @import { Message, View } from "./api.js" */
/** @import { Context } from "./markdown.js" */

const NEAR_END_PX = 40;
/** As a share of the screen. */
const LITTLE_TEXT = 0.7;
const PICTURE_WAIT_MS = 400;
/** A round trip to Discord. The sandbox answers so fast that a double tap would reach the next buttons. */
const ROUND_TRIP_MS = 300;

const feed = byId("feed");
const list = byId("messages");
let shownFor = "";
let atEnd = true;
/** Whether the user has just acted, and so wants to see a new message wherever they have scrolled. */
let awaitsAnswer = false;
/**
 * The message that the user last acted on, as it was then, until the answer is shown.
 * @type {Message | undefined}
 */
let used;
/**
 * Each message's controls, and the timer that runs while they are too new to be tapped.
 * @type {WeakMap<Element, { rows: string, timer?: ReturnType<typeof setTimeout> }>}
 */
const controlsOf = new WeakMap();

feed.onscroll = () => {
  atEnd = feed.scrollHeight - feed.scrollTop - feed.clientHeight < NEAR_END_PX;
};
new ResizeObserver(() => atEnd && scrollToEnd()).observe(feed);

function scrollToEnd() {
  feed.scrollTop = feed.scrollHeight;
  atEnd = true;
}

export function expectAnswer() {
  awaitsAnswer = true;
}

/** @type {(id: string) => HTMLElement | null} */
const articleOf = (id) => document.getElementById(`message-${id}`);

/**
 * Fetches the pictures of edited messages, so that one replaces another without a blank between.
 * @param {View} view
 * @returns {Promise<unknown>}
 */
export function preloadPictures({ messages }) {
  const shown = new Set([...list.querySelectorAll("img")].map((image) => image.getAttribute("src")));
  const decoded = messages
    .filter((message) => articleOf(message.id))
    .flatMap((message) => message.files.filter((file) => file.dimensions).map((file) => fileUrl(message, file)))
    .filter((src) => !shown.has(src))
    .map((src) => element("img", { src }).decode());
  return Promise.race([Promise.allSettled(decoded), new Promise((done) => setTimeout(done, PICTURE_WAIT_MS))]);
}

/** @param {Context} context */
export function showMessages(context) {
  const { view } = context;
  const viewpoint = `${view.user.id} ${view.place.id}`;
  if (viewpoint !== shownFor) {
    shownFor = viewpoint;
    list.replaceChildren();
    atEnd = true;
  }
  redraw(byId("welcome"), [viewpoint, view.has_commands, view.bot_is_ready, view.place], () => welcome(context));

  const wanted = new Set(view.messages.map((message) => articleOf(message.id)));
  for (const article of [...list.children]) {
    if (!wanted.has(/** @type {HTMLElement} */ (article))) article.remove();
  }
  const hasNew = wanted.has(null) || list.querySelector("article:last-child .thinking") !== null;
  for (const message of view.messages) showMessage(message, context);
  if (atEnd || (hasNew && awaitsAnswer)) scrollToEnd();
  if (hasNew && awaitsAnswer) startAtTopIfLong(view.messages.at(-1));
  if (hasNew && !view.messages.at(-1)?.thinking) awaitsAnswer = false;

  const edited = view.messages.find(({ id, edits }) => id === used?.id && edits > used.edits);
  if (used && edited && !hasNew && isPlayedOn(used)) bringBack(edited);
  if (edited || hasNew) used = undefined;
}

/**
 * Later messages may have pushed the one that is played on partly out of sight.
 * @param {Message} message
 */
function bringBack(message) {
  const article = articleOf(message.id);
  if (!article?.nextElementSibling || article.getBoundingClientRect().top >= feed.getBoundingClientRect().top) return;
  article.scrollIntoView({ block: "end" });
  atEnd = false;
}

/**
 * A long answer is read from its start, unless its buttons are what matters.
 * @param {Message | undefined} message
 */
function startAtTopIfLong(message) {
  const article = message && !isPlayedOn(message) && articleOf(message.id);
  if (!article || article.offsetHeight < feed.clientHeight + NEAR_END_PX) return;
  // A finished board has only one row of buttons, but little text above its picture.
  const pictureTop = article.querySelector("figure")?.getBoundingClientRect().top ?? Infinity;
  if (pictureTop - article.getBoundingClientRect().top < feed.clientHeight * LITTLE_TEXT) return;
  article.scrollIntoView({ block: "start" });
  atEnd = false;
}

/** @param {string} id */
export function reveal(id) {
  const article = articleOf(id);
  // A board that is taller than the feed must show its buttons.
  article?.scrollIntoView({ block: article.offsetHeight > feed.clientHeight ? "end" : "center" });
  article?.animate({ backgroundColor: ["#5563e855", "transparent"] }, 2000);
  atEnd = false;
}

/** @type {(message: Message, context: Context) => void} */
function showMessage(message, context) {
  const user = context.view.user.id;
  const article = articleOf(message.id) ?? list.appendChild(element("article", { id: `message-${message.id}` }));
  article.classList.toggle("private", message.private_to !== null);
  article.classList.toggle("pinged", message.pinged.includes(user));

  /** @param {unknown} error */
  const complain = (error) => {
    const text = `This interaction failed. ${reason(error)}`;
    article.querySelector(".body")?.append(element("p", { className: "failure", role: "alert" }, text));
    if (atEnd) scrollToEnd();
  };
  /** @type {import("./message.js").Actions} */
  const actions = {
    dismiss: () => dismiss(user, message.id).catch(complain),
    use: async (control, customId, value) => {
      if (control.ariaBusy || control.ariaDisabled) return;
      article.querySelector(".failure")?.remove();
      control.ariaBusy = "true";
      expectAnswer();
      used = message;
      await sendClick(user, message.id, customId, value).catch(complain);
      control.ariaBusy = null;
    },
  };

  // The end of a message is where the thumb is, so that is what holds still.
  const [wasDrawn, before] = [article.hasChildNodes(), article.getBoundingClientRect().bottom];
  redraw(article, [message, threadOf(context.view, message)], () => drawMessage(message, { ...context, ...actions }));
  if (wasDrawn && before < feed.getBoundingClientRect().bottom + NEAR_END_PX) {
    feed.scrollTop += article.getBoundingClientRect().bottom - before;
  }
  holdOffTaps(article, JSON.stringify(message.rows));
}

/** @type {(article: Element, rows: string) => void} */
function holdOffTaps(article, rows) {
  const mark = () => {
    const isNew = controlsOf.get(article)?.timer !== undefined;
    for (const button of article.querySelectorAll("button.button")) button.ariaDisabled = isNew ? "true" : null;
  };
  if (controlsOf.get(article)?.rows !== rows) {
    clearTimeout(controlsOf.get(article)?.timer);
    const timer = setTimeout(() => {
      controlsOf.set(article, { rows });
      mark();
    }, ROUND_TRIP_MS);
    controlsOf.set(article, { rows, timer });
  }
  mark();
}

/** @type {(context: Context) => Node[]} */
function welcome(context) {
  const { view } = context;
  const { place, user } = view;
  if (place.kind === "thread" && place.parent) return threadHeading(place.parent, context);
  const bot = personName(view, view.bot);
  const installers = view.people.filter((person) => person.installed_app).map((person) => person.name);
  const isGuest = place.kind === "group_dm" || place.guild?.has_bot === false;
  const lines = [
    place.kind === "bot_dm" && `These are ${user.name}’s direct messages with ${bot}.`,
    isGuest &&
      `${bot} is not a member here. Only those who added the app to their account have its commands` +
        (installers.length > 0 ? `: ${installers.join(", ")}.` : "."),
    view.has_commands && "Press a button below to start, or type / to see all commands.",
    "You can act as anyone here: change who you are at the top right.",
  ];
  const title = place.guild ? `Welcome to #${place.name}` : placeName(view, place);
  return [element("h3", {}, title), ...lines.flatMap((line) => (line ? [div("", line)] : []))];
}

/** @type {(parent: string, context: Context) => Node[]} */
function threadHeading(parent, context) {
  const { view } = context;
  const members = view.people.filter(({ id }) => view.place.members.includes(id)).map(({ name }) => name);
  const inside = members.length > 0 && ` Its members: ${members.join(", ")}.`;
  return [
    element("h3", {}, view.place.name),
    div("", "A thread in ", placeMention(parent, undefined, context), ".", inside),
  ];
}
