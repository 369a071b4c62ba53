// Choosing who to be and where, with a count of unread pings on each.

import { personName, placeName, roleName } from "./api.js";
import { avatar, byId, div, element, redraw, span } from "./dom.js";

/** @import { Ping, Place, View, Viewpoint } from "./api.js" */

const ICONS = { channel: "#", thread: "↳", forum_post: "▤", group_dm: "⁂", bot_dm: "@" };

const menu = byId("menu");
let shownUser = "";

/** @param {boolean} open */
function setDrawer(open) {
  menu.ariaExpanded = String(open);
  document.body.classList.toggle("drawer-open", open);
}

menu.onclick = () => setDrawer(true);
byId("backdrop").onclick = () => setDrawer(false);

/** @type {(user: string, place: string) => string} */
const readKey = (user, place) => `read ${user} ${place}`;

/** @type {(ping: Ping) => boolean} */
const isUnread = ({ user, place, message }) =>
  BigInt(message) > BigInt(localStorage.getItem(readKey(user, place)) ?? 0);

/** @type {(pings: Ping[]) => Node | false} */
const badge = ({ length }) =>
  length > 0 && element("span", { className: "badge", title: `Unread pings: ${length}` }, String(length));

/** @type {(place: Place) => string} */
const groupName = ({ guild }) => guild?.name ?? "Direct messages";

/**
 * @param {View} view
 * @param {(to: Viewpoint) => void} go
 */
export function showNavigation(view, go) {
  const { user, place } = view;
  const newest = view.messages.at(-1);
  if (newest) localStorage.setItem(readKey(user.id, place.id), newest.id);
  const unread = view.pings.filter(isUnread);
  const own = unread.filter((ping) => ping.user === user.id);
  const source = [user, place, view.people, view.places, unread];

  const title = `${personName(view, view.bot)} demo`;
  byId("title").textContent = title;
  document.title = `${placeName(view, place)} · ${title}`;
  menu.classList.toggle("unread", own.length > 0);
  redraw(byId("place"), place, () => [icon(place), span("", placeName(view, place))]);

  redraw(byId("users"), source, () =>
    view.people
      .filter((person) => !person.bot)
      .map(({ id, name, roles, installed_app: installedApp }) => {
        const traits = [
          name,
          ...roles.map((role) => roleName(view, role)),
          installedApp && "added the app to their account",
        ];
        const title = traits.filter(Boolean).join(" · ");
        const properties = { title, ariaLabel: name, ariaPressed: String(id === user.id) };
        const pings = badge(unread.filter((ping) => ping.user === id));
        const chip = element("button", properties, avatar(view, id), element("bdi", {}, name), pings);
        chip.onclick = () => go({ user: id });
        return chip;
      }),
  );

  if (user.id !== shownUser) byId("users").querySelector("[aria-pressed=true]")?.scrollIntoView({ inline: "center" });
  shownUser = user.id;

  redraw(byId("places"), source, () =>
    view.places.flatMap((listed, index) => {
      const pings = badge(own.filter((ping) => ping.place === listed.id));
      const properties = { className: listed.kind, ariaCurrent: String(listed.id === place.id) };
      const entry = element("button", properties, icon(listed), span("name", placeName(view, listed)), pings);
      entry.onclick = () => {
        setDrawer(false);
        go({ place: listed.id });
      };
      const startsGroup = index === 0 || groupName(view.places[index - 1]) !== groupName(listed);
      return startsGroup ? [element("h2", {}, groupName(listed)), entry] : [entry];
    }),
  );

  redraw(byId("members"), [place.guild, view.people, view.roles], () => (place.guild ? members(view) : []));
}

/** @type {(view: View) => Node[]} */
function members(view) {
  const listed = view.people
    .filter((person) => !person.bot)
    .map(({ id, name, roles }) => {
      const tags = roles.map((role) => span("role", roleName(view, role)));
      return div("member", avatar(view, id), element("bdi", {}, name), ...tags);
    });
  return [element("h2", {}, "Members"), ...listed];
}

/** @type {(place: Place) => Node} */
const icon = (place) => element("span", { className: "icon", ariaHidden: "true" }, ICONS[place.kind]);
