// The demo's clock, and the buttons that move it on.

import { reason, skipTime } from "./api.js";
import { byId } from "./dom.js";
import { now, setSkipped } from "./time.js";

/** @import { View } from "./api.js" */

const FORMAT = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short", timeZone: "UTC" });

const failure = byId("clock-failure");

for (const button of byId("skips").querySelectorAll("button")) {
  button.onclick = () => {
    failure.textContent = "";
    skipTime(button.value).catch((error) => (failure.textContent = reason(error)));
  };
}

/** @param {View} view */
export function showClock(view) {
  setSkipped(view.skipped_ms);
  refreshClock();
}

export function refreshClock() {
  const text = `${FORMAT.format(now())} UTC`;
  if (byId("now").textContent !== text) byId("now").textContent = text;
}
