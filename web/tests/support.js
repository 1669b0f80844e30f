// Opens the built site for a test, and fails the test on any error or on a request to another host.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, it } from "node:test";
import { launch, site } from "../tools/browser.ts";
import { addressOf, filesIn, serve } from "../tools/server.ts";

export const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };
export const LOST_GAME = "4544444535515636665766222222717711717133";
export const NOTICE_MS = 3500;
export const DIGIT_MS = 1000;
const DOUBLE_TAP_MS = 400;
export const PATIENCE = Number(process.env.PATIENCE ?? 60_000);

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

/** After this, a tap in the same place is no double tap. */
export const rest = (page) => page.waitForTimeout(DOUBLE_TAP_MS);
export const score = (page) => page.locator(".players b").allTextContents();
export const address = (page) => page.evaluate(() => location.href);
export const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** Two taps in the middle of something, which are close in time however slow the machine is. */
export async function doubleTap(page, target) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  const browser = await page.context().newCDPSession(page);
  const tap = { x: x + width / 2, y: y + height / 2, button: "left", clickCount: 1 };
  await rest(page);
  const now = Date.now() / 1000;
  for (const timestamp of [now, now + 0.15])
    for (const type of ["mousePressed", "mouseReleased"])
      await browser.send("Input.dispatchMouseEvent", { ...tap, type, timestamp });
}

/** What Games lists, newest first. */
export async function listed(page) {
  await tab(page, "Games");
  await headline(page, "Your games");
  return page.locator(".games b + span").allTextContents();
}

export async function begin(page, name) {
  await page.getByLabel("Your name").fill(name);
  await press(page, ["Enter"]);
}

export async function predict(page, moves) {
  await page.getByLabel("Your prediction").fill(moves);
  await press(page, ["Enter"]);
}

/** Those of the selectors that name something cut short, or not wholly in the window. */
export const outOfView = (page, selectors) =>
  page.evaluate(
    (selectors) =>
      selectors.filter((selector) => {
        const element = document.querySelector(selector);
        const { top, bottom, left, right } = element.getBoundingClientRect();
        const beyond = [-top, -left, bottom - innerHeight, right - innerWidth];
        return Math.max(...beyond, element.scrollWidth - element.clientWidth) > 1;
      }),
    selectors,
  );

const AXE = readFileSync(new URL("../node_modules/axe-core/axe.min.js", import.meta.url), "utf8");

/** What axe finds wrong. It need not describe what passes, which is slow. */
export async function violations(page) {
  await page.evaluate(`${AXE}; null`);
  return page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  });
}

export const STORAGE_FAULTS = {
  "is full": () => {
    for (let size = 1 << 23, i = 0; size; i++)
      try {
        localStorage.setItem(`filler${i}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
  },
  "blocks storage": () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
};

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
