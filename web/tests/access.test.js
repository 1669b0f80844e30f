import assert from "node:assert/strict";
import axe from "axe-core";
import { button, cell, column, LOST_GAME, PHONE, press, settled, suite } from "./support.js";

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
  ["?view=coinjump&moves=1.0", ["i"]],
  ["?view=coinjump&moves=1.3.4.2.0.1.3", ["2"]],
  ["?view=coinjump", ["n"]],
  ["?view=lesson", []],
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
          await page.evaluate(axe.source);
          const { violations } = await page.evaluate(() => window.axe.run());
          const width = await page.evaluate(() => document.documentElement.scrollWidth);
          const found = [
            ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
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
