import assert from "node:assert/strict";
import {
  begin,
  button,
  cell,
  column,
  hears,
  LOST_GAME,
  outOfView,
  PHONE,
  predict,
  press,
  settled,
  suite,
  violations,
} from "./support.js";

/** Each screen's address, and the keys or buttons that bring all of it out. */
const SCREENS = [
  ["?pos=4453365546&second=medium", ["i", "t"]],
  ["?pos=445566&second=easy", ["7"]],
  ["?pos=44", ["n"]],
  ["?pos=44", ["s"]],
  ["?pos=44", ["o"]],
  ["?pos=44", ["?"]],
  ["?pos=8", []],
  [`?view=review&pos=${LOST_GAME}`, []],
  ["?view=review&pos=4455336&line=445", ["1"]],
  ["?view=mistakes&pos=4455336", ["1"]],
  ["?view=puzzles&theme=fork&difficulty=900&seed=1", ["m"]],
  ["?view=learn&seed=2", []],
  ["?view=train&seed=1", ["1"]],
  ["?view=coinjump&moves=1.0", ["i"]],
  ["?view=coinjump&moves=1.3.4.2.0.1.3", ["2"]],
  ["?view=coinjump", ["n"]],
  ["?view=lesson", []],
  ["?view=lesson&pupil=1", []],
  ["?view=lesson&projector=on", ["Teacher"]],
  ["?view=worksheet", []],
  ["?view=games", []],
];

function smallTargets() {
  const targets = [...document.querySelectorAll("button, a, select, textarea, label")];
  const isSmall = ({ width, height }) => width > 0 && Math.min(width, height) < 44;
  return targets
    .filter((target) => isSmall(target.getBoundingClientRect()))
    .map((target) => `small: ${target.outerHTML}`);
}

suite("Access", (test) => {
  test("what matters is in view on a phone, on its side, and on a projector", async ({ open }) => {
    const page = await open();
    const review = `?view=review&pos=${LOST_GAME}`;
    for (const [width, height, address, name, selectors] of [
      [320, 568, review, "Show why", [".board"]],
      [320, 568, review, /^Move 2 /, [".board"]],
      [320, 568, "?pos=44", "Resign", [".headline", ".board"]],
      [320, 568, "?pos=1122334&first-name=Wolfeschlegelstein", "", [".headline h2"]],
      [320, 568, "?pos=11&columns=4&rows=16", "", [".board"]],
      [320, 568, "?view=coinjump&row=XXXXX_OOOOO", "", [".tray"]],
      [667, 375, "?pos=44", "Resign", [".headline", ".board"]],
      [568, 320, "?pos=44", "", [".board", "nav", ".players bdi"]],
      [844, 390, "?pos=4455667", "", [".board", ".headline"]],
    ]) {
      await page.setViewportSize({ width, height });
      await settled(await open(address, page));
      if (name) await button(page, name).click();
      assert.deepEqual(await outOfView(page, selectors), [], `${address} ${name}`);
    }
    assert.ok((await page.locator(".board").boundingBox()).height > 0.95 * 390);

    await begin(await open("?view=lesson&projector=on&hints=on", page), "");
    await predict(page, "3");
    await press(page, "nnn");
    await predict(page, "3");
    for (const [width, height] of [
      [1024, 768],
      [1280, 720],
      [1920, 1080],
    ]) {
      await page.setViewportSize({ width, height });
      assert.deepEqual(await outOfView(page, [".felt", ".tools", ".figures", ".results"]), []);
      const size = await page
        .locator("td")
        .first()
        .evaluate((cell) => getComputedStyle(cell).fontSize);
      assert.ok(Number.parseFloat(size) >= height / 30, size);
    }
  });

  test("the headline takes the focus from a button that goes", async ({ open }) => {
    const page = await open("?pos=4455667");
    await button(page, "Rematch").press("Enter");
    await page.locator(".headline h2:focus").waitFor();
    await press(page, ["Tab", "Enter"]);
    await button(page, "Column 1: X").waitFor();
  });

  test("a review reads out only the move that it opens at", async ({ open }) => {
    const page = await open(`?view=review&pos=${LOST_GAME}`);
    await hears(page, "Move 13: mistake");
    assert.doesNotMatch(await page.getByRole("log").textContent(), /Move 40/);
  });

  for (const [name, options] of [
    ["a narrow phone in the light", PHONE],
    ["a desktop in the dark", { colorScheme: "dark" }],
  ])
    test(
      `every screen fits and passes axe on ${name}`,
      async ({ open, context }) => {
        const page = await context.newPage();
        const faults = [];
        for (const [address, steps] of SCREENS) {
          await open(address, page);
          for (const step of steps) {
            await settled(page);
            await (step.length > 1 ? button(page, step).click() : press(page, step));
          }
          await settled(page);
          const width = await page.evaluate(() => document.documentElement.scrollWidth);
          const found = [
            ...(await violations(page)),
            ...(width > page.viewportSize().width ? [`${width} pixels wide`] : []),
            ...(options.hasTouch ? await page.evaluate(smallTargets) : []),
          ];
          faults.push(...found.map((fault) => `${address}: ${fault}`));
        }
        assert.deepEqual(faults, []);
      },
      options,
    );

  for (const reducedMotion of ["no-preference", "reduce"])
    test(
      `discs drop and coins hop only if motion is welcome: ${reducedMotion}`,
      async ({ open }) => {
        for (const [address, target] of [
          ["?pos=", (page) => column(page, 4)],
          ["?view=coinjump", (page) => cell(page, 1)],
        ]) {
          const page = await open(address);
          const moves = await target(page).evaluate(async (button) => {
            button.click();
            await new Promise((drawn) => setTimeout(drawn));
            return document
              .getAnimations()
              .some(({ effect }) => effect.getKeyframes()[0].transform);
          });
          assert.equal(moves, reducedMotion !== "reduce");
        }
      },
      { reducedMotion },
    );
});
