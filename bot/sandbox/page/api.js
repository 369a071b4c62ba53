// The sandbox's routes for this page, and the shapes that they return.

/**
 * @typedef {{ id: string, name: string, bot: boolean, roles: string[], installed_app: boolean, locale: string }} Person
 * @typedef {{ id: string, name: string, has_bot: boolean }} Guild
 * @typedef {"channel" | "thread" | "forum_post" | "group_dm" | "bot_dm"} PlaceKind
 * @typedef {{ id: string, name: string, kind: PlaceKind, guild: Guild | null, parent?: string, members: string[] }} Place
 * @typedef {{ name: string }} Emoji
 * @typedef {{ label: string, value: string, description: string | null, emoji: Emoji | null, default: boolean }} Entry
 * @typedef {{ type: 3, custom_id: string, options: Entry[], placeholder: string | null, disabled: boolean }} Select
 * @typedef {{ type: 5, custom_id: string, placeholder: string | null, disabled: boolean }} UserSelect
 * @typedef {{ id: string, name: string, description: string, dimensions: [number, number] | null }} Attachment
 * @typedef {{ user: string, place: string, message: string }} Ping
 * @typedef {{ label: string, detail: string, line: string }} Suggestion
 * @typedef {{ heading: string, items: Suggestion[], ready: boolean }} Suggestions
 * @typedef {{ user?: string, place?: string }} Viewpoint
 */

/**
 * @typedef {object} Button
 * @property {2} type
 * @property {1 | 2 | 3 | 4 | 5} style
 * @property {string} [label]
 * @property {Emoji | null} emoji
 * @property {string} [custom_id]
 * @property {string} [url]
 * @property {boolean} disabled
 */

/**
 * @typedef {object} Embed
 * @property {{ name: string } | null} author
 * @property {string} [title]
 * @property {string} [description]
 * @property {{ name: string, value: string, inline: boolean }[]} fields
 * @property {{ text: string } | null} footer
 * @property {number | null} color
 * @property {{ url: string } | null} image
 * @property {{ url: string } | null} thumbnail
 */

/**
 * @typedef {object} Message
 * @property {string} id
 * @property {string} content
 * @property {Embed[]} embeds
 * @property {{ components: (Button | Select | UserSelect)[] }[]} rows
 * @property {Attachment[]} files
 * @property {string | null} private_to
 * @property {string[]} pinged
 * @property {boolean} thinking
 * @property {number} edits
 * @property {boolean} announces_thread
 * @property {{ user: string, command: string | null } | null} origin
 */

/**
 * @typedef {object} View
 * @property {number} revision
 * @property {string} bot
 * @property {boolean} bot_is_ready
 * @property {Person[]} people
 * @property {Place[]} places
 * @property {{ id: string, name: string }[]} roles Those of the place's server.
 * @property {string[]} locales
 * @property {number} skipped_ms
 * @property {Person} user
 * @property {Place} place
 * @property {boolean} has_commands
 * @property {{ label: string, line: string }[]} starters
 * @property {Message[]} messages
 * @property {Ping[]} pings
 */

/**
 * Rejects with an error whose message suits the user.
 * @param {string} route
 * @param {object} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<Response>}
 */
async function post(route, body, signal) {
  const headers = { "Content-Type": "application/json" };
  const request = { method: "POST", headers, body: JSON.stringify(body), signal };
  const response = await fetch(`/page/${route}`, request).catch((cause) => {
    throw new Error("The demo is not running.", { cause });
  });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/**
 * Waits until there is something newer than the revision `after`.
 * @type {(from: Viewpoint, after: number | undefined, signal: AbortSignal) => Promise<View>}
 */
export const fetchView = async (from, after, signal) => (await post("view", { ...from, after }, signal)).json();

/** @type {(from: Viewpoint, line: string) => Promise<Suggestions>} */
export const suggest = async (from, line) => (await post("suggest", { ...from, line })).json();

/** @type {(from: Viewpoint, line: string) => Promise<unknown>} */
export const sendCommand = (from, line) => post("command", { ...from, line });

/** @type {(user: string, message: string, customId: string, value?: string) => Promise<unknown>} */
export const sendClick = (user, message, customId, value) =>
  post("click", { user, message, custom_id: customId, value });

/** @type {(user: string, message: string) => Promise<unknown>} */
export const dismiss = (user, message) => post("dismiss", { user, message });

/** @type {(user: string, locale: string) => Promise<unknown>} */
export const setLocale = (user, locale) => post("locale", { user, locale });

/** @type {(by: string) => Promise<unknown>} */
export const skipTime = (by) => post("skip", { by });

/** @type {(message: Message, file: Attachment) => string} */
export const fileUrl = (message, file) => `/attachments/${message.id}/${file.id}/${encodeURIComponent(file.name)}`;

/** @type {(error: unknown) => string} */
export const reason = (error) => (error instanceof Error ? error.message : String(error));

/** @type {(view: View, id: string) => string} */
export const personName = (view, id) => view.people.find((person) => person.id === id)?.name ?? "unknown-user";

/** @type {(view: View, id: string) => string} */
export const roleName = (view, id) =>
  view.roles.find((role) => role.id === id)?.name.replace(/^@/, "") ?? "unknown-role";

/**
 * A thread that was started from a message has its id.
 * @type {(view: View, message: Message) => Place | undefined}
 */
export const threadOf = (view, message) => view.places.find((place) => place.id === message.id);

/** @type {(view: View, place: Place) => string} */
export const placeName = (view, place) => (place.kind === "bot_dm" ? personName(view, view.bot) : place.name);
