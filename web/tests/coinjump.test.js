import assert from "node:assert/strict";
import {
  button,
  cell,
  field,
  fireHeldTimers,
  HANDS,
  headline,
  hears,
  holdTimers,
  NOTICE_MS,
  notice,
  press,
  sees,
  suite,
} from "./support.js";

const REWIND_MS = 1400;
const STEADY_BEAT_MS = 700;

suite("Coin Jump", (test) => {
  for (const [name, [pick, options]] of Object.entries(HANDS))
    test(
      `a whole game is played by ${name}`,
      async ({ open }) => {
        const page = await open("?view=coinjump");
        assert.equal(await page.getByText("best").count(), 0);
        for (const number of "13420132") await pick(page, cell(page, number));
        await headline(page, "Solved in 8 moves");
        await sees(page, "That is the shortest possible.");
        await hears(page, "X slides from 2 to 3.");
      },
      options,
    );

  test("the coach warns of a fatal move, and a hint says how far to undo", async ({
    open,
    context,
  }) => {
    await holdTimers(context, NOTICE_MS);
    const page = await open("?view=coinjump&row=XXX_OOO");
    await press(page, "0");
    await notice(page, "cannot move");
    await press(page, "c21");
    await sees(page, "That move makes the goal unreachable.");
    await press(page, "i");
    await sees(page, "Undo 1 move.");
    await press(page, "0");
    await headline(page, "No moves left");
    assert.equal(await page.locator(".jammed").count(), 3);
  });

  test("show me undoes a dead end, and its solution is not the player's", async ({
    open,
    context,
  }) => {
    await holdTimers(context, REWIND_MS, STEADY_BEAT_MS);
    const page = await open("?view=coinjump&moves=1.0");
    await button(page, "Show me").click();
    await sees(page, "going back 1 move.");
    await page.getByText("Blur").click();
    await fireHeldTimers(page);
    await headline(page, "Shown in 8 moves");
    await page.reload();
    await headline(page, "Shown in 8 moves");
    assert.equal(await field(page, "moves"), "1.3*.4*.2*.0*.1*.3*.2*");
    await headline(await open(await page.evaluate(() => location.href)), "Shown in 8 moves");
  });

  test("New starts clean, with any row, or says what is wrong with it", async ({ open }) => {
    const page = await open("?view=coinjump");
    await press(page, "i");
    await sees(page, "best 8");
    await press(page, ["n", "Enter"]);
    assert.equal(
      await page
        .locator("main")
        .getByText(/best 8|Hint:/)
        .count(),
      0,
    );
    await press(page, "n");
    await page.getByLabel("Gaps", { exact: true }).fill("0");
    await press(page, ["Enter"]);
    await sees(page, "Gaps must be", "dialog");
    await page.getByLabel("Or any row").fill("XX0O");
    await press(page, ["Enter"]);
    await sees(page, "a zero, not the letter O", "dialog");
    await page.getByLabel("Or any row").fill("x.xxoo");
    await press(page, ["Enter"]);
    await sees(page, "This row has no solution");
    assert.equal(await field(page, "row"), "X_XXOO");
  });

  test("the longest row opens at its gap, and scrolls to either end", async ({ open }) => {
    const page = await open(`?view=coinjump&row=${"X".repeat(1000)}_${"O".repeat(1000)}`);
    await cell(page, 999).click();
    await cell(page, 1001).click();
    assert.equal(await field(page, "moves"), "999.1001");
    for (const [left, end] of [
      [0, 0],
      [1e6, 2000],
    ]) {
      await page.locator(".tray").evaluate((tray, left) => tray.scrollTo(left, 0), left);
      await cell(page, end).waitFor();
    }
  });
});
