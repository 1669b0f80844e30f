import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build, root } from "../tools/browser.ts";
import {
  button,
  discs,
  downloaded,
  field,
  headline,
  notice,
  paste,
  press,
  sees,
  suite,
  tab,
} from "./support.js";

const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const store = (page, entries) =>
  page.evaluate((entries) => void Object.assign(localStorage, entries), entries);
const sample = JSON.parse(readFileSync(new URL("storage-version-1.json", import.meta.url)));
const entries = Object.fromEntries(
  Object.entries(sample).map(([key, value]) => [key, JSON.stringify(value)]),
);

async function openFile(page, buffer) {
  await press(page, "o");
  await page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "a.save", mimeType: "text/plain", buffer });
}

suite("Links, files and storage", (test) => {
  test("reload and Back lose nothing, and a new tab takes the game up", async ({ open }) => {
    const page = await open("?pos=4453");
    await press(page, "21u");
    await page.reload();
    await discs(page, 5);
    await press(page, ["n", "Enter"]);
    await discs(page, 0);
    await page.goBack();
    await discs(page, 5);
    await press(page, "r");
    assert.equal(await field(page, "pos"), "445321");
    await discs(await open(), 6);
  });

  test("a friend's answer takes the place of the game that was sent", async ({ open }) => {
    const page = await open("?pos=&first-name=Ann");
    await press(page, "4");
    await paste(page, `${await page.evaluate(() => location.href)}5`);
    await headline(page, "Ann (X) to move");
    await discs(page, 2);
    assert.equal(Object.keys(await stored(page)).length, 1);
  });

  test("a move in a friend's game is offered to be sent back", async ({ open }) => {
    const page = await open("?pos=44");
    assert.equal(await button(page, "Send").count(), 0);
    await press(page, "5");
    await button(page, "Send").click();
    assert.match(await page.getByLabel("Link").inputValue(), /\?pos=445$/);
    await press(page, ["Escape", "3"]);
    await button(page, "Send").waitFor({ state: "detached" });
  });

  test("a link in a message, a row and a position are pasted on any screen", async ({ open }) => {
    const page = await open("?pos=1");
    for (const [text, name, value] of [
      [`Your turn (${page.url()}2). Good luck!`, "pos", "12"],
      [`<${page.url()}3>`, "pos", "13"],
      ["xx_ooo", "row", "XX_OOO"],
      ["d1 d2", "pos", "44"],
    ]) {
      await paste(page, text);
      assert.equal(await field(page, name), value);
    }
    const remarks = page.locator(".notices p");
    for (const [text, remark] of [
      ["hello", "cannot be opened"],
      [`${".".repeat(37)}XO..`, "41 cells"],
      [page.url().replace("pos=", "q="), "holds no game"],
      ["7/7/7/7/3y3/2yrr2", "no order of moves"],
    ]) {
      await paste(page, text);
      await notice(page, remark);
      assert.equal(await remarks.count(), 1);
    }
    await paste(page, "4");
    await remarks.waitFor({ state: "detached" });
  });

  test("a link's resignation replaces the game that was sent, and only if it is on", async ({
    open,
  }) => {
    const page = await open("?position=44&resigned=off");
    await press(page, "4");
    await open("?position=44&pos=444&resigned=on", page);
    await headline(page, "resignation");
    assert.match(Object.values(await stored(page)).join("|"), /^[^|]*resign[^|]*$/);
    await headline(await open("?position=44&pos=44&resigned=on", page), "resignation");
  });

  test("a review's address drops the notation that it came in", async ({ open }) => {
    const page = await open("?view=review&format=moves0&pos=004");
    const again = await open(await page.evaluate(() => location.href));
    assert.equal(await field(again, "pos"), "115");
  });

  test("long games that differ only in the middle are both kept", async ({ open }) => {
    const page = await open("?view=games");
    const row = `${"X".repeat(40)}_${"O".repeat(40)}`;
    const solution = execFileSync(join(build, "bin/coinjump"), ["solve", "--row", row]);
    for (const shown of [800, 801]) {
      const moves = `${solution}`
        .trim()
        .split("\n")
        .map((move, i) => `moves ${move.replace(" ", ",")}${i === shown ? "*" : ""}\n`);
      await paste(page, `dropjump save 2\ngame coinjump\nrow ${row}\n${moves.join("")}end\n`);
      await press(page, "u");
    }
    assert.equal(Object.keys(await stored(page)).length, 2);
  });

  test("two tabs that play on from one game keep both", async ({ open }) => {
    const first = await open("?pos=44");
    await press(first, "3");
    const second = await open();
    await press(first, "12");
    await press(second, "7");
    await tab(second, "Games");
    await sees(second, "At move 6");
    await sees(second, "At move 5");
    assert.equal(await second.locator(".games li").count(), 2);
  });

  test("a position is pasted in any notation", async ({ open }) => {
    const page = await open();
    for (const format of ["moves", "cells", "grid", "kaggle", "uci", "fen"]) {
      await paste(page, "1");
      await discs(page, 1);
      await paste(
        page,
        execFileSync(join(build, "bin/connect4"), ["convert", "--to", format, "4453"], {
          encoding: "utf8",
        }),
      );
      await button(page, "Column 4: X, O").waitFor();
      await discs(page, 4);
    }
  });

  test("a board brings its own size, and a doubtful text can be told how to be read", async ({
    open,
  }) => {
    const page = await open();
    await paste(page, ".....\n.....\n..O..\n.XXO.");
    assert.deepEqual([await field(page, "columns"), await field(page, "rows")], ["5", "4"]);
    await press(page, "o");
    await page.getByLabel("Moves, a board").fill("0 0 4");
    await page.locator("dialog .primary").click();
    await sees(page, "moves0", ".fault");
    await page.getByLabel("Format").selectOption("moves0");
    await page.locator("dialog .primary").click();
    assert.equal(await field(page, "pos"), "115");
  });

  test("saves go to the terminal games, and come from them", async ({ open }) => {
    const page = await open("?pos=4453&first-name=Ann");
    await press(page, "s");
    const save = await downloaded(page, "Save as a file");
    const played = execFileSync(join(build, "bin/connect4"), ["--load", save], {
      input: "2\n",
      encoding: "utf8",
    });
    assert.match(played, /Move 6\. Player O/);

    await open("?view=coinjump&moves=1.3", page);
    await press(page, "is");
    const row = await downloaded(page, "Save as a file");
    assert.equal(
      execFileSync(join(build, "bin/coinjump"), ["solve", "--length", "--load", row], {
        encoding: "utf8",
      }),
      "6\n",
    );

    for (const game of ["connect4", "coinjump"])
      for (const [version, encoding] of [
        [1, "utf8"],
        [1, "utf16le"],
        [2, "utf8"],
      ]) {
        const text = readFileSync(join(root, `tests/game/saves/${game}-v${version}.save`), "utf8");
        await open("?view=games", page);
        await openFile(page, Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, encoding));
        await page.locator(game === "connect4" ? ".board" : ".tray").waitFor();
      }
  });

  test("a bad link, paste or file gets its reason, and the game stays", async ({ open }) => {
    const page = await open("?pos=44");
    await press(page, "3");
    const links = {
      "?pos=448": "off the board",
      "?pos=4&second=<b>": '"<b>"',
      "?pos=4&resigned=yes": "on or off",
      "?columns=99": "from 4 to 16",
      "?position=12&pos=13": "do not begin with",
      "?view=coinjump&moves=1.1": "move 2 is illegal",
      "?view=coinjump&moves=1*3": "move 1 is not",
      "?view=lesson&up-to=0": "from 2 to 10",
      "?view=review&pos=44&line=49": "column",
      "?view=lesson&hints=yes": "hints is either on or off",
      "?view=review&pos=44&given=x": "given must be",
      "?view=puzzles&theme=pin": 'the theme "pin"',
      "?view=puzzles&difficulty=900&seed=x": "seed must be",
      "?view=puzzles&difficulty=1&seed=1": "difficulty must be",
      "?view=puzzles&seed=1": "difficulty must be",
      "?view=nothing": "screen",
    };
    for (const [link, reason] of Object.entries(links)) {
      await notice(await open(link, page), reason);
      assert.equal(await field(page, "pos"), "443");
    }
    await paste(page, new URL("?view=puzzles&theme=skewer", page.url()).href);
    await notice(page, "skewer");
    await paste(page, "1111111");
    await notice(page, "full");
    await openFile(page, Buffer.from("dropjump save 1\ngame connect4\nmoves 9\nend\n"));
    await sees(page, "Line 3", "dialog");
    assert.equal(await field(page, "pos"), "443");
  });

  test("what version 1 stored opens whole", async ({ open }) => {
    const page = await open("?view=games");
    await store(page, entries);
    await open("", page);
    await discs(page, 3);
    assert.equal(await button(page, "Threats").getAttribute("aria-pressed"), "true");
    const screens = {
      "Coin Jump": "1→2",
      Puzzles: "820",
      Lesson: "2+2",
      Games: "2 of 3 decisive turns kept",
    };
    for (const [name, text] of Object.entries(screens)) {
      await tab(page, name);
      await sees(page, text);
    }
    assert.equal(await page.locator(".notices p").count(), 0);
  });

  test("what is damaged is set aside once, and what is newer is left alone", async ({ open }) => {
    const page = await open("?view=games");
    const newer = '{"version":2,"data":[]}';
    const badSave = '{"version":1,"data":{"save":"x","time":9e12}}';
    await store(page, {
      ...entries,
      "dropjump.game.a": "{",
      "dropjump.game.b": badSave,
      "dropjump.lesson": newer,
    });
    await open("", page);
    await discs(page, 3);
    assert.equal(await page.getByText("damaged").count(), 1);
    await open("?view=lesson", page);
    await notice(page, "newer release");
    assert.equal(await page.getByText("damaged").count(), 0);
    await page.getByLabel("Your prediction").fill("3");
    await press(page, ["Enter", ..."021"]);
    await headline(page, "as you predicted");
    const after = await stored(page);
    assert.deepEqual([after["dropjump.lesson"], after["dropjump.damaged.game.a"]], [newer, "{"]);
  });

  const faults = {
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
  for (const [fault, cause] of Object.entries(faults))
    test(`a browser that ${fault} is said to once, and play goes on`, async ({ open, context }) => {
      await context.addInitScript(cause);
      const page = await open("?pos=");
      await press(page, "4");
      await notice(page, fault);
      await button(page, "Dismiss").click();
      await press(page, "45");
      await discs(page, 3);
      assert.equal(await page.locator(".notices p").count(), 0);
      await page.reload();
      await discs(page, 3);
    });
});
