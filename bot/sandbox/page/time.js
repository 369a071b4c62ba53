// Times, as Discord words them.

import { element } from "./dom.js";

const DISCORD_EPOCH_MS = 1420070400000;

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["year", 365 * 86400],
  ["month", 30 * 86400],
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
];

let skippedMs = 0;
let locale = "en";

/** @param {string} code That of the reader's app. */
export function setTimeLocale(code) {
  locale = code;
}

/** @param {number} ms How far the demo's clock is ahead of this computer's. */
export function setSkipped(ms) {
  skippedMs = ms;
}

export const now = () => new Date(Date.now() + skippedMs);

/** @type {(date: Date) => string} */
function relative(date) {
  const seconds = (date.getTime() - now().getTime()) / 1000;
  const [unit, length] = UNITS.find(([, length]) => Math.abs(seconds) >= length * 0.95) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(locale).format(Math.round(seconds / length), unit);
}

/**
 * @param {Date} date
 * @param {string} style A letter of `<t:…:R>`.
 * @returns {HTMLTimeElement}
 */
export function timestamp(date, style) {
  const properties = { dateTime: date.toISOString(), title: date.toLocaleString(locale, STYLES.F) };
  return style === "R"
    ? element("time", { ...properties, className: "relative" }, relative(date))
    : element("time", properties, date.toLocaleString(locale, STYLES[style]));
}

/** @type {(id: string) => HTMLTimeElement} */
export function postedAt(id) {
  const date = new Date(Number(BigInt(id) >> 22n) + DISCORD_EPOCH_MS);
  return timestamp(date, date.toDateString() === now().toDateString() ? "t" : "f");
}

export function refreshRelativeTimes() {
  for (const time of document.querySelectorAll(/** @type {"time"} */ ("time.relative"))) {
    const text = relative(new Date(time.dateTime));
    if (time.textContent !== text) time.textContent = text;
  }
}
