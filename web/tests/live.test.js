// Friends, each with a browser of their own, at a real server.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { launch, site } from "../tools/browser.ts";
import { withServer } from "./live-support.js";
import {
  address,
  button,
  column,
  discs,
  field,
  headline,
  listed,
  notice,
  outOfView,
  PATIENCE,
  PHONE,
  paste,
  press,
  rest,
  sees,
  suite,
  tab,
  violations,
} from "./support.js";

async function visit(context, link) {
  const page = await context.newPage();
  await page.goto(link);
  await page.locator("main").waitFor();
  return page;
}

async function tap(page, name) {
  await rest(page);
  await button(page, name).click();
}

async function invite(context, home, clock = "None") {
  const page = await visit(context, home);
  await button(page, "Play a friend").waitFor();
  assert.deepEqual(await outOfView(page, [".board", ".headline button"]), []);
  await tap(page, "Play a friend");
  await page.getByLabel("Your name").fill("Ann");
  await page.getByText(clock, { exact: true }).click();
  await tap(page, "Get a link");
  await headline(page, "Waiting for your friend");
  return [page, await page.getByLabel("Link").inputValue()];
}

async function accept(context, link, name = "Bob") {
  const page = await visit(context, link);
  await page.getByLabel("Your name").fill(name);
  await tap(page, "Accept");
  await sees(page, "you", ".seats");
  return page;
}

/** The pages take turns, the first one first. */
async function play(pages, moves) {
  for (const [i, move] of [...moves].entries()) {
    const page = pages[i % 2];
    const count = await page.locator(".disc").count();
    await headline(page, "Your turn");
    await page.locator("[data-cell][aria-disabled=false]").first().waitFor();
    await press(page, move);
    for (const each of pages) await discs(each, count + 1);
  }
}

async function assertUsable(page, ...selectors) {
  assert.deepEqual(await violations(page), []);
  assert.deepEqual(await outOfView(page, selectors), []);
}

describe("live games", () => {
  let browsers;
  before(async () => {
    browsers = [await launch(), await launch()];
  });
  after(() => Promise.all(browsers.map((browser) => browser.close())));

  const test = (title, body) =>
    it(title, { timeout: 10 * PATIENCE }, async () => {
      const contexts = [];
      const faults = [];
      async function person(options) {
        const context = await browsers[contexts.length % 2].newContext({
          reducedMotion: "reduce",
          ...PHONE,
          ...options,
        });
        context.setDefaultTimeout(PATIENCE);
        context.on("weberror", (error) => faults.push(error.error().stack));
        context.on("request", (it) => /[\da-f]{32}/.test(it.url()) && faults.push(it.url()));
        contexts.push(context);
        return context;
      }
      try {
        await withServer((server) => body({ server, person }));
        assert.deepEqual(faults, []);
      } finally {
        for (const context of contexts) await context.close();
      }
    });

  test("two friends play through a restart, review it and play again", async ({
    server,
    person,
  }) => {
    const [ann, link] = await invite(await person(), server.home, "10+5");
    assert.match(link, /\/\?game=[\da-f]{16}$/);
    await assertUsable(ann, ".stage .primary");

    const watcher = await visit(await person(), link);
    await headline(watcher, "Ann invites you");
    await assertUsable(watcher, ".stage .primary");
    const name = "<i>Bob</i>";
    const bob = await accept(await person(), link, name);
    await sees(watcher, "you are watching");
    await sees(ann, name, ".seats");
    await sees(ann, "here", ".seats");
    for (const absent of ["Hints", "Undo", "Analyse", "Review"])
      assert.equal(await button(ann, absent).count(), 0);

    await column(bob, 1).click({ force: true });
    await column(watcher, 1).click({ force: true });
    await rest(ann);
    await column(ann, 4).tap();
    await discs(bob, 1);
    await play([bob, ann], "45");
    await assertUsable(ann, ".board", ".seats");

    await server.kill();
    await headline(ann, "Reconnecting");
    await press(bob, "5"); // It is sent once the server is back.
    await sees(bob, "What you did will be sent");
    await server.start();
    await discs(ann, 4);
    await bob.reload();
    await discs(bob, 4);
    await play([ann, bob], "667");
    await headline(ann, "You win");
    await headline(bob, "Ann (X) wins");
    await headline(watcher, "Ann (X) wins");
    assert.equal((await server.ask(`/${await field(ann, "game")}`)).moves, "4455667");
    await assertUsable(bob, ".board", ".headline .primary");

    await tap(bob, "Review");
    await sees(bob, /blunder/);
    await tap(ann, "Rematch");
    await sees(ann, `You have offered ${name} a rematch`);
    await notice(bob, "offers a rematch");
    await tap(bob, "Go there");
    await tap(bob, "Review");
    await tap(bob, "Close the review");
    await sees(bob, "Ann offers a rematch");
    await tap(bob, "Rematch");
    await headline(bob, "Your turn as X");
    assert.deepEqual(await ann.locator(".wins").allTextContents(), ["0 won", "1 won"]);
    await play([bob, ann], "1");
    await tap(bob, "Resign");
    await tap(bob, "Yes, resign");
    await headline(ann, "You win by resignation");
    assert.deepEqual(await listed(ann), ["You win by resignation", "You win"]);
    assert.deepEqual(await listed(bob), ["Ann (O) wins by resignation", "Ann (X) wins"]);
    assert.deepEqual(await listed(watcher), []);
    await rest(bob);
    await bob.getByText("Ann (X) wins").click();
    await sees(bob, /blunder/);
    await tap(bob, "Close the review");
    await sees(bob, "here", ".seats");
    await tab(bob, "Connect Four");
    await sees(bob, "Medium", ".players");
  });

  test("a seat outlasts its tab, and a game that ended meanwhile is kept", async ({
    server,
    person,
  }) => {
    const [hers, his] = [await person(), await person()];
    const [ann, link] = await invite(hers, server.home);
    const early = await visit(his, link);
    await headline(early, "invites you");
    let bob = await accept(his, link);
    await sees(early, "you", ".seats");
    await play([ann, early], "44");
    await Promise.all([early.close(), bob.close()]);
    await sees(ann, "away", ".seats");

    bob = await visit(his, server.home);
    await tab(bob, "Games");
    await tap(bob, "Against Ann");
    await sees(ann, "here", ".seats");
    await his.setOffline(true);
    await press(ann, "5");
    await discs(ann, 3);
    await his.setOffline(false);
    await headline(bob, "Your turn as O");

    await bob.close();
    await tap(ann, "Resign");
    await tap(ann, "Yes, resign");
    await headline(ann, "wins by resignation");
    bob = await visit(his, `${server.home}?view=games`);
    await sees(bob, "You win by resignation");
    assert.equal(await button(bob, "Against Ann").count(), 0);
    await tap(bob, "Rematch with Ann");
    await headline(bob, "You win by resignation");

    // The next game here is against the computer, and not one that looks like the rematch.
    bob = await visit(his, server.home);
    await sees(bob, "Medium", ".players");
    await paste(bob, `Again? ${link}.`);
    await headline(bob, "You win by resignation");

    await his.clock.setFixedTime(Date.now() + 2 * 3_600_000);
    assert.deepEqual(await listed(bob), ["You win by resignation"]);
    assert.equal(await button(bob, "Rematch with Ann").count(), 0);
  });

  test("an acceptance whose answer is lost still gets the seat", async ({ server, person }) => {
    const { id } = await server.ask("", { first: false });
    const bob = await visit(await person({ serviceWorkers: "block" }), `${server.home}?game=${id}`);
    await bob.route("**/join", (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await tap(bob, "Accept");
    await headline(bob, "Your turn as X");
  });

  test("a connection that falls silent is noticed, and mended", async ({ server, person }) => {
    const { id, token } = await server.ask("", {});
    const bob = await accept(await person(), `${server.home}?game=${id}`);
    server.signal("SIGSTOP");
    await headline(bob, "Reconnecting");
    server.signal("SIGCONT");
    await server.ask(`/${id}/actions`, { token, action: "4", ply: 0 });
    await headline(bob, "Your turn as O");
  });

  test("a page that opens without its server says so", async ({ server, person }) => {
    const { id } = await server.ask("", {});
    const bob = await accept(await person(), `${server.home}?game=${id}`);
    await bob.route("**/api/**", (route) => route.abort());
    await bob.reload();
    await sees(bob, "your seat is kept");
    await bob.unrouteAll();
    await sees(bob, "you", ".seats");
  });

  test("a clock runs out", async ({ server, person }) => {
    const { id, token } = await server.ask("", { clock: [3, 0], first: false, columns: 12 });
    const bob = await accept(await person(), `${server.home}?game=${id}`);
    await press(bob, "12");
    await discs(bob, 1);
    await server.ask(`/${id}/actions`, { token, action: "1", ply: 1 });
    await headline(bob, "Player O wins on time");
    assert.deepEqual(await bob.getByRole("timer").allTextContents(), ["0:00", "0:03"]);
    assert.deepEqual(await listed(bob), ["Player O wins on time"]);
  });

  test("eight games in one browser do not stall one another", async ({ server, person }) => {
    const context = await person();
    const games = [];
    while (games.length < 8) {
      const made = await server.ask("", {});
      games.push({ ...made, page: await accept(context, `${server.home}?game=${made.id}`) });
    }
    for (const { id, token, page } of games) {
      await server.ask(`/${id}/actions`, { token, action: "4", ply: 0 });
      await discs(page, 1);
      await play([page], "5");
    }
    for (const { id } of games) assert.ok((await server.ask(`/${id}`)).players.O.present);
  });

  test("what cannot be done says why", async ({ server, person }) => {
    const page = await visit(await person(), `${server.home}?game=0123456789abcdef`);
    await sees(page, "There is no such game, or it has expired.");
    await page.goto(`${server.home}?game=0123`);
    await notice(page, "its game's id is not whole");
    await tap(page, "Play a friend");
    await page.getByLabel("Rows", { exact: true }).fill("99");
    await tap(page, "Get a link");
    await sees(page, "Rows must be a whole number from 4 to 16.", "dialog");
    await assertUsable(page);
    await server.kill();
    await tap(page, "Get a link");
    await sees(page, "The server cannot be reached.", "dialog");
    assert.doesNotMatch(await address(page), /game=/);
  });
});

suite("without a server", (test) => {
  test("the site and the single file do not offer live play", async ({ open }) => {
    for (const page of ["", `file://${join(site, "dropjump.html")}`]) {
      const opened = await open(`${page}?game=0123456789abcdef`);
      await sees(opened, "This copy of the site has no server");
      await tap(opened, "Play Connect Four");
      await headline(opened, "Your turn");
      assert.equal(await button(opened, "Play a friend").count(), 0);
    }
  });
});
