import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import {
  begin,
  button,
  cell,
  doubleTap,
  downloaded,
  field,
  headline,
  notice,
  outOfView,
  PHONE,
  predict,
  press,
  STORAGE_FAULTS,
  sees,
  suite,
} from "./support.js";

const CLASS = "?view=lesson&up-to=3&hints=off&class=on";
const SOLUTIONS = ["021", "13420132", "245310246531243"];

async function solve(page, ...solutions) {
  for (const solution of solutions) {
    await predict(page, "8");
    await press(page, solution);
    await headline(page, `Solved in ${solution.length} moves`);
    await press(page, "n");
  }
}

async function giveRule(page, rule) {
  await page.getByLabel("The number of moves is").fill(rule);
  await press(page, ["Enter"]);
}

const table = async (page) => readFileSync(await downloaded(page, "Save table"), "utf8");

suite("The lesson", (test) => {
  test("it gives nothing away, invites a guess, nudges and checks a rule", async ({ open }) => {
    const page = await open(CLASS);
    await begin(page, "Ann");
    assert.equal(await page.getByRole("link").count(), 0);
    assert.equal(await cell(page, 0).isDisabled(), true);
    await predict(page, "many");
    await sees(page, "A prediction is a whole number");
    await solve(page, ...SOLUTIONS);
    assert.equal(await button(page, /Hint|Show me|Teacher/).count(), 0);
    await sees(page, "Can you guess a rule");
    await button(page, "Give me a nudge").click();
    await page.reload();
    await sees(page, "By how much do the moves grow");
    assert.equal(await page.getByText("Count only the jumps").count(), 0);
    await giveRule(page, "5x-2");
    await sees(page, /\b13\b/, ".card.bad");
    await giveRule(page, "n*n+2n");
    await sees(page, "Your rule", ".card.good");
    await button(page, "Give me a nudge").click(); // Unequal teams are still to come.
    await sees(page, "Count only the jumps");
    await giveRule(page, "n+");
    await page.locator(".card.good").waitFor({ state: "detached" });
    assert.match(await table(page), /^3,3,8,15,6,9/m);
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Save table").press("Enter"),
    ]);
    assert.equal(file.suggestedFilename(), "coinjump-lesson-Ann.csv");
  });

  test("pupils who share a computer never see or enter each other's work", async ({ open }) => {
    const page = await open(CLASS);
    await begin(page, "Ann");
    await solve(page, SOLUTIONS[0]);
    const old = await open(CLASS);
    await button(old, /^Ann/).click();

    await open(CLASS, page);
    await headline(page, "Whose work is this?");
    assert.equal(await page.locator("table").count(), 0);
    await button(page, /^Ann/).click();
    await button(page, "Start afresh").click();
    await headline(old, "Whose work is this?");
    await page.evaluate(() => {
      const { getItem } = Storage.prototype;
      window.reads = 0;
      Storage.prototype.getItem = function (key) {
        window.reads += key.includes("lesson.");
        return getItem.call(this, key);
      };
    });
    await begin(page, " ANN");
    await sees(page, "Ann has a table here");
    assert.equal(await page.evaluate(() => window.reads), 0, "typing opens everyone's table");
    await begin(page, "Bo");
    await predict(page, "5");
    await page.goBack();
    await headline(page, "Whose work is this?");
    await button(old, /^Ann/).click();
    await solve(old, SOLUTIONS[1]);

    await open(CLASS, page);
    await button(page, /^Bo/).click();
    assert.match(await table(page), /help\r?\n1,1,5,,,,\r?\n$/);
    await open(CLASS, page);
    await button(page, /^Ann/).click();
    assert.match(await table(page), /^1,1,8,3,.*\r?\n2,2,8,8,/m);
  });

  test(
    "a case keeps its moves and its mark for a hint, and Predict makes no move",
    async ({ open }) => {
      const page = await open("?view=lesson&hints=on");
      await begin(page, "");
      await page.getByLabel("Your prediction").fill("3");
      await doubleTap(page, button(page, "Predict"));
      assert.equal(await button(page, "Undo").isDisabled(), true);
      await press(page, "i0n");
      await button(page, "Previous").click();
      await page.reload();
      await button(page, "Cell 0: gap").waitFor();
      await press(page, "21");
      await sees(page, "3*", "table");
    },
    PHONE,
  );

  test(
    "on a phone, the invitation to guess and the case where a rule fails come into view",
    async ({ open }) => {
      const page = await open(CLASS);
      await begin(page, "");
      await solve(page, ...SOLUTIONS);
      await press(page, "p");
      await page.locator(".headline").getByRole("button", { name: "Guess a rule" }).click();
      assert.deepEqual(await outOfView(page, [".panel .advice", "input:focus"]), []);
      await giveRule(page, "n*n+2n+(n-1)(n-2)(n-3)(n-4)(n-5)(n-6)");
      await button(page, /^Play 7 tails/).click();
      await cell(page, 14).waitFor();
      assert.deepEqual(await outOfView(page, [".headline", ".tray"]), []);
    },
    PHONE,
  );

  test("where storage is blocked the pupil is told, and the table outlasts a reload", async ({
    open,
    context,
  }) => {
    await context.addInitScript(STORAGE_FAULTS["blocks storage"]);
    const page = await open(CLASS);
    await notice(page, "tables are kept only while this tab is open");
    await begin(page, "Ann");
    await solve(page, SOLUTIONS[0]);
    await page.reload();
    assert.match(await table(page), /^1,1,8,3,/m);
  });

  test("the teacher's link and file fix the settings, and the worksheet is one page", async ({
    open,
  }) => {
    const page = await open("?view=lesson&class=off");
    await button(page, "Teacher").click();
    await page.getByLabel("Largest teams", { exact: true }).fill("11");
    await sees(page, "from 2 to 10", "dialog");
    await page.getByLabel("Largest teams", { exact: true }).fill("10");
    await page.getByText("On", { exact: true }).click();

    const folder = mkdtempSync(join(tmpdir(), "dropjump-"));
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "One file to hand out").click(),
    ]);
    assert.equal(download.suggestedFilename(), "coinjump-lesson.html");
    const file = join(folder, download.suggestedFilename());
    copyFileSync(await download.path(), file);
    for (const link of [await page.getByLabel("Link").inputValue(), pathToFileURL(file)]) {
      const pupil = await open(link);
      await begin(pupil, "");
      await predict(pupil, "3");
      await button(pupil, "Show me").waitFor();
      assert.deepEqual([await field(pupil, "up-to"), await field(pupil, "class")], ["10", "on"]);
    }
    rmSync(folder, { recursive: true });

    await button(page, "Worksheet").click();
    await sees(page, "10+10");
    await sees(page, /by jumping one coin\.$/);
    await sees(page, /the pattern in your table\.$/);
    assert.equal((await page.locator("td").allTextContents()).join(""), "");
    for (const format of ["A4", "Letter"])
      assert.match((await page.pdf({ format })).toString("latin1"), /\/Type \/Pages\s*\/Count 1\b/);
  });
});
