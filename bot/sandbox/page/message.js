// Draws one message: its header, text, embeds, files and controls.

import { fileUrl, personName, threadOf } from "./api.js";
import { avatar, div, element, span } from "./dom.js";
import { inline, link, markdown } from "./markdown.js";
import { postedAt } from "./time.js";

/** @import { Attachment, Button, Embed, Message, Select, UserSelect } from "./api.js" */
/** @import { Child } from "./dom.js" */

/**
 * @typedef {object} Actions
 * @property {(control: HTMLElement, customId: string, value?: string) => void} use
 * @property {() => void} dismiss
 * @typedef {import("./markdown.js").Context & Actions} Context
 */

const BUTTON_STYLES = { 1: "primary", 2: "secondary", 3: "success", 4: "danger", 5: "secondary" };
const TIP_MS = 4000;

/**
 * @param {Message} message
 * @param {Context} context
 * @returns {Node[]}
 */
export function drawMessage(message, context) {
  const { view } = context;
  const botName = personName(view, view.bot);
  const embedded = message.embeds.flatMap((embed) => [embed.image, embed.thumbnail]);
  const loose = message.files.filter((file) => !embedded.some((media) => shows(media, file)));
  const header = div("byline", span("name", botName), span("app-tag", "APP"), postedAt(message.id));
  const body = div(
    "body",
    message.thinking && div("thinking", `${botName} is thinking…`),
    message.announces_thread
      ? div("thread-notice", `${botName} started a thread.`)
      : message.content && markdown(message.content, context),
    ...loose.map((file) => (file.dimensions ? picture(message, file) : download(message, file))),
    ...message.embeds.map((embed) => drawEmbed(message, embed, context)),
    controls(message, context),
    threadLink(message, context),
    message.private_to && privateNote(context),
  );
  const [width, height] = message.files.find((file) => file.dimensions)?.dimensions ?? [1, 1];
  body.style.setProperty("--aspect", String(width / height));
  return [...commandLine(message, context), avatar(view, view.bot), header, body];
}

/** @type {(media: { url: string } | null, file: Attachment) => boolean} */
const shows = (media, file) => media?.url === `attachment://${file.name}`;

/** @type {(message: Message, context: Context) => Node[]} */
function commandLine({ origin }, { view, type }) {
  if (!origin?.command) return [];
  const name = `/${origin.command}`;
  const command = element("button", { className: "mention", onclick: () => type(`${name} `) }, name);
  const user = element("bdi", { className: "name" }, personName(view, origin.user));
  return [div("origin", avatar(view, origin.user), user, "used", command)];
}

/** @type {(message: Message, context: Context) => Child} */
function threadLink(message, { view, jump }) {
  const thread = threadOf(view, message);
  if (!thread) return null;
  const properties = { className: "thread-link", onclick: () => jump(thread.id) };
  return element("button", properties, element("bdi", {}, thread.name), span("", "Open thread ›"));
}

/** @type {(context: Context) => Node} */
function privateNote(context) {
  const dismiss = element("button", { className: "link", onclick: context.dismiss }, "Dismiss message");
  return div("private-note", "Only you can see this · ", dismiss);
}

/** @type {(message: Message, embed: Embed, context: Context) => Node} */
function drawEmbed(message, embed, context) {
  const plain = { ...context, plain: true };
  /** @type {(media: { url: string } | null) => Child} */
  const pictureOf = (media) => {
    const file = message.files.find((file) => shows(media, file));
    return file && picture(message, file);
  };
  const fields = embed.fields.map(({ name, value, inline: beside }) =>
    div(beside ? "field inline" : "field", div("field-name", ...inline(name, plain)), markdown(value, context)),
  );
  const box = div(
    embed.image ? "embed with-picture" : "embed",
    embed.thumbnail && div("thumbnail", pictureOf(embed.thumbnail)),
    embed.author && div("embed-author", embed.author.name),
    embed.title && div("embed-title", ...inline(embed.title, plain)),
    embed.description && markdown(embed.description, context),
    fields.length > 0 && div("fields", ...fields),
    pictureOf(embed.image),
    embed.footer && div("embed-footer", embed.footer.text),
  );
  if (embed.color !== null) box.style.borderLeftColor = `#${embed.color.toString(16).padStart(6, "0")}`;
  return box;
}

/** @type {(message: Message, file: Attachment) => Node} */
function picture(message, file) {
  const [width, height] = file.dimensions ?? [];
  const src = fileUrl(message, file);
  const image = element("img", { src, alt: file.description || file.name, width, height, decoding: "sync" });
  const altText = element("details", {}, element("summary", {}, "ALT"), element("p", {}, file.description));
  const face = isPlayedOn(message) ? pointingToButtons(image) : [element("a", { href: src, target: "_blank" }, image)];
  return element("figure", {}, ...face, file.description && altText);
}

/**
 * Whether the message is a picture with rows of buttons that act on it.
 * @type {(message: Message) => boolean}
 */
export const isPlayedOn = ({ rows, files }) => rows.length > 1 && files.some((file) => file.dimensions);

/**
 * Newcomers tap the picture itself.
 * @type {(image: HTMLImageElement) => Node[]}
 */
function pointingToButtons(image) {
  const enlarge = element("a", { href: image.src, target: "_blank" }, "Enlarge");
  const tip = element("figcaption", { hidden: true }, "Use the buttons, as in Discord. ", enlarge);
  image.onclick = () => {
    tip.hidden = false;
    setTimeout(() => (tip.hidden = true), TIP_MS);
    for (const control of image.closest(".body")?.querySelectorAll(".button:enabled") ?? []) {
      control.animate({ filter: ["none", "brightness(1.7)", "none"] }, { duration: 500, iterations: 2 });
    }
  };
  return [image, tip];
}

/** @type {(message: Message, file: Attachment) => Node} */
function download(message, file) {
  const href = fileUrl(message, file);
  const anchor = element("a", { href, download: file.name }, file.name);
  const open = file.name.endsWith(".txt") ? [" · ", element("a", { href, target: "_blank" }, "Open")] : [];
  return div("download", anchor, ...open, div("subtext", file.description));
}

/** @type {(message: Message, context: Context) => Child} */
function controls(message, context) {
  const { rows } = message;
  /** @type {(control: Button | Select | UserSelect) => Node} */
  const draw = (control) => (control.type === 2 ? button(control, context) : select(control, context));
  const drawn = rows.map((row) => div("row", ...row.components.map(draw)));
  return rows.length > 0 && div("controls", ...drawn);
}

/** @type {(button: Button, context: Context) => Node} */
function button({ style, label, emoji, custom_id: customId = "", url, disabled }, context) {
  const className = `button ${BUTTON_STYLES[style]}`;
  const face = [emoji && span("emoji", emoji.name), label && span("label", label)];
  if (url && !disabled) return Object.assign(link(url, context, ...face, span("outward", "↗")), { className });
  const control = element("button", { className, disabled }, ...face);
  control.onclick = () => context.use(control, customId);
  return control;
}

/** @type {(select: Select | UserSelect, context: Context) => Node} */
function select(control, context) {
  const { custom_id: customId, placeholder, disabled } = control;
  const plain = { description: null, emoji: null, default: false };
  const people = context.view.people.map(({ id, name }) => ({ label: name, value: id, ...plain }));
  const options = control.type === 3 ? control.options : people;
  const prompt = placeholder ?? "Make a selection";
  const entries = options.map(({ label, value, description, emoji, default: selected }) => {
    const text = [emoji?.name, label, description && `— ${description}`].filter(Boolean).join(" ");
    return element("option", { value, defaultSelected: selected }, text);
  });
  const blank = element("option", { value: "", hidden: true }, prompt);
  const menu = element("select", { disabled, ariaLabel: prompt }, blank, ...entries);
  menu.onchange = () => context.use(menu, customId, menu.value);
  return menu;
}
