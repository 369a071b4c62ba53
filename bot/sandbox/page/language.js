// The language of the chosen user's app.

import { reason, setLocale } from "./api.js";
import { byId, element, redraw } from "./dom.js";
import { setTimeLocale } from "./time.js";

/** @import { View } from "./api.js" */

const menu = /** @type {HTMLSelectElement} */ (byId("locale"));
const failure = byId("language-failure");

/** @type {(locale: string) => string} */
const ownName = (locale) => new Intl.DisplayNames(locale, { type: "language" }).of(locale) ?? locale;

/** @param {View} view */
export function showLanguage({ user, locales }) {
  setTimeLocale(user.locale);
  byId("locale-label").textContent = `Language of ${user.name}’s app`;
  redraw(menu, locales, () => locales.map((value) => element("option", { value, lang: value }, ownName(value))));
  menu.value = user.locale;
  menu.onchange = () => {
    failure.textContent = "";
    setLocale(user.id, menu.value).catch((error) => (failure.textContent = reason(error)));
  };
}
