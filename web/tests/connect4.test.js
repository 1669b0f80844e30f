import assert from "node:assert/strict";
import {
  button,
  column,
  discs,
  field,
  HANDS,
  headline,
  hears,
  holdTimers,
  LOST_GAME,
  NOTICE_MS,
  notice,
  press,
  sees,
  settled,
  suite,
  tab,
} from "./support.js";

suite("Connect Four", (test) => {
  for (const [name, [pick, options]] of Object.entries(HANDS))
    test(
      `two people play a whole game by ${name}`,
      async ({ open }) => {
        const page = await open("?pos=");
        for (const number of "4455667") await pick(page, column(page, number));
        await headline(page, "Player X wins");
        await sees(page, "X won by a fork");
        await hears(page, "X drops a disc in column 7, row 1. Player X wins.");
        assert.equal(await page.locator(".ring").count(), 4);
        assert.equal(await field(page, "pos"), "4455667");
      },
      options,
    );

  test("a game starts at once against the computer, and is played to its end", async ({ open }) => {
    const page = await open();
    await sees(page, "Medium");
    await open("?second=perfect&seed=1&pos=", page);
    for (let count = 2; !(await button(page, "Rematch").isVisible()); count += 2) {
      await button(page, /^Column \d: (empty|.{1,13})$/)
        .first()
        .click();
      await discs(page, count);
    }
    assert.equal((await field(page, "pos")).length % 2, 0);
    await button(page, "Rematch").click();
    await discs(page, 1);
    assert.deepEqual([await field(page, "first"), await field(page, "pos")], ["perfect", "4"]);
    assert.deepEqual(await page.locator(".players b").allTextContents(), ["1", "0"]);
  });

  test("undo takes back a whole turn, and redo, restart and resigning work", async ({ open }) => {
    const page = await open("?second=easy&pos=44");
    await press(page, "u");
    await discs(page, 0);
    await press(page, "r");
    await discs(page, 2);
    await press(page, "R");
    await discs(page, 0);
    await press(page, "r");
    await button(page, "Resign").click();
    await headline(page, "resignation");
    await headline(await open(await page.evaluate(() => location.href)), "resignation");
  });

  test("a full column is refused, and the computer's turn cannot be taken", async ({
    open,
    context,
  }) => {
    await holdTimers(context, NOTICE_MS);
    const page = await open("?pos=444444&second=easy");
    await press(page, "4");
    await notice(page, "Column 4 is full.");
    await page.evaluate(() => {
      for (const key of "12") document.dispatchEvent(new KeyboardEvent("keydown", { key }));
    });
    await discs(page, 8);
    await hears(page, "O (easy) drops");
  });

  test("hints and threats stay on, and a reason is played out", async ({ open }) => {
    const page = await open("?pos=4453");
    await press(page, "it");
    await sees(page, "Best: columns 3, 6 and 7");
    await open("?pos=445533", page);
    await button(page, /^Column 2: empty. X wins in 1 move, best/).waitFor();
    assert.equal(await page.locator(".board .threat.X.odd").count(), 2);
    await open("?pos=4455", page);
    await button(page, "Show how").click();
    await page.locator(".target").nth(1).waitFor();
    assert.equal(await field(page, "pos"), "4455");
  });

  test("the dialogue sets a size and names, and refuses a board that is too large", async ({
    open,
  }) => {
    const page = await open();
    await press(page, "n");
    await page.getByText("A friend").click();
    await page.getByLabel("Name of X").fill("<img src=x>Ann");
    await page.getByLabel("Columns", { exact: true }).fill("16");
    await page.getByLabel("Rows", { exact: true }).fill("9");
    await button(page, "Start").click();
    await sees(page, "at most 7 rows", "dialog");
    await page.getByLabel("Rows", { exact: true }).fill("7");
    await button(page, "Start").click();
    await headline(page, "<img src=x>Ann (X) to move");
    await column(page, 16).click();
    assert.equal(await field(page, "pos"), "g");
    assert.equal(await page.locator("img").count(), 0);
  });

  test("a review opens at the turning point, and a variation leaves the game whole", async ({
    open,
  }) => {
    const page = await open(`?pos=${LOST_GAME}`);
    await button(page, "Review").click();
    await headline(page, "Move 13: mistake");
    await sees(page, "After column 5, O wins in 10 moves");
    await press(page, ["ArrowLeft", "6"]);
    await headline(page, "Move 13, in a variation");
    await page.reload();
    await headline(page, "Move 13, in a variation");
    await press(page, ["Escape", "ArrowRight"]);
    await headline(page, "Move 13: mistake");
    await page.getByRole("list", { name: "Variation" }).getByRole("button").click();
    await headline(page, "in a variation");
    await page.locator(".chart rect.bar").nth(2).click({ force: true });
    await headline(page, "Move 3: mistake");
    await page.goBack();
    await headline(page, "Player O wins");
    assert.equal(await field(page, "pos"), LOST_GAME);
  });

  test("a review steps along a variation, and goes round the mistakes", async ({ open }) => {
    const page = await open("?view=review&pos=4455336&line=");
    await headline(page, "Before the first move");
    await page.locator(".chart .bar").first().waitFor();
    for (const move of ["3: blunder", "4: blunder", "6: best, missed block", "3: blunder"]) {
      await button(page, "Mistake").click();
      await headline(page, `Move ${move}`);
    }
    await press(page, ["1", "2", "ArrowLeft"]);
    await button(page, "Next").click();
    await headline(page, "Move 5, in a variation");
    assert.equal(await field(page, "line"), "44512");
    assert.equal(await button(page, "Next").isDisabled(), true);
  });

  test("play goes on from a position of the review, which undo does not pass", async ({ open }) => {
    const page = await open("?view=review&pos=4455336&line=445&second=easy");
    await button(page, "Play on").click();
    await page.locator("dialog").getByRole("button", { name: "Start" }).click();
    await discs(page, 4);
    await headline(page, "Your move");
    assert.equal(await button(page, "Undo").isDisabled(), true);
    assert.equal(await field(page, "position"), "445");
  });

  test("the moves that a game was given are nobody's mistakes", async ({ open }) => {
    const page = await open("?position=4455&pos=4455336&first=easy");
    await button(page, "Review").click();
    await open(await page.evaluate(() => location.href), page);
    await page.locator(".chart .bar").first().waitFor();
    assert.equal(await page.locator(".players b").last().textContent(), "–");
    assert.equal(await button(page, "Learn from your mistakes").count(), 0);
  });

  test("a mistake is played again, until the right move is found", async ({ open }) => {
    const page = await open("?view=review&pos=4455336&first=easy");
    await button(page, "Learn from your mistakes").click();
    await sees(page, "On move 4 O played column 5");
    await press(page, "1");
    await headline(page, "Not that one");
    await button(page, "Try again").click();
    await column(page, 3).click();
    await headline(page, "Solved");
    await button(page, "Next").click();
    await sees(page, "Accuracy");
  });

  test("a missed block in a lost game is told of, and played again", async ({ open }) => {
    const page = await open("?view=review&pos=4141414&line=4141414&first=easy");
    await sees(page, "X won after a missed block");
    await button(page, "Learn from your mistakes").click();
    await sees(page, "On move 6 O played column 1, which lets X make four at once");
    await column(page, 4).click();
    await sees(page, "Right: the game goes on.");
  });

  test("a puzzle is solved by the solver's moves, and counts once", async ({ open }) => {
    const address = "?view=puzzles&theme=fork&difficulty=900&seed=1";
    const shown = await open(address);
    await settled(shown);
    const start = await shown.locator(".disc").count();
    while (!(await button(shown, "Next").isVisible())) {
      const before = await shown.locator(".disc").count();
      await button(shown, "Show me").click();
      await shown.locator(".disc").nth(before).waitFor();
    }
    await sees(shown, "0of 1");
    await button(shown, "Analyse").click();
    const solution = [...(await field(shown, "pos")).slice(start)].filter((_, i) => i % 2 === 0);
    assert.ok(solution.length > 1);

    await shown.evaluate(() => localStorage.clear());
    const page = await open(address);
    for (const [i, number] of solution.entries()) {
      await discs(page, start + 2 * i);
      await column(page, number).click();
    }
    await headline(page, "Solved");
    await page.reload();
    await headline(page, "Solved");
    await sees(page, "1of 1");
    await button(page, "Next").click();
    assert.ok(Number(await field(page, "difficulty")) > 700);
  });

  test("past games are listed with the record, opened and deleted", async ({ open, context }) => {
    await holdTimers(context, NOTICE_MS);
    const page = await open("?pos=445566&second=easy");
    await press(page, "7");
    await tab(page, "Games");
    await sees(page, "decisive turns kept");
    const standing = page.getByRole("row", { name: "Easy" }).getByRole("cell");
    assert.deepEqual(await standing.allTextContents(), ["1", "0", "0", "67%"]);
    const before = await page.evaluate(() => ({ ...localStorage }));
    await button(page, /^Delete/).click();
    await sees(page, "Every game that you play");
    await button(page, "Undo").click();
    assert.deepEqual(await page.evaluate(() => ({ ...localStorage })), before);
    await button(page, /^You v Easy/).click();
    await sees(page, "What went wrong");
  });
});
