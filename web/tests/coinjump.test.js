import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  button,
  cell,
  downloaded,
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

const SOLUTIONS = ["021", "13420132", "245310246531243"];
const REWIND_MS = 1400;
const STEADY_BEAT_MS = 700;

async function predict(page, moves) {
  await page.getByLabel("Your prediction").fill(moves);
  await button(page, "Predict").click();
}

suite("Coin Jump", (test) => {
  for (const [name, [pick, options]] of Object.entries(HANDS))
    test(
      `a whole game is played by ${name}`,
      async ({ open }) => {
        const page = await open("?view=coinjump");
        assert.equal(await page.getByText("best").count(), 0);
        for (const number of SOLUTIONS[1]) await pick(page, cell(page, number));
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
    await headline(page, "Stuck");
    assert.equal(await page.locator(".jammed").count(), 3);
  });

  test("show me undoes a dead end, and its solution is not the player's", async ({
    open,
    context,
  }) => {
    await holdTimers(context, REWIND_MS, STEADY_BEAT_MS);
    const page = await open("?view=coinjump&moves=1.0");
    await button(page, "Show me").click();
    await sees(page, "Undo 1 move.");
    await page.getByText("Blur").click();
    await fireHeldTimers(page);
    await headline(page, "Shown in 8 moves");
    await page.reload();
    await headline(page, "Shown in 8 moves");
    assert.equal(await field(page, "moves"), "1.3*.4*.2*.0*.1*.3*.2*");
    await headline(await open(await page.evaluate(() => location.href)), "Shown in 8 moves");
  });

  test("any row can be set up, and one with no solution says so", async ({ open }) => {
    const page = await open("?view=coinjump");
    await press(page, "n");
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

  test("the lesson gives nothing away, keeps its table and checks a rule", async ({ open }) => {
    const page = await open("?view=lesson&up-to=3&hints=off&class=on");
    assert.equal(await page.getByRole("link").count(), 0);
    assert.equal(await cell(page, 0).isDisabled(), true);
    await predict(page, "many");
    await sees(page, "A prediction is a whole number");
    for (const solution of SOLUTIONS) {
      await predict(page, "8");
      assert.equal(await button(page, /Hint|Show me|Teacher/).count(), 0);
      await cell(page, solution[0]).click();
      await page.reload();
      for (const number of solution.slice(1)) await cell(page, number).click();
      await headline(page, `Solved in ${solution.length} moves`);
      await button(page, "Next size").click();
    }
    for (const [rule, verdict] of [
      ["5n-2", ".bad"],
      ["n*n+2n", ".good"],
    ]) {
      await page.getByLabel("The number of moves is").fill(rule);
      await button(page, "Check").click();
      await sees(page, "Your rule", `.card${verdict}`);
    }
    assert.match(readFileSync(await downloaded(page, "Save table"), "utf8"), /^3,3,8,15,6,9/m);
  });

  test("the teacher's link fixes the settings, and the worksheet is one page", async ({ open }) => {
    const page = await open("?view=lesson&class=off");
    await button(page, "Teacher").click();
    await page.getByLabel("Largest teams", { exact: true }).fill("11");
    await sees(page, "from 2 to 10", "dialog");
    await page.getByLabel("Largest teams", { exact: true }).fill("10");
    await page.getByText("On", { exact: true }).click();
    const pupil = await open(await page.getByLabel("Link").inputValue());
    assert.equal(await field(pupil, "up-to"), "10");
    await predict(pupil, "3");
    await button(pupil, "Show me").waitFor();
    await button(page, "Worksheet").click();
    await sees(page, "10+10");
    await sees(page, /by jumping one coin\.$/);
    await sees(page, /the pattern in your table\.$/);
    assert.equal((await page.locator("td").allTextContents()).join(""), "");
    for (const format of ["A4", "Letter"])
      assert.match((await page.pdf({ format })).toString("latin1"), /\/Type \/Pages\s*\/Count 1\b/);
  });
});
