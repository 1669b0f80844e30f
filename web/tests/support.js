// Opens the built site for a test, and fails the test on any error or on a request to another host.
import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { launch, site } from "../tools/browser.ts";
import { addressOf, filesIn, serve } from "../tools/server.ts";

export const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };
export const LOST_GAME = "4544444535515636665766222222717711717133";
export const NOTICE_MS = 3500;
const PATIENCE = 60_000;

async function run(browser, body, options) {
  // A test may put another host in place of `files`.
  const host = { files: filesIn(site) };
  const server = await serve((name) => host.files(name));
  const home = `${addressOf(server)}some/folder/`;
  const context = await browser.newContext({
    reducedMotion: "reduce",
    serviceWorkers: "block",
    ...options,
  });
  const faults = [];
  context.setDefaultTimeout(PATIENCE);
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on(
    "console",
    (message) => /Content Security/.test(message.text()) && faults.push(message.text()),
  );
  context.on(
    "request",
    (request) =>
      /^http/.test(request.url()) && !request.url().startsWith(home) && faults.push(request.url()),
  );

  async function open(address = "", page = undefined) {
    page ??= await context.newPage();
    await page.goto(new URL(address, home).href);
    await page.locator("main").waitFor();
    return page;
  }

  try {
    await body({ open, context, host, server, browser });
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
    server.close();
  }
}

export function suite(name, define) {
  describe(name, () => {
    let browser;
    before(async () => {
      browser = await launch();
    });
    after(() => browser.close());
    define((title, body, options) =>
      it(title, { timeout: 10 * PATIENCE }, () => run(browser, body, options)));
  });
}

/** Keeps the page's timers of those lengths from firing, so that a slow machine cannot miss them. */
export const holdTimers = (context, ...lengths) =>
  context.addInitScript((lengths) => {
    const [start, stop] = [setTimeout, clearTimeout];
    let last = 0;
    window.held = new Map();
    window.setTimeout = (task, length) => {
      if (!lengths.includes(length)) return start(task, length);
      window.held.set(--last, task);
      return last;
    };
    window.clearTimeout = (id) => window.held.delete(id) || stop(id);
  }, lengths);

export const fireHeldTimers = (page) =>
  page.evaluate(() => {
    for (const [id, task] of [...window.held]) if (window.held.delete(id)) task();
  });

export const button = (page, name) =>
  page.getByRole("button", { name, exact: typeof name === "string" });
export const column = (page, number) => button(page, new RegExp(`^Column ${number}:`));
export const cell = (page, number) => button(page, new RegExp(`^Cell ${number}:`));
export const tab = (page, name) => page.getByRole("link", { name }).click();
export const field = (page, name) =>
  page.evaluate((name) => new URLSearchParams(location.search).get(name), name);
export const sees = (page, text, within = "main") =>
  page.locator(within).getByText(text).first().waitFor();
export const headline = (page, text) => sees(page, text, ".headline h2");
export const notice = (page, text) => sees(page, text, ".notices");
export const hears = (page, text) =>
  page.getByRole("log").getByText(text).first().waitFor({ state: "attached" });
export const settled = (page) => page.locator(".dots").first().waitFor({ state: "detached" });

export async function discs(page, count) {
  await page.waitForFunction((count) => document.querySelectorAll(".disc").length === count, count);
}

export async function press(page, keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export async function paste(page, text) {
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, text);
}

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return download.path();
}

/** The ways to pick a column or a cell, each with what it needs of the browser. */
export const HANDS = {
  touch: [(_, target) => target.tap(), PHONE],
  mouse: [(_, target) => target.click(), {}],
  "the arrow keys": [
    async (page, target) => {
      const index = await target.evaluate((cell) => [...cell.parentNode.children].indexOf(cell));
      await press(page, ["ArrowLeft", "Home", ...Array(index).fill("ArrowRight"), "Enter"]);
    },
    {},
  ],
};
