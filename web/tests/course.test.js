import assert from "node:assert/strict";
import {
  button,
  column,
  discs,
  field,
  headline,
  outOfView,
  PHONE,
  press,
  sees,
  settled,
  stored,
  suite,
  tab,
} from "./support.js";

/** The first exercise of "four" with this seed is solved in column 2. */
const FOUR = "?view=learn&lesson=four&seed=2";

suite("The course and the trainer", (test) => {
  test(
    "a lesson is read before its board, and a wrong answer is explained in view",
    async ({ open }) => {
      const page = await open(FOUR);
      await headline(page, "You are X");
      assert.deepEqual(await outOfView(page, [".preface", ".preface .lead", ".board", "nav"]), []);
      await column(page, 1).tap();
      await sees(page, "Column 1 does not make four");
      assert.deepEqual(await outOfView(page, [".board", ".card.bad p"]), []);
      await button(page, /^5\. Forks/).tap();
      await sees(page, "Make two threats at once");
      assert.equal(await field(page, "lesson"), "fork");
    },
    PHONE,
  );

  test("a review leads to the lesson of its mistake", async ({ open }) => {
    const page = await open("?view=review&pos=414435542424");
    await button(page, "Practise: Blocking").click();
    await sees(page, "Lesson 2: Blocking");
    await page.goBack();
    await headline(page, "missed block");
  });

  test("two tabs add to one record, and a reload adds nothing", async ({ open }) => {
    const pages = [await open(FOUR), await open(FOUR)];
    for (const page of pages) {
      await headline(page, "You are X");
      await press(page, "2");
      await headline(page, "Solved");
    }
    await pages[1].reload();
    await headline(pages[1], "Solved");
    await sees(pages[1], "2 of 3 solved");
    assert.match((await stored(pages[0]))["dropjump.2.learning"], /solved four 2\\n/);
  });

  test("a missed position comes back at once, and again the next day", async ({
    open,
    context,
  }) => {
    await context.clock.setFixedTime("2027-01-01T12:00:00Z");
    const page = await open();
    await tab(page, "Course");
    await button(page, "Opening trainer").click();
    await sees(page, "Move 1 of 3");
    await press(page, "1");
    await sees(page, "Column 1 lets the win go");
    await button(page, "Skip").click();
    await sees(page, "A position that you missed");
    await discs(page, 0);
    await settled(page);
    await press(page, "4");
    await sees(page, "0 today, 1 later");
    await context.clock.setFixedTime("2027-01-02T12:00:00Z");
    await button(page, "Next").click();
    await sees(page, "1 today, 0 later");
  });
});
