// Plays on the demo's page in Chromium. Settings: FOXGEESE_BIN and CHROMIUM, both paths to programs.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { Demo, findChromium } from "./demo.js";

/** @import { Locator, Page, ViewportSize } from "playwright-core" */

const LAPTOP = { width: 1280, height: 720 };
const PHONE = { width: 360, height: 640 };
/** The board, the answer to a tap, and the buttons. */
const WHAT_MATTERS = "img, .embed-footer, .button";
/** How the label of a move, or of a goose to pick, ends. */
const POINT = /[a-g][1-7][←-↙]?$/;
const LANGUAGES = ["en-US", "de", "es-ES", "fr", "ja", "pl", "pt-BR", "ru", "sv-SE", "tr"];
/** The geese have 26 moves, which take three rows on both pages, with some of the widest labels. */
const CROWDED = ".../.F./.G.G.G./G..G..G/.G.G.G./G.G/GG. g 0";
/** Sixteen geese can move, which takes a fourth row. */
const MOST_CROWDED = "F../G.G/G.G.G.G/.G.G.G./G.G.G.G/.../GGG g 0";
const FOX_WINS =
  "e3-e4 d4xf4 e2-e3 f4-e4 b3-b4 e4xe2 f3-e3 e2xe4 e1-e2 e4-e3 a3-b3 e3xe1 d3-e3 e1-e2 e3-e4 e2-e3 d1-e1 e3xe5";

const browser = await chromium.launch({ executablePath: findChromium() });
after(() => browser.close());

/**
 * A test with a demo of its own. A script error, an outside request or a broken rule of Discord's fails it.
 * @param {string} name
 * @param {ViewportSize} viewport
 * @param {(page: Page, demo: Demo) => Promise<void>} play
 */
function scenario(name, viewport, play) {
  test(name, { timeout: 900_000 }, async (context) => {
    const demo = new Demo();
    context.after(() => demo.remove());
    await demo.start();
    const page = await browser.newPage({ viewport });
    page.setDefaultTimeout(120_000);
    context.after(() => page.close());
    /** @type {string[]} */
    const problems = [];
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("request", (request) => request.url().startsWith(demo.url) || problems.push(request.url()));
    await page.goto(demo.url);
    await starter(page).waitFor();
    await page.locator("#status").waitFor({ state: "hidden" });
    await play(page, demo);
    assert.deepEqual(problems, []);
    assert.doesNotMatch(demo.log, /broke a rule|panicked/);
  });
}

/** @type {(page: Page) => Locator} */
const starter = (page) => page.locator("#starters button").first();
/** @type {(page: Page) => Locator} */
const board = (page) => page.locator("article:not(.private):has(img)").last();
/** @type {(page: Page) => Locator} */
const picture = (page) => board(page).locator("img");
/** @type {(page: Page) => Locator} */
const moveButtons = (page) => board(page).locator(".button:enabled", { hasText: POINT });
/** @type {(page: Page) => Locator} */
const playAgain = (page) => board(page).getByRole("button", { name: "Play again" });
/** @type {(page: Page) => Locator} */
const privateReplies = (page) => page.locator("article", { hasText: "Only you can see this" });
/** @type {(page: Page) => Promise<string | null>} */
const position = (page) => picture(page).getAttribute("alt");

/**
 * Names those of a message's `parts` that cannot be seen in full without scrolling.
 * @type {(message: Locator, parts: string) => Promise<string[]>}
 */
const outOfSight = (message, parts) =>
  message.evaluate((article, selector) => {
    const feed = article.closest("#feed")?.getBoundingClientRect() ?? new DOMRect();
    const found = [...article.querySelectorAll(selector)];
    if (found.length === 0) throw new Error(`The message has no ${selector}.`);
    const hidden = found.filter((part) => {
      const { top, right, bottom } = part.getBoundingClientRect();
      return top < feed.top || bottom > feed.bottom || right > innerWidth;
    });
    return hidden.map((part) => part.textContent || part.tagName);
  }, parts);

/** @type {(message: Locator) => Promise<string[]>} */
const wrappedRows = (message) =>
  message.locator(".row").evaluateAll((rows) => {
    const isWrapped = (/** @type {Element} */ row) => row.clientHeight > (row.firstElementChild?.clientHeight ?? 0);
    return rows.filter(isWrapped).map((row) => `the row ${row.textContent} wraps`);
  });

/**
 * Whether a message's description can be seen from the last match of `pattern` on.
 * @type {(message: Locator, pattern: RegExp) => Promise<boolean>}
 */
const showsText = (message, pattern) =>
  message.locator(".embed > .markdown").evaluate((description, wanted) => {
    const text = [...description.childNodes].filter((node) => wanted.test(node.textContent ?? "")).at(-1);
    if (!text) throw new Error(`${description.textContent} lacks ${wanted}.`);
    const range = new Range();
    range.selectNode(text);
    range.setStart(text, text.textContent?.search(wanted) ?? 0);
    return range.getBoundingClientRect().top >= (description.closest("#feed")?.getBoundingClientRect().top ?? 0);
  }, pattern);

/** @type {(page: Page, name: string) => Promise<void>} */
async function become(page, name) {
  await page.locator("#users").getByRole("button", { name }).click();
  await page.getByPlaceholder(`act as ${name}`).waitFor();
}

/** @type {(page: Page, line: string) => Promise<void>} */
async function send(page, line) {
  await page.getByRole("combobox", { name: "Command" }).fill(line);
  await page.keyboard.press("Enter");
}

/**
 * Does something, and waits until the board has a new picture and wants the player again.
 * @type {(page: Page, action: () => Promise<void>) => Promise<void>}
 */
async function andWait(page, action) {
  const before = await picture(page).getAttribute("src");
  await action();
  await board(page).locator(`img:not([src="${before}"])`).waitFor();
  await moveButtons(page).or(playAgain(page)).first().waitFor();
}

/**
 * Waits until a button takes taps. Playwright would wait too, but it scrolls the page between its tries.
 * @type {(button: Locator) => Promise<void>}
 */
const press = (button) => button.and(button.page().locator(":not([aria-disabled])")).click();

/** @type {(page: Page) => Promise<void>} */
const tap = (page) => andWait(page, () => press(moveButtons(page).first()));

/**
 * Taps until the position has changed: once, or twice for a goose that has to be picked.
 * @type {(page: Page) => Promise<void>}
 */
async function move(page) {
  await moveButtons(page).first().waitFor();
  const pieces = async () => /^Fox on .*?\. Geese on .*?\./.exec((await position(page)) ?? "")?.[0];
  const before = await pieces();
  await tap(page);
  if ((await pieces()) === before) await tap(page);
  assert.notEqual(await pieces(), before);
}

scenario("the first starter plays the computer, and the buttons hold still", LAPTOP, async (page) => {
  await starter(page).click();
  await move(page);
  const more = board(page).getByRole("button", { name: "More" });
  const before = await more.boundingBox();
  await move(page);
  const now = await more.boundingBox();
  assert.ok(before && now && Math.abs(now.y - before.y) < 2, `from ${before?.y} to ${now?.y}`);
  assert.equal(await picture(page).evaluate((image) => /** @type {HTMLImageElement} */ (image).naturalWidth > 0), true);
});

scenario("commands are put together in the picker, with live autocomplete", LAPTOP, async (page) => {
  const option = (/** @type {string | RegExp} */ name) => page.getByRole("option", { name }).first();
  await page.getByRole("button", { name: "Show commands" }).click();
  for (const name of ["/foxgeese play", /^fox/i, /easy/i]) await option(name).click();
  await page.getByRole("button", { name: "Send" }).click();
  await moveButtons(page).first().waitFor();

  await page.keyboard.type("/mov");
  await page.keyboard.press("Enter");
  await option(/[a-g][1-7]/).waitFor();
  await page.keyboard.press("Enter");
  const line = await page.getByRole("combobox", { name: "Command" }).inputValue();
  const [, destination] = /^\/foxgeese move move:.*([a-g][1-7]) $/.exec(line) ?? assert.fail(line);
  await andWait(page, () => page.keyboard.press("Enter"));
  assert.match((await position(page)) ?? "", new RegExp(`^Fox on ${destination}\\.`));

  await send(page, "/foxgeese play side:fox level:easy rounds:99");
  await page.getByRole("alert").getByText("10 or less").waitFor();
});

scenario("a private reply is marked, and other users do not see it", LAPTOP, async (page) => {
  await starter(page).click();
  await picture(page).waitFor();
  await send(page, "/foxgeese help");
  await privateReplies(page).waitFor();

  await page.locator("#users button").nth(1).click();
  await privateReplies(page).waitFor({ state: "detached" });
  const before = await position(page);
  await moveButtons(page).first().click();
  await privateReplies(page).getByRole("button", { name: "Dismiss message" }).click();
  await privateReplies(page).waitFor({ state: "detached" });
  assert.equal(await position(page), before);
});

scenario("a challenge pings its target, who accepts it", LAPTOP, async (page) => {
  const friend = page.locator("#users button").nth(1);
  await send(page, `/foxgeese challenge opponent:@${await friend.getAttribute("aria-label")} side:fox`);
  await friend.getByTitle("Unread pings: 1").click();
  await page.locator("article.pinged").getByRole("button", { name: "Accept" }).click();
  await move(page);
  assert.match((await position(page)) ?? "", /Fox to move\./);

  for (const viewport of [LAPTOP, PHONE]) {
    await page.setViewportSize(viewport);
    await page.reload();
    assert.deepEqual(await outOfSight(board(page), WHAT_MATTERS), []);
  }
});

scenario("a tap on the picture points to the buttons, and a long answer starts at its top", PHONE, async (page) => {
  await starter(page).click();
  await picture(page).waitFor();
  await picture(page).click();
  await board(page).getByText("Use the buttons").waitFor();

  await send(page, "/foxgeese rules");
  await privateReplies(page).locator("img").waitFor();
  assert.deepEqual(await outOfSight(privateReplies(page), ".embed-title"), []);
});

scenario("a message is one column at every width, and its footer keeps its lines", LAPTOP, async (page) => {
  await send(page, "/foxgeese tutorial");
  const lesson = privateReplies(page);
  await lesson.locator("img").waitFor();
  for (const viewport of [{ width: 1920, height: 1080 }, LAPTOP, { width: 800, height: 600 }, PHONE]) {
    await page.setViewportSize(viewport);
    const parts = await lesson.locator(".embed-title, .markdown, img, .embed-footer, .controls").all();
    const boxes = await Promise.all(parts.map(async (part) => (await part.boundingBox()) ?? assert.fail()));
    assert.equal(boxes.length, 5);
    boxes.reduce((above, below) => {
      assert.ok(above.y + above.height <= below.y && Math.abs(above.x - below.x) < 20, JSON.stringify(boxes));
      return below;
    });
    assert.ok(boxes.every(({ height }) => height <= 300));
  }
  assert.match(await lesson.locator(".embed-footer").innerText(), /\.\nTap an arrow/);
});

scenario("buttons that have just changed ignore a tap for 300 ms", PHONE, async (page) => {
  await page.clock.install();
  await send(page, "/foxgeese hotseat");
  await picture(page).waitFor();
  await moveButtons(page).first().click({ trial: true });
  let clicks = 0;
  page.on("request", (request) => (clicks += Number(request.url().endsWith("/page/click"))));

  await page.clock.pauseAt(Date.now() + 60_000);
  await tap(page);
  const afterOneMove = await position(page);
  await page.clock.runFor(299);
  await moveButtons(page).first().click({ force: true });
  assert.equal(await position(page), afterOneMove);
  await page.clock.runFor(1);
  await tap(page);
  assert.equal(clicks, 2);
});

scenario("Enter in the middle of a chain plays what was typed, and no more", LAPTOP, async (page) => {
  await send(page, "/foxgeese hotseat rules:fifteen");
  await picture(page).waitFor();
  // If the dice let the fox begin, these lead back to the start with the geese to move.
  const detour = (await position(page))?.includes("Fox to move.") ? "d4-d5 a4-a5 d5-c5 a5-a4 c5-d4 " : "";
  for (const played of `${detour}g3-f4 d4-c5 e3-e4 c5-c6 c3-d4 c6-c5 d4-c4`.split(" ")) {
    await andWait(page, () => send(page, `/foxgeese move move:${played}`));
  }
  await andWait(page, () => board(page).getByRole("button", { name: "Jump c3" }).click());

  await send(page, "/foxgeese move move:e3");
  await page.getByText("Press Enter to send").waitFor();
  await andWait(page, () => page.keyboard.press("Enter"));
  assert.match((await position(page)) ?? "", /^Fox on e3\..* Geese to move\. Last move: fox c5xc3xe3,/);
});

for (const [lesson, command] of [
  ["the tutorial", "tutorial"],
  ["a puzzle", "puzzle"],
]) {
  scenario(`a wrong try in ${lesson} is answered next to the board and the buttons`, PHONE, async (page) => {
    await send(page, `/foxgeese ${command}`);
    const exercise = privateReplies(page).last();
    const buttons = exercise.locator(".button:enabled", { hasText: POINT });
    // The day's puzzle may have either side to move, and any move may be its solution.
    while (!(await exercise.locator(".embed-footer", { hasText: "❌" }).isVisible())) {
      await buttons.first().waitFor();
      assert.deepEqual(await outOfSight(exercise, WHAT_MATTERS), []);
      const before = await exercise.locator("img").getAttribute("src");
      await press(buttons.last());
      await exercise.locator(`img:not([src="${before}"])`).waitFor();
      const another = exercise.getByRole("button", { name: /^(Next puzzle|Puzzle trainer)/ });
      if (!(await buttons.first().isVisible()) && (await another.isVisible())) await press(another);
    }
    assert.deepEqual(await outOfSight(exercise, WHAT_MATTERS), []);
  });
}

scenario("the picture, the news, the clocks and every button fit a phone in every language", PHONE, async (page) => {
  /** @type {string[]} */
  const faults = [];
  const newest = page.locator("article").last();
  const shown = () => page.locator("article img").evaluateAll((images) => images.at(-1)?.getAttribute("src"));
  /** @type {(action: () => Promise<void>) => Promise<void>} */
  const draw = async (action) => {
    const before = await shown();
    await action();
    await newest.locator(`img:not([src="${before}"])`).waitFor();
  };
  /** @type {(line: string) => Promise<void>} */
  const run = (line) => draw(() => send(page, `/foxgeese ${line}`));
  /** @type {(selector: string) => Promise<void>} */
  const tapOn = (selector) => draw(() => press(newest.locator(`.button${selector}`)));
  /** @type {(line: string) => Promise<void>} */
  const ask = async (line) => {
    const before = await newest.getAttribute("id");
    await send(page, line);
    await page.locator(`article:last-child:not(#${before}):not(:has(.thinking))`).waitFor();
  };
  /** @type {(name: string, clocks?: RegExp) => Promise<void>} */
  const check = async (name, clocks) => {
    const hidden = [...(await outOfSight(newest, WHAT_MATTERS)), ...(await wrappedRows(newest))];
    if (clocks && !(await showsText(newest, clocks))) hidden.push("a clock");
    faults.push(...hidden.map((part) => `${name}: ${part}`));
  };
  const [bothClocks, runningClock] = [/\d:\d\d/, /⏳/];
  /** @type {(options: string) => Promise<void>} */
  const beginRapid = async (options) => {
    await ask(`/foxgeese challenge opponent:@Ben side:geese pace:rapid ${options}`);
    await become(page, "Ben");
    await tapOn(".success");
    await become(page, "Ann");
    await newest.locator(".primary").first().waitFor();
  };
  const resign = async () => {
    await ask("/foxgeese resign");
    const question = newest.and(page.locator(".private"));
    if (await question.isVisible()) await draw(() => press(question.locator(".danger").first()));
  };

  await run("hotseat");
  for (const played of FOX_WINS.split(" ")) await run(`move move:${played}`);
  for (const language of LANGUAGES) {
    await ask(`/foxgeese-admin settings language:${language}`);
    await ask(`/foxgeese settings language:${language}`);
    await run("review game:1");
    await check(`${language}, a review`);
    // Show, Retry, a move, Back, Summary, Start, Next, Summary, Lost geese.
    for (const index of [0, 1, 0, 2, -1, 0, 2, -1, -1]) {
      await draw(() => press(newest.locator(".button").nth(index)));
      await check(`${language}, ${await newest.locator(".embed-footer").textContent()}`);
    }

    // Somebody who has played gets the list of lessons, whose menu begins with the basics.
    await ask("/foxgeese tutorial");
    const lessons = newest.locator("select");
    if (await lessons.isVisible()) await draw(async () => void (await lessons.selectOption({ index: 1 })));
    for (const taps of [
      ':has-text("d5")',
      ".success",
      ".danger",
      ".success",
      ':has-text("e2←")',
      ".success",
      ':has-text("d6←")',
    ]) {
      await tapOn(taps);
      await check(`${language}, the tutorial after ${taps}`);
    }

    await beginRapid(`rounds:2 position:${CROWDED}`);
    await check(`${language}, a rapid match`, bothClocks);
    await run("draw");
    await newest.locator(".success").waitFor();
    await check(`${language}, a draw offer`, bothClocks);
    await resign();
    await newest.locator(".primary").first().waitFor();
    await check(`${language}, a second round`, runningClock);
    await resign();

    await beginRapid(`rules:seventeen position:${MOST_CROWDED}`);
    await check(`${language}, sixteen geese`, runningClock);
    await resign();

    // Cleo finishes no round, so her boards explain their buttons and offer the tutorial.
    await become(page, "Cleo");
    await ask(`/foxgeese settings language:${language}`);
    await run(`play side:geese level:easy private:true position:${CROWDED}`);
    await check(`${language}, a first game`);
    await become(page, "Ann");
  }
  assert.deepEqual(faults, []);
});

for (const side of ["geese", "fox"]) {
  scenario(`a whole game as the ${side} fits a phone, and so does its review`, PHONE, async (page) => {
    await send(page, `/foxgeese play side:${side} level:hard`);
    await moveButtons(page).first().waitFor();
    while (!(await playAgain(page).isVisible())) {
      await tap(page);
      assert.deepEqual(await outOfSight(board(page), WHAT_MATTERS), []);
    }

    await press(board(page).getByRole("button", { name: "Review" }));
    const review = privateReplies(page).filter({ hasText: "Review of game" });
    await review.locator("img").waitFor();
    assert.deepEqual(await outOfSight(review, WHAT_MATTERS), []);
    for (const [name, next] of [
      ["Summary", "Previous"],
      ["Previous", "Retry"],
      ["Retry", "Cancel"],
    ]) {
      const button = review.getByRole("button", { name });
      // A review of a round with no mistake opens on its summary.
      if (await button.isVisible()) await press(button);
      await review.getByRole("button", { name: next }).waitFor();
      assert.deepEqual(await outOfSight(review, WHAT_MATTERS), []);
    }
  });
}

scenario("the lobby fits a phone in every language, and challenges a member from its menu", PHONE, async (page) => {
  await send(page, "/foxgeese help");
  await privateReplies(page).getByRole("button", { name: "Play" }).click();
  await picture(page).waitFor();
  assert.deepEqual(await outOfSight(board(page), WHAT_MATTERS), []);

  // That game now waits for a move, which adds a line and a row.
  for (const language of LANGUAGES.toReversed()) {
    for (const line of [`settings language:${language}`, "help"]) {
      const count = await page.locator("article").count();
      await send(page, `/foxgeese ${line}`);
      await page.locator("article").nth(count).locator("select").waitFor();
    }
    assert.deepEqual(await outOfSight(privateReplies(page).last(), ".embed, .button, select"), [], language);
    // Commands, More and Back are each the last button.
    const lobby = privateReplies(page).last();
    for (const shown of ["/foxgeese play", "/foxgeese hint", ""]) {
      await press(lobby.locator(".button").last());
      await (shown ? lobby.getByText(shown) : lobby.locator("select")).waitFor();
      assert.deepEqual(await outOfSight(lobby, ".embed, .button"), [], `${language}, ${shown}`);
    }
  }
  await press(privateReplies(page).last().getByRole("button", { name: "Challenge" }));
  const members = page.getByLabel("Pick a member");
  await members.waitFor();
  // Controls that have just changed ignore a tap.
  await page.waitForTimeout(400);
  await members.selectOption({ label: "Ben" });
  await page.locator("article:not(.private)").getByRole("button", { name: "Decline" }).waitFor();
});

scenario("an analysis board fits a phone at every tap", PHONE, async (page) => {
  const analysis = privateReplies(page).last();
  const image = analysis.locator("img");
  const fitsAfter = async (/** @type {() => Promise<void>} */ action) => {
    const before = (await image.count()) && (await image.getAttribute("src"));
    await action();
    await analysis.locator(`img:not([src="${before}"])`).waitFor();
    assert.deepEqual(await outOfSight(analysis, `${WHAT_MATTERS}, select`), []);
  };
  const boards = [
    ["", "e3↑ Best Previous More Back"],
    ["rules:fifteen position:g3-f4 d4-c5 e3-e4 c5-c6 c3-d4 c6-c5 d4-c4", "c3 e3 Stop Best Best"],
    ["rules:seventeen position:F../G.G/G.G.G.G/.G.G.G./G.G.G.G/.../GGG g 0", "Best Best Best More"],
    ["position:a3-a4 d4-d5 g3-g4 d5-d6 c3-c4 d6-d7", "Best Best Best Best"],
    ["position:..G/FG./..GGG../..G..G./.GG..GG/.GG/... g 0", "Best Best Best Best Best Best Best More"],
  ];
  const walk = async (/** @type {string[]} */ [options, taps]) => {
    await fitsAfter(() => send(page, `/foxgeese analyse ${options}`));
    for (const name of taps.split(" ")) await fitsAfter(() => press(analysis.getByRole("button", { name })));
  };
  for (const each of boards) await walk(each);

  await send(page, "/foxgeese settings one-tap:false");
  await image.waitFor({ state: "detached" });
  for (const each of boards.slice(1)) await walk(each);
});

scenario("a phone has the places in a drawer", PHONE, async (page) => {
  await page.getByRole("button", { name: "Places" }).click();
  await page.getByRole("navigation").getByRole("button").last().click();
  await page.getByText("direct messages with").waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
});

scenario("a game goes on after the demo is killed and started again", LAPTOP, async (page, demo) => {
  await starter(page).click();
  await move(page);
  const before = await position(page);

  await demo.kill();
  await page.getByRole("status").getByText("not running").waitFor();
  await moveButtons(page).first().click();
  await board(page).getByText("This interaction failed").waitFor();
  await demo.start();
  await page.locator("#status").waitFor({ state: "hidden" });
  assert.equal(await position(page), before);
  await move(page);

  const played = await position(page);
  await page.reload();
  assert.equal(await position(page), played);
});

scenario("a finished game's replay is a GIF, with a record that opens and can be pasted", PHONE, async (page) => {
  await starter(page).click();
  await move(page);
  await send(page, "/foxgeese resign");
  await playAgain(page).waitFor();
  await send(page, "/foxgeese replay");
  const replay = page.locator("article", { hasText: "Replay of game" }).locator("img");
  await replay.evaluate((image) => /** @type {HTMLImageElement} */ (image).decode());
  const response = await page.request.get(new URL((await replay.getAttribute("src")) ?? "", page.url()).href);
  assert.equal(response.headers()["content-type"], "image/gif");

  const open = page.getByRole("link", { name: "Open", exact: true });
  const [tab] = await Promise.all([page.waitForEvent("popup"), open.click()]);
  const record = await tab.locator("body").innerText();
  assert.match(record, /^\[Event "/);
  await send(page, `/foxgeese hotseat position:${record}`);
  await page.getByText("from a set position").waitFor();
});

scenario("skipped time runs a challenge out, even if the demo is killed at once", LAPTOP, async (page, demo) => {
  const now = async () => Date.parse((await page.locator("#now").innerText()).replace(",", ""));
  /** @type {(name: string, hours: number) => Promise<void>} */
  const skip = async (name, hours) => {
    const [before, shown] = [await now(), page.locator("#now")];
    await page.getByRole("button", { name }).click();
    while ((await now()) < before + hours * 3_600_000) await shown.waitFor();
  };
  await send(page, "/foxgeese challenge opponent:@Ben");
  const challenge = page.locator("article:not(.private)");
  await challenge.getByText("in 1 day").waitFor();
  await skip("+1 hour", 1);
  await skip("+1 hour", 1);
  await challenge.getByText("in 22 hours").waitFor();

  await demo.kill();
  await page.getByRole("status").getByText("not running").waitFor();
  await demo.start();
  await page.locator("#status").waitFor({ state: "hidden" });
  await send(page, "/foxgeese games");
  await privateReplies(page).getByText("in 22 hours").waitFor();
  await skip("+1 day", 24);
  await challenge.getByRole("button", { name: "Accept" }).waitFor({ state: "detached" });
});

scenario("a manager gives the bot a home, and the puzzle is posted there at its hour", LAPTOP, async (page) => {
  await page.locator(".member", { hasText: "Ann" }).getByText("Manager").waitFor();
  await page.getByRole("button", { name: "Give it a home" }).click();
  await privateReplies(page).locator(".mention", { hasText: "@Champion" }).first().waitFor();
  await privateReplies(page).getByRole("button", { name: "#fox-and-geese" }).first().click();
  await page.getByText("Welcome to #fox-and-geese").waitFor();
  const posts = page.locator("article:not(.private):has(img)");
  // From the first moment of a month, the post's hour is nine hours away.
  await page.getByRole("button", { name: "Next month" }).click();
  for (let hour = 0; hour < 9; hour += 1) await page.getByRole("button", { name: "+1 hour" }).click();
  await page.locator("#now", { hasText: /^1 .* 09:0\d UTC$/ }).waitFor();
  // On the first of a month, today's post may have the same day and hour.
  const today = new Date().toISOString().slice(0, "2027-01-01".length);
  await posts.locator(`.byline time[datetime*="-01T09"]:not([datetime^="${today}"])`).waitFor();
});

scenario("a month ends with a podium, and its champion gets the role", PHONE, async (page) => {
  await send(page, "/foxgeese challenge opponent:@Ben side:geese");
  await become(page, "Ben");
  await press(page.locator("article.pinged").getByRole("button", { name: "Accept" }));
  await moveButtons(page).first().waitFor();
  // Just long enough to be rated.
  const moves = "a3-a4 d4-d5 a4-a5 d5-d6 g3-g4 d6-d7 g4-g5 d7-d6 b3-a3 d6-d7".split(" ");
  for (const [index, move] of moves.entries()) {
    await become(page, index % 2 === 0 ? "Ann" : "Ben");
    await send(page, `/foxgeese move move:${move}`);
    await page.locator(`img[alt*="${move}"]`).waitFor();
  }
  await send(page, "/foxgeese resign");
  await page.getByRole("button", { name: "Rematch" }).waitFor();
  await become(page, "Ann");
  await send(page, "/foxgeese-admin settings channel:#fox-and-geese champion-role:@Champion");
  await press(privateReplies(page).getByRole("button", { name: "Use this role" }));
  await privateReplies(page).getByRole("button", { name: "#fox-and-geese" }).first().click();
  await page.getByRole("button", { name: "Places" }).click();
  await page.getByRole("button", { name: "Next month" }).click();
  await page.locator(".member", { hasText: "Ann" }).getByText("Champion").waitFor({ state: "attached" });
  await page.getByText("is the champion!").waitFor();
});

scenario("a game is followed to the home channel, and from its message into its thread", PHONE, async (page) => {
  await send(page, "/foxgeese-admin settings channel:#fox-and-geese threads:true");
  await privateReplies(page).waitFor();
  await send(page, "/foxgeese challenge opponent:@Ben");
  await privateReplies(page).getByRole("link", { name: "Go to the game" }).click();
  await page.getByText("Welcome to #fox-and-geese").waitFor();
  await page.locator("#users").getByRole("button", { name: "Ben" }).click();
  await press(page.locator("article.pinged").getByRole("button", { name: "Accept" }));
  await page.getByRole("button", { name: "Open thread" }).click();
  await page.getByText("Its members: Ann, Ben.").waitFor();
  await moveButtons(page).first().waitFor();
  await page.getByRole("button", { name: "Places" }).click();
  await page.locator("#places button:has-text('fox-and-geese') + .thread[aria-current=true]").waitFor();
});

scenario("one person plays in an arena against the regulars, up to its podium", PHONE, async (page) => {
  const card = page.locator("article:not(.private)", { hasText: "Tournament 1" }).first();
  await page.getByRole("button", { name: "Play in an arena" }).click();
  await card.getByText("Joined (3 of 128)").waitFor();
  assert.deepEqual(await outOfSight(card, ".button"), []);
  await press(card.getByRole("button", { name: "Join" }));
  await card.getByText("Joined (4 of 128)").waitFor();
  await press(card.getByRole("button", { name: "Start" }));
  await privateReplies(page).getByRole("link", { name: "Go to the board" }).click();

  await board(page).getByText("Ann, tap").waitFor();
  assert.deepEqual(await outOfSight(board(page), WHAT_MATTERS), []);
  await move(page);

  await page.getByRole("button", { name: "Places" }).click();
  await page.locator("#places").getByRole("button", { name: "general" }).click();
  await page.getByRole("button", { name: "Places" }).click();
  // Each skip runs out the rounds in play.
  const podium = page.getByText("The result of tournament 1");
  while ((await podium.count()) === 0) {
    await page.getByRole("button", { name: "+10 min" }).click();
    await podium.waitFor({ timeout: 3000 }).catch(() => {});
  }
});

scenario("a weekly arena's card fits a phone with all its buttons", PHONE, async (page) => {
  await send(page, "/foxgeese tournament create name:Friday Night format:arena starts:friday 7pm Berlin repeat:weekly");
  const card = page.locator("article:not(.private)", { hasText: "Joined (3 of 128)" });
  await card.waitFor();
  assert.deepEqual(await outOfSight(card, ".embed, .button"), []);
});

scenario("a file is downloaded under its name", LAPTOP, async (page) => {
  await send(page, "/foxgeese privacy");
  await page.getByRole("button", { name: "Send my data" }).click();
  const [download] = await Promise.all([page.waitForEvent("download"), page.locator(".download a").click()]);
  assert.match(download.suggestedFilename(), /\.json$/);
  assert.equal(typeof JSON.parse(await readFile(await download.path(), "utf8")), "object");
});

scenario("Markdown is drawn, and everything else stays text", LAPTOP, async (page) => {
  const cases = [
    ["**a *b* c** __d__ ~~e~~", "<strong>a <em>b</em> c</strong> <u>d</u> <s>e</s>"],
    ["`**a**` \\*b\\* c_d_e 2 * 3", "<code>**a**</code> *b* c_d_e 2 * 3"],
    ["**a\\*\\*b**", "<strong>a**b</strong>"],
    ["```\n# a\n```b", "<pre># a</pre>b"],
    ["## a\n-# b\nc # d", '<div class="heading-2">a</div><div class="subtext">b</div>c # d'],
    ["- a\n- b", "<ul><li>a</li><li>b</li></ul>"],
    ["> a\nb", '<blockquote><div class="markdown">a\n</div></blockquote>b'],
    ["<@1>", '<span class="mention"><bdi>@&lt;b&gt;**x**</bdi></span>'],
    [
      "<@&2> <@&3>",
      ["Champion", "unknown-role"].map((name) => `<span class="mention"><bdi>@${name}</bdi></span>`).join(" "),
    ],
    ["<img src=x> [a](javascript:b)", "&lt;img src=x&gt; [a](javascript:b)"],
    ["[a](https://discord.com/channels/1/2/3)", '<a href="#" target="_blank" rel="noreferrer">a</a>'],
  ];
  const drawn = await page.evaluate(
    async ([module, ...texts]) => {
      const { markdown } = await import(module);
      const view = { people: [{ id: "1", name: "<b>**x**" }], places: [], roles: [{ id: "2", name: "Champion" }] };
      return texts.map((text) => markdown(text, { view }).getHTML());
    },
    ["/markdown.js", ...cases.map(([text]) => text)],
  );
  assert.deepEqual(
    drawn,
    cases.map(([, html]) => html),
  );
});

scenario("each user's app has its own language", PHONE, async (page) => {
  await page.getByRole("button", { name: "Places" }).click();
  const switched = page.waitForResponse("**/page/locale");
  await page.getByLabel("Language of Ann’s app").selectOption("de");
  await switched;
  await page.locator("#backdrop").click({ position: { x: 350, y: 300 } });
  await page.getByRole("combobox", { name: "Command" }).fill("/foxgeese play");
  await page.getByRole("option", { name: /Gegen den Computer/i }).waitFor();
  await send(page, "/foxgeese play side:fox level:easy");
  await board(page).getByRole("button", { name: "Tipp" }).waitFor();

  await page.getByRole("button", { name: "Ben", exact: true }).click();
  await send(page, "/foxgeese play side:fox level:easy");
  await board(page).getByRole("button", { name: "Hint" }).waitFor();
});

scenario("a finished board's buttons and a file's description are on the screen", PHONE, async (page) => {
  await send(page, "/foxgeese play side:fox level:hard");
  await move(page);
  await send(page, "/foxgeese resign");
  await playAgain(page).waitFor();
  assert.deepEqual(await outOfSight(board(page), WHAT_MATTERS), []);

  await press(board(page).getByRole("button", { name: "Replay" }));
  const description = page.locator(".download .subtext");
  const { x, width } = (await description.boundingBox()) ?? assert.fail();
  assert.ok(x + width <= PHONE.width);
  assert.ok(await description.evaluate((text) => text.scrollWidth <= text.clientWidth));
});
