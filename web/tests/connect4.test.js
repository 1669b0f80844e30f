import assert from "node:assert/strict";
import {
  address,
  button,
  column,
  DIGIT_MS,
  discs,
  doubleTap,
  field,
  fireHeldTimers,
  HANDS,
  headline,
  hears,
  holdTimers,
  LOST_GAME,
  listed,
  NOTICE_MS,
  notice,
  outOfView,
  PHONE,
  press,
  score,
  sees,
  settled,
  stored,
  suite,
  tab,
} from "./support.js";

const PUZZLE_SOLUTION = "66";

suite("Connect Four", (test) => {
  for (const [name, [pick, options]] of Object.entries(HANDS))
    test(
      `two people play a whole game by ${name}`,
      async ({ open }) => {
        const page = await open("?pos=");
        for (const number of "4545454") await pick(page, column(page, number));
        await headline(page, "Player X wins");
        await sees(page, "did not block");
        await hears(page, "X drops a disc in column 4, row 4.");
        await hears(page, "Player X wins.");
        assert.equal(await page.locator(".ring").count(), 4);
        assert.equal(await field(page, "pos"), "4545454");
      },
      options,
    );

  test("a game starts at once against the computer, and a rematch has it move first", async ({
    open,
  }) => {
    const page = await open();
    await sees(page, "Medium");
    await press(page, "4");
    await discs(page, 2);
    await button(page, "Resign").click();
    await button(page, "Rematch").click();
    await discs(page, 1);
    await headline(page, "Your turn as O");
    assert.deepEqual(await score(page), ["1", "0"]);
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
    await headline(await open(await address(page)), "resignation");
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
    const names = ["Ann 👩‍🚀", "علی‌رضا", "Ж".repeat(25)];
    const page = await open();
    await press(page, "n");
    await page.getByText("A friend").click();
    await page.getByLabel("Name of X").fill("<img src=x>Ann");
    await page.getByLabel("Name of O").fill(names[0]);
    await page.getByLabel("Columns", { exact: true }).fill("16");
    await page.getByLabel("Rows", { exact: true }).fill("9");
    await button(page, "Start").click();
    await sees(page, "at most 7 rows", "dialog");
    await page.getByLabel("Rows", { exact: true }).fill("7");
    await press(page, ["Enter"]);
    await headline(page, "<img src=x>Ann (X) to move");
    await column(page, 16).click();
    assert.equal(await field(page, "pos"), "g");
    assert.equal(await page.locator("img").count(), 0);
    await headline(page, names[0]);
    for (const name of names) await headline(await open(`?first-name=${name}`, page), name);
  });

  test(
    "a long name does not cut the other one short",
    async ({ open }) => {
      const page = await open(`?first-name=${"Ж".repeat(25)}&second-name=Bo`);
      assert.deepEqual(await outOfView(page, [".players > :last-child bdi"]), []);
    },
    PHONE,
  );

  test("a number of two digits is one move, on a wide board and in a long row", async ({
    open,
    context,
  }) => {
    await holdTimers(context, DIGIT_MS, NOTICE_MS);
    const page = await open("?columns=12");
    await press(page, [..."10123", "1", "Enter", "1"]);
    await fireHeldTimers(page);
    await press(page, "19");
    await notice(page, "19");
    assert.equal(await field(page, "pos"), "ac311");
    await open(`?view=coinjump&row=${"X".repeat(12)}_OO`, page);
    await press(page, "1113");
    assert.equal(await field(page, "moves"), "11.13");
  });

  test("a double tap or a held key does one thing", async ({ open }) => {
    const page = await open("?pos=");
    await doubleTap(page, column(page, 4));
    for (let i = 0; i < 3; i++) await page.keyboard.down("5");
    await column(page, 6).focus();
    for (let i = 0; i < 3; i++) await page.keyboard.down("Enter");
    assert.equal(await field(page, "pos"), "456");
    await doubleTap(page, button(page, "Undo"));
    assert.equal(await field(page, "pos"), "4");
    await page.keyboard.down("o");
    await page.getByLabel("Moves, a board").waitFor();
    await page.keyboard.down("o");
    assert.equal(await page.getByLabel("Moves, a board").inputValue(), "");
  });

  test("a second tap chooses nothing in the dialogue that the first has opened", async ({
    open,
  }) => {
    const page = await open("?second=easy");
    await button(page, "New").evaluate(async (first) => {
      const tap = () => new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 });
      const taps = [tap(), tap()];
      first.dispatchEvent(taps[0]);
      await new Promise((drawn) => setTimeout(drawn));
      document.querySelector("dialog .choice label span").dispatchEvent(taps[1]);
    });
    assert.equal(await page.getByLabel("Easy").isChecked(), true);
  });

  test("a review opens at the lesson, and a variation leaves the game whole", async ({ open }) => {
    const page = await open(`?pos=${LOST_GAME}`);
    await button(page, "Review").click();
    await headline(page, "Move 13: mistake");
    await sees(page, "X's lesson");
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

  test("play goes on from before the person's mistake, which undo does not pass", async ({
    open,
  }) => {
    const page = await open("?view=review&pos=4455336&line=445&second=easy");
    await headline(page, "Move 3: blunder");
    await button(page, "Play on").click();
    await page.locator("dialog").getByText("Hard").click();
    await press(page, ["Enter"]);
    await discs(page, 2);
    await headline(page, "Your turn as X");
    assert.equal(await button(page, "Undo").isDisabled(), true);
    assert.equal(await field(page, "position"), "44");
  });

  test("a mistake is played again, until the right move is found", async ({ open, context }) => {
    await holdTimers(context, NOTICE_MS);
    const page = await open("?view=review&pos=4455336&first=easy");
    await button(page, "Learn from your mistakes").click();
    await sees(page, "On move 4 O played column 5");
    await press(page, "1");
    await headline(page, "Not that one");
    await column(page, 3).click();
    await headline(page, "Found, after a wrong try");
    await sees(page, "That was the last");
    await button(page, "Finish").click();
    await notice(page, "You put right 0 of 1 mistake");
    await sees(page, "Accuracy");
  });

  test("a puzzle is solved, counts once, and is followed by a harder one", async ({ open }) => {
    const page = await open("?view=puzzles&theme=fork&difficulty=900&seed=1");
    await headline(page, "You are");
    const start = await page.locator(".disc").count();
    for (const [i, number] of [...PUZZLE_SOLUTION].entries()) {
      await discs(page, start + 2 * i);
      await settled(page);
      await press(page, number);
    }
    await headline(page, "Solved");
    await sees(page, "Your rating rose by");
    await page.reload();
    await headline(page, "Solved");
    await sees(page, "1of 1");
    await press(page, "v");
    await headline(page, "Move");
    await page.reload();
    await button(page, "Close the review").click();
    await headline(page, "Solved");
    assert.equal(await page.locator("nav [aria-current=page]").textContent(), "Puzzles");
    await press(page, "n");
    assert.ok(Number(await field(page, "difficulty")) > 700);
    await button(page, "Today's puzzle").click();
    await sees(page, "Today's puzzle, difficulty");
  });

  test("past games are listed with the record, opened and deleted", async ({ open }) => {
    const page = await open("?pos=445566&second=easy");
    await press(page, "7");
    await tab(page, "Games");
    await sees(page, "decisive turns kept");
    const standing = page.getByRole("row", { name: "Easy" }).getByRole("cell");
    assert.deepEqual(await standing.allTextContents(), ["1", "0", "0", "67%"]);
    await open("?pos=12", page);
    await tab(page, "Games");
    const before = await stored(page);
    await doubleTap(page, button(page, /^Delete/).first());
    assert.deepEqual(await listed(page), ["You win"]);
    await button(page, "Undo").click();
    assert.deepEqual(await stored(page), before);
    await button(page, /^You v Easy/).click();
    await sees(page, "lesson");
  });
});
