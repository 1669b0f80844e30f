// Measures the site against its targets, and fails if one is missed. It reads /proc, so needs Linux.
// Usage: bench.ts [FILE [COUNT]], where each line of the file begins with a position of 7x6
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { launch, site } from "./browser.ts";
import { addressOf, filesIn, serve } from "./server.ts";
import { positionsIn, sample, solveInBrowser, solveNatively } from "./solver.ts";

const [file, count = "20"] = process.argv.slice(2);
const browser = await launch();

function report(name: string, value: number, most: number, unit: string): void {
  console.log(
    `${name.padEnd(48)}${value.toFixed(value < 10 ? 2 : 0).padStart(6)} ${unit.padEnd(6)}${value <= most ? "within" : "MISSES"} ${most}`,
  );
  if (!(value <= most)) process.exitCode = 1;
}

/** The host compresses nothing, and never sends the book. */
async function measureSizes(): Promise<void> {
  let sent = 0;
  const server = await serve(async (name) => {
    if (name.endsWith(".book")) await new Promise(() => {});
    const bytes = await filesIn(site)(name);
    sent += bytes.length;
    return bytes;
  });
  const page = await browser.newPage();
  await page.goto(addressOf(server));
  await page.getByRole("button", { name: "Column 4" }).click();
  await page.locator(".disc").nth(1).waitFor();
  await page.close();
  server.close();
  const gzipped = (name: string): number => gzipSync(readFileSync(join(site, name))).length;
  const all = readdirSync(site).filter((name) => name !== "dropjump.html");
  report("Arrived by the first move and its reply", sent / 1e3, 300, "KB");
  report(
    "The whole site, gzipped",
    all.reduce((sum, name) => sum + gzipped(name), 0) / 1e6,
    3,
    "MB",
  );
  report("dropjump.html, gzipped", gzipped("dropjump.html") / 1e6, 3, "MB");
}

/** The processor time and the private memory of the process that has the page and its worker. */
async function renderer(): Promise<{ milliseconds: number; mebibytes: number }> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  const [busiest] = processInfo
    .filter(({ type }) => type === "renderer")
    .sort((a, b) => b.cpuTime - a.cpuTime);
  const kibibytes = /RssAnon:\s*(\d+)/.exec(
    readFileSync(`/proc/${busiest?.id}/status`, "utf8"),
  )?.[1];
  return {
    milliseconds: (busiest?.cpuTime ?? Number.NaN) * 1000,
    mebibytes: Number(kibibytes) / 1024,
  };
}

async function mostMemoryUntil(page: Page, done: Promise<unknown>): Promise<number> {
  let most = 0;
  do most = Math.max(most, (await renderer()).mebibytes);
  while (await Promise.race([done.then(() => false), page.waitForTimeout(100).then(() => true)]));
  return most;
}

/** Neither of these boards can be solved, so each search fills its table. */
async function measureThinking(): Promise<void> {
  const server = await serve(filesIn(site));
  const page = await browser.newPage({ reducedMotion: "reduce" });
  await page.goto(`${addressOf(server)}?columns=9&rows=7&pos=55&second=perfect`);
  await page.getByText("Your turn as X", { exact: true }).waitFor();
  const tasks = await page.evaluateHandle(() => {
    const durations: number[] = [];
    new PerformanceObserver((list) =>
      durations.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: "longtask" });
    return durations;
  });

  await page.keyboard.press("5");
  const board = await mostMemoryUntil(page, page.locator(".disc").nth(3).waitFor());
  await page.keyboard.press("4");
  await page.waitForTimeout(300);
  const thinking = await renderer();
  await page.keyboard.press("u");
  await page.waitForTimeout(1000);
  const afterUndo = (await renderer()).milliseconds - thinking.milliseconds;

  await page.getByRole("link", { name: "Coin Jump" }).click();
  await page.keyboard.press("n");
  await page.getByLabel("Or any row").fill(`${"X".repeat(14)}____${"O".repeat(14)}`);
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Hint" }).click();
  const row = await mostMemoryUntil(page, page.locator(".advice").getByText("left").waitFor());

  // The browser tells only of tasks over 50 ms.
  report(
    "Longest task of the page, or 0 if under 50 ms",
    Math.max(0, ...(await tasks.jsonValue())),
    100,
    "ms",
  );
  report("Processor time in the second after an undo", afterUndo, 200, "ms");
  report("Private memory of the page's whole process", Math.max(board, row), 128, "MiB");
  await page.close();
  server.close();
}

async function measureSolver(): Promise<void> {
  const all = file
    ? positionsIn(readFileSync(resolve(process.env.INIT_CWD ?? "", file), "utf8"))
    : sample(Number(count), "4-10");
  const task = { columns: 7, rows: 6, positions: all.slice(0, Number(count)), usesBook: false };
  const ratios: number[] = [];
  for (let round = 0; round < 3; round++) {
    const native = solveNatively(task);
    const web = await solveInBrowser(browser, task);
    if (`${native.scores}` !== `${web.scores}`) throw new Error("the scores differ");
    ratios.push(web.seconds / native.seconds);
  }
  report(
    "The solver against native, the median of 3",
    ratios.sort((a, b) => a - b)[1] ?? Number.NaN,
    4,
    "times",
  );
}

await measureSizes();
await measureThinking();
await measureSolver();
await browser.close();
