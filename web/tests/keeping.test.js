import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build, root } from "../tools/browser.ts";
import {
  address,
  button,
  discs,
  downloaded,
  field,
  headline,
  listed,
  notice,
  paste,
  press,
  score,
  sees,
  suite,
  tab,
} from "./support.js";

async function openFile(page, buffer) {
  await press(page, "o");
  await page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "a.save", mimeType: "text/plain", buffer });
}

suite("Games, links and files", (test) => {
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

  test("a game is in Games from when it is opened, beside one that begins like it", async ({
    open,
  }) => {
    const page = await open("?pos=");
    await press(page, [..."44n", "Enter", ..."4453"]);
    await open("?pos=123", page);
    await paste(page, "dropjump save 1\ngame connect4\nmoves 7\nend\n");
    assert.deepEqual(await listed(page), ["At move 2", "At move 4", "At move 5", "At move 3"]);
  });

  test("the score follows the people, and outlasts the tab and a restart", async ({ open }) => {
    const first = await open("?pos=");
    await press(first, "1212121a");
    assert.deepEqual(await first.locator(".players button").allTextContents(), [
      "Player 2 (X)0",
      "Player 1 (O)1",
    ]);
    await press(first, "1212121");
    await first.close();
    const page = await open();
    assert.deepEqual(await score(page), ["1", "1"]);
    await press(page, "1212121R");
    await discs(page, 0);
    assert.deepEqual((await score(page)).sort(), ["1", "2"]);
  });

  test("a move after Back is in the same game", async ({ open }) => {
    const page = await open("?pos=");
    await press(page, "44");
    await tab(page, "Puzzles");
    await tab(page, "Connect Four");
    await press(page, "53");
    await page.evaluate(() => history.go(-2));
    await page.waitForFunction(
      () => navigation.currentEntry.index === navigation.entries().length - 3,
    );
    await press(page, "2");
    assert.equal(await field(page, "pos"), "44532");
    assert.deepEqual(await listed(page), ["At move 6"]);
  });

  test("a bookmark of a new game is a fresh game each time", async ({ open }) => {
    const page = await open();
    assert.doesNotMatch(await address(page), /seed|id=/);
    const bookmark = await address(await open("?pos=", page));
    for (let i = 0; i < 2; i++) await press(await open(bookmark), "1212121");
    assert.deepEqual(await listed(page), ["Player X wins", "Player X wins"]);
  });

  test("a resignation that is taken back is no loss", async ({ open }) => {
    const page = await open("?pos=445566&second=easy");
    await button(page, "Resign").click();
    await press(page, "u7");
    assert.deepEqual(await listed(page), ["You win"]);
  });

  test("tabs agree on moves and on a deletion", async ({ open }) => {
    const [first, second, list] = [await open("?pos=44"), await open(), await open("?view=games")];
    await press(first, "3");
    await discs(second, 3);
    await press(second, "2");
    await discs(first, 4);
    await sees(list, "At move 5");
    await button(list, /^Delete/).click();
    await discs(first, 0);
    await press(first, "1");
    await sees(list, "At move 2");
    assert.deepEqual(await listed(list), ["At move 2"]);
  });

  test("a game by link: the first move, the answer and one's own resignation are sent", async ({
    open,
    browser,
  }) => {
    async function send(page) {
      await button(page, "Send").click();
      const link = await page.getByLabel("Link").inputValue();
      await press(page, ["Escape"]);
      return link;
    }
    const ann = await open("?pos=&first-name=Ann&second-name=Bo");
    await press(ann, "4");
    const bo = await open(await send(ann), await browser.newPage());
    assert.equal(await button(bo, "Send").count(), 0);
    await press(bo, "5");
    await paste(ann, await send(bo));
    await press(ann, "3");
    await button(ann, "Resign").click();
    await paste(bo, await send(ann));
    await headline(bo, "You win by resignation");
    assert.deepEqual(await listed(ann), ["Bo (O) wins by resignation"]);
    await bo.close();

    await press(await open("?pos=", ann), ["4", "s", "Escape"]);
    await button(ann, "Resign").click();
    assert.equal(await field(ann, "resigned"), "X");
  });

  test("a review is kept through other screens, and saved whole", async ({ open }) => {
    const page = await open("?view=games");
    await paste(page, "445362");
    await tab(page, "Coin Jump");
    await tab(page, "Connect Four");
    await press(page, ["v", "ArrowLeft", "ArrowLeft", "7"]);
    await tab(page, "Games");
    await tab(page, "Connect Four");
    await headline(page, "Move 5, in a variation");
    await press(page, "s");
    assert.match(
      readFileSync(await downloaded(page, "Save as a file"), "utf8"),
      /^moves 4 4 5 3 6 2$/m,
    );
  });

  test("a link in a message, a row and a position are pasted on any screen", async ({ open }) => {
    const page = await open("?pos=1");
    const link = `${page.url().replace(/\?.*/, "")}?pos=1`;
    for (const [text, name, value] of [
      [`Your turn (${link}2). Good luck!`, "pos", "12"],
      [`<${link}3>`, "pos", "13"],
      [`“${link}4”`, "pos", "14"],
      [`${link.replace("http://", "")}5`, "pos", "15"],
      [`${link}6.`, "pos", "16"],
      [`Hi!\nSee https://example.org/?q=1 and ‘${link}7’,\nBo`, "pos", "17"],
      [`*${link}1*`, "pos", "11"],
      [`Go on: **your turn ${link}2!**`, "pos", "12"],
      [`_${link.replace("pos=1", "view=coinjump&row=XO_")}_.`, "row", "XO_"],
      [`_Hi_ ${link.replace("pos=1", "view=coinjump&row=XXO_")}`, "row", "XXO_"],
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
      [link.replace("pos=", "q="), "holds no game"],
      ["7/7/7/7/3y3/2yrr2", "no order of moves"],
    ]) {
      await paste(page, text);
      await notice(page, remark);
      assert.equal(await remarks.count(), 1);
    }
    await paste(page, "4");
    await remarks.waitFor({ state: "detached" });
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
      "?view=lesson&up-to=0": "from 2 to 10",
      "?view=lesson&hints=yes": "hints must be off or on",
      "?view=lesson&class=yes": "class is either on or off",
      "?view=review&pos=&given=x": "given must be",
      "?view=puzzles&theme=pin": 'the theme "pin"',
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
});
