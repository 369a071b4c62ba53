// Keeps the page in step with the sandbox, for the chosen user and place.

import { fetchView, reason } from "./api.js";
import { refreshClock, showClock } from "./clock.js";
import { showComposer, type } from "./composer.js";
import { byId } from "./dom.js";
import { preloadPictures, reveal, showMessages } from "./feed.js";
import { showLanguage } from "./language.js";
import { showNavigation } from "./navigation.js";
import { refreshRelativeTimes } from "./time.js";

/** @import { Viewpoint } from "./api.js" */

const RETRY_MS = 1000;

/**
 * Each tab keeps its own, so that two tabs can be two users.
 * @type {Viewpoint}
 */
let viewpoint = JSON.parse(sessionStorage.getItem("viewpoint") ?? "{}");
let watching = new AbortController();

/** @param {string} text */
function setStatus(text) {
  Object.assign(byId("status"), { textContent: text, hidden: !text });
}

/**
 * @param {Viewpoint} to
 * @param {string} [message] One to scroll to.
 */
async function go(to, message) {
  watching.abort();
  watching = new AbortController();
  const { signal } = watching;
  viewpoint = { ...viewpoint, ...to };
  let revision;
  while (!signal.aborted) {
    let view;
    try {
      view = await fetchView(viewpoint, revision, signal);
    } catch (error) {
      if (signal.aborted) return;
      setStatus(`${reason(error)} This page carries on when it is back.`);
      revision = undefined;
      await new Promise((done) => setTimeout(done, RETRY_MS));
      continue;
    }
    await preloadPictures(view);
    if (signal.aborted) return;

    revision = view.revision;
    viewpoint = { user: view.user.id, place: view.place.id };
    sessionStorage.setItem("viewpoint", JSON.stringify(viewpoint));
    setStatus(view.bot_is_ready ? "" : "Waiting for the bot to connect…");
    showClock(view);
    showLanguage(view);
    showNavigation(view, go);
    showComposer(view);
    showMessages({ view, type, jump: (place, message) => go({ place }, message) });
    if (message) reveal(message);
    message = undefined;
  }
}

setInterval(refreshRelativeTimes, 1000);
setInterval(refreshClock, 1000);
go({});
