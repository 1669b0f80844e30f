import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  button,
  discs,
  field,
  listed,
  notice,
  paste,
  predict,
  press,
  STORAGE_FAULTS,
  sees,
  stored,
  suite,
  tab,
} from "./support.js";

const sample = (version) =>
  JSON.parse(readFileSync(new URL(`storage-version-${version}.json`, import.meta.url)));
const OLD = sample(1);

/** Stores entries as another tab would, each as JSON unless it is a text already. */
const store = (page, entries) =>
  page.evaluate((entries) => {
    for (const [key, value] of Object.entries(entries))
      localStorage[key] = typeof value === "string" ? value : JSON.stringify(value);
  }, entries);

async function seesSample(page) {
  await discs(page, 3);
  assert.equal(await button(page, "Threats").getAttribute("aria-pressed"), "true");
  await tab(page, "Coin Jump");
  await sees(page, "1→2");
  await sees(page, "best 8");
  await tab(page, "Puzzles");
  await sees(page, "820");
  await tab(page, "Lesson");
  await button(page, /^No name/).click();
  await sees(page, "2+2");
  assert.deepEqual(await listed(page), ["At move 4", "You win", "At move 2"]);
  await sees(page, "2026 · 2 of 3 decisive turns kept");
}

suite("Storage", (test) => {
  for (const version of [1, 2])
    test(`what version ${version} stored opens whole`, async ({ open }) => {
      const page = await open("?view=games");
      await store(page, sample(version));
      await seesSample(await open("", page));
      assert.equal(await page.locator(".notices p").count(), 0);
      const now = await stored(await open("?view=games", page));
      const texts = Object.keys(sample(2)).map((key) => JSON.parse(now[key]).text);
      assert.deepEqual(
        texts,
        Object.values(sample(2)).map(({ text }) => text),
      );
    });

  test("version 1 stays while storage is full, and moves when there is room", async ({ open }) => {
    const page = await open("?view=games");
    await store(page, OLD);
    await page.evaluate(STORAGE_FAULTS["is full"]);
    await seesSample(await open("", page));
    await page.evaluate(() => {
      for (const key of Object.keys(localStorage))
        if (key.startsWith("filler")) localStorage.removeItem(key);
    });
    assert.deepEqual(Object.keys(await stored(page)).sort(), Object.keys(OLD).sort());
    await seesSample(await open());
  });

  test("what a tab of version 1 goes on to store is added, and its history opens", async ({
    open,
  }) => {
    const page = await open("?view=games");
    await store(page, OLD);
    await press(await open("", page), "1");
    await predict(await open("?view=lesson&pupil=", page), "9");
    await open("?view=puzzles&theme=fork&difficulty=900&seed=1", page);
    await button(page, "Show me").click();
    await sees(page, "3of 5");

    const later = JSON.stringify(OLD)
      .replace("moves 4 4 5\\n", "moves 4 4 5 7 7\\n")
      .replace("case 2 2\\n", "case 2 2\\nprediction 7\\n")
      .replace("tried 4\\nsolved 3", "tried 6\\nsolved 4");
    await store(page, JSON.parse(later));
    await sees(await open("?view=puzzles", page), "4of 7");
    assert.deepEqual(await listed(page), ["At move 5", "At move 6", "You win", "At move 2"]);
    for (const [i, prediction] of ["7", "9"].entries()) {
      await open("?view=lesson", page);
      await page.locator(".games li").nth(1).waitFor();
      const lessons = Object.entries(await stored(page)).filter(([key]) => /2\.lesson/.test(key));
      assert.match(
        JSON.parse(lessons.sort().reverse()[i][1]).text,
        RegExp(`prediction ${prediction}`),
      );
    }

    const game = OLD["dropjump.game.ed37vd8bkc3l"].data.save;
    await page.evaluate(
      (game) => history.replaceState({ version: 1, view: "connect4", game }, "", "?pos=445"),
      game,
    );
    await page.reload();
    await discs(page, 4);
    await open("?view=games", page); // The game would go on writing its own history.
    await page.evaluate(() =>
      history.replaceState({ version: 1, view: "lesson" }, "", "?view=lesson&up-to=3"),
    );
    await page.reload();
    await sees(page, "Whose work");
  });

  test("what is damaged is set aside, and that is said once", async ({ open }) => {
    const page = await open("?view=games");
    await store(page, {
      ...sample(2),
      "dropjump.game.a": "{",
      "dropjump.2.connect4.b": { text: "x", time: 9e12 },
    });
    await discs(await open("", page), 3);
    assert.equal(await page.getByText("damaged").count(), 1);
    await discs(await open("", page), 3);
    assert.equal(await page.getByText("damaged").count(), 0);
    assert.equal((await stored(page))["dropjump.damaged.game.a"], "{");
  });

  test("a save of a newer release is left as it is", async ({ open }) => {
    const page = await open("?view=games");
    const key = "dropjump.2.connect4.0123456789abcdef-1";
    await store(page, { [key]: { text: "dropjump save 99\ngame connect4\nend\n", time: 1 } });
    await notice(await open("", page), "newer release");
    assert.deepEqual(await listed(page), []);
    assert.deepEqual(Object.keys(await stored(page)), [key]);
  });

  test("a look at other people's game does not displace one's own", async ({ open }) => {
    const page = await open("?pos=445");
    await open("?view=review&pos=4455336&first=easy&second=easy", page);
    await discs(await open("", page), 3);
    assert.equal(await field(page, "pos"), "445");
  });

  test("undoing a deletion keeps a game that has since taken the id", async ({ open }) => {
    const id = "id=0123456789abcdef-1";
    const page = await open(`?${id}&pos=44`);
    await tab(page, "Games");
    await button(page, /^Delete/).click();
    await open(`?${id}&pos=123`);
    await page.locator(".games li").waitFor();
    await button(page, "Undo").click();
    await page.locator(".games li").nth(1).waitFor();
    assert.deepEqual((await listed(page)).sort(), ["At move 3", "At move 4"]);
  });

  test("a comment in a save is only a comment", async ({ open }) => {
    const page = await open("?pos=");
    await paste(page, "dropjump save 2\ngame connect4\n# help\nmoves 4 4\nend\n");
    await discs(page, 2);
  });

  for (const [fault, cause] of Object.entries(STORAGE_FAULTS))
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
      assert.deepEqual(await listed(page), ["At move 4"]);
    });
});
