import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { site } from "../tools/browser.ts";
import { sample, solveInBrowser, solveNatively } from "../tools/solver.ts";
import {
  button,
  discs,
  field,
  headline,
  holdTimers,
  LOST_GAME,
  notice,
  press,
  sees,
  suite,
} from "./support.js";

const KEEPS_OFFLINE = { serviceWorkers: "allow" };
/** No search of this board ends by itself before its limit. */
const HARD_GAME = "?columns=10&rows=9&second=perfect&pos=55";
const STOP_WITHIN_MS = 150;
const SILENCE_MS = 5000;

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** Puts a release on the host whose page has one change. Returns the name of its cache. */
async function publish(page, host, ...change) {
  const { files } = host;
  const [old] = await page.evaluate(() => caches.keys());
  const changes = { "index.html": change, "service-worker.js": [old.split(" ").at(-1), "next"] };
  host.files = async (name) =>
    name in changes ? `${await files(name)}`.replace(...changes[name]) : files(name);
  return old.replace(/\S+$/, "next");
}

/** Lists the page's workers, and what each was sent and has answered, in `window.workers`. */
function watchWorkers() {
  window.workers = [];
  window.Worker = class extends Worker {
    log = [];
    constructor(url) {
      super(url);
      window.workers.push(this);
      this.addEventListener("message", ({ data }) =>
        this.log.push(typeof data === "string" ? data : "answer"),
      );
    }
    terminate() {
      this.log.push("terminated");
      super.terminate();
    }
  };
}

/** Makes a move, and has the page do something at the first word from the search for the reply. */
const whileThinking = (page, deed) =>
  page.evaluate(`
    new Promise((done) => {
      document.dispatchEvent(new KeyboardEvent("keydown", { key: "5" }));
      setTimeout(() => workers[0].addEventListener("message", done, { once: true }));
    }).then(${deed})`);

const logged = (page, pattern) =>
  page.waitForFunction((pattern) => RegExp(pattern).test(window.workers[0]?.log), pattern);

suite("The site and its worker", (test) => {
  test("scores are those of the native library", async ({ browser }) => {
    const boards = [
      [7, 6, "1-9", true],
      [7, 6, "14-30"],
      [4, 4, "1-8"],
      [6, 5, "4-16"],
      [8, 7, "30-40"],
      [9, 7, "38-48"],
      [5, 12, "36-44"],
    ];
    for (const [columns, rows, plies, usesBook = false] of boards) {
      const task = { columns, rows, usesBook, positions: sample(40, plies, columns, rows) };
      const { scores } = solveNatively(task);
      assert.ok(new Set(scores).size > 2 && scores.length === 40);
      assert.deepEqual((await solveInBrowser(browser, task)).scores, scores);
    }
  });

  test(
    "after one visit it works with no server",
    async ({ open, server }) => {
      await controlled(await open());
      server.close();
      server.closeAllConnections();
      const page = await open(`?view=review&pos=${LOST_GAME}`);
      await headline(page, "Move 13: mistake");
      assert.equal(await page.locator(".notices p").count(), 0);
    },
    KEEPS_OFFLINE,
  );

  test(
    "a new release replaces the one that was kept, and the game stays",
    async ({ open, host }) => {
      const page = await open("?pos=44");
      await controlled(page);
      await press(page, "3");
      const next = await publish(page, host, 'lang="en"', 'lang="en-GB"');
      await page.reload();
      await button(page, "Reload").click();
      await page.locator("html[lang=en-GB] .disc").nth(2).waitFor();
      assert.deepEqual(await page.evaluate(() => caches.keys()), [next]);
    },
    KEEPS_OFFLINE,
  );

  test(
    "a release that is only half on the host does not replace the one that was kept",
    async ({ open, host }) => {
      const page = await open();
      await controlled(page);
      await publish(page, host, /dropjump-\w+\.js/, "dropjump-MISSING.js");
      const state = await page.evaluate(async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        while (installing?.state === "installing")
          await new Promise((changed) => installing.addEventListener("statechange", changed));
        return installing?.state ?? "redundant";
      });
      assert.equal(state, "redundant");
      await open("", page);
    },
    KEEPS_OFFLINE,
  );

  test("the single file plays, reviews and reloads from a disk", async ({ open }) => {
    const page = await open(
      `${pathToFileURL(join(site, "dropjump.html"))}?pos=4453&second=perfect`,
    );
    await press(page, "3");
    await discs(page, 6);
    await page.reload();
    await discs(page, 6);
    await press(page, "v");
    await sees(page, "Best:");
    assert.equal(await page.locator(".notices p").count(), 0);
  });

  test("a stalled book holds up no move or hint, and is used when it comes", async ({
    open,
    host,
  }) => {
    const { files } = host;
    let send;
    const sent = new Promise((resolve) => {
      send = resolve;
    });
    host.files = (name) => (name.endsWith(".book") ? sent.then(() => files(name)) : files(name));
    const page = await open("?second=perfect&pos=4544444535515");
    await discs(page, 14);
    await open("?pos=", page);
    await press(page, "i");
    await sees(page, /^Best/);
    send();
    await button(page, /^Column 1: empty. O wins in \d+ moves$/).waitFor();
  });

  test("a page that comes in place of the book counts as its loss", async ({ open, host }) => {
    const { files } = host;
    host.files = (name) => files(name.endsWith(".book") ? "index.html" : name);
    const page = await open("?pos=4544444535515");
    await notice(page, "book did not arrive");
    await press(page, "i");
    await sees(page, "Best: column 6");
  });

  test("a module that does not arrive is said", async ({ open, host }) => {
    const page = await open();
    const { files } = host;
    host.files = (name) => files(name.replace(".bin", ".missing"));
    await page.reload();
    await sees(page, "could not start: the server answered 404", "body");
  });

  for (const canPause of [true, false])
    test(`undo stops the search in a browser that ${canPause ? "can" : "cannot"} pause it`, async ({
      open,
      context,
      host,
    }) => {
      await context.addInitScript(watchWorkers);
      await holdTimers(context, SILENCE_MS, canPause && STOP_WITHIN_MS);
      const { files } = host;
      const hide = (text) =>
        text.replaceAll("Suspending:", "Absent:").replaceAll("promising:", "absent:");
      host.files = async (name) =>
        !canPause && name.endsWith(".js") ? hide(`${await files(name)}`) : files(name);
      const page = await open(HARD_GAME);
      await whileThinking(page, () =>
        document.dispatchEvent(new KeyboardEvent("keydown", { key: "u" })),
      );
      await logged(page, canPause ? "stopped" : "terminated");
      assert.equal(await field(page, "pos"), "55");
      await press(page, "i");
      await sees(page, "Best guess");
      await headline(await open("?view=review&pos=4455336", page), "blunder");
    });

  for (const [how, kill] of [
    ["silently", () => window.workers[0].terminate()],
    ["with an error", () => window.workers[0].dispatchEvent(new ErrorEvent("error"))],
  ])
    test(`a worker that dies ${how} is started again`, async ({ open, context }) => {
      await context.addInitScript(watchWorkers);
      const page = await open(HARD_GAME);
      await whileThinking(page, kill);
      await discs(page, 4);
      assert.ok(await page.evaluate(() => window.workers.length > 1));
    });
});
