// The same positions put to the site's solver in Chromium, and to the native program.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import type { Browser } from "playwright-core";
import type { Searches } from "../../js/src/searches.ts";
import { build, root } from "./browser.ts";

export interface Task {
  columns: number;
  rows: number;
  positions: string[];
  usesBook: boolean;
}

export interface Solved {
  scores: number[];
  seconds: number;
}

/** On one thread, and with as large a table as the worker has. */
export function solveNatively({ columns, rows, positions, usesBook }: Task): Solved {
  const options = `--columns ${columns} --rows ${rows} --threads 1 --memory 32${usesBook ? "" : " --no-book"}`;
  const started = performance.now();
  const output = execFileSync(join(build, "bin/connect4"), ["solve", ...options.split(" ")], {
    input: positions.join("\n"),
    encoding: "utf8",
  });
  const scores = output
    .trim()
    .split("\n")
    .map((line) => Number(line.split(" ")[1]));
  return { scores, seconds: (performance.now() - started) / 1000 };
}

export async function solveInBrowser(browser: Browser, task: Task): Promise<Solved> {
  const entryPoints = [join(root, "js/src/searches.ts")];
  const source =
    buildSync({ entryPoints, bundle: true, write: false, globalName: "library" }).outputFiles[0]
      ?.text ?? "";
  const files = [join(build, "wasm/bin/dropjump.wasm"), join(root, "data/7x6.book")].map((path) =>
    readFileSync(path, "base64"),
  );
  const page = await browser.newPage();
  await page.addScriptTag({ content: source });
  const solved = await page.evaluate(
    async ({ columns, rows, positions, usesBook, files }) => {
      const [wasm = new Uint8Array(), book] = files.map((file) =>
        Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0)),
      );
      const { library } = window as unknown as { library: { Searches: typeof Searches } };
      const started = performance.now();
      const solver = await library.Searches.load(await WebAssembly.compile(wasm));
      if (usesBook && book) solver.openBook(book);
      const scores: number[] = [];
      for (const moves of positions) {
        const answer = await solver.answer({ what: "score", columns, rows, moves });
        scores.push(Number(answer && "json" in answer && answer.json));
      }
      return { scores, seconds: (performance.now() - started) / 1000 };
    },
    { ...task, files },
  );
  await page.close();
  return solved;
}

/** Seeded positions, whose number of moves is in a range such as "4-12". */
export function sample(count: number, plies: string, columns = 7, rows = 6): string[] {
  const options = `--count ${count} --plies ${plies} --columns ${columns} --rows ${rows} --seed 1`;
  const output = execFileSync(join(build, "bin/connect4"), ["sample", ...options.split(" ")], {
    encoding: "utf8",
  });
  return positionsIn(output);
}

export function positionsIn(text: string): string[] {
  return text.match(/^[1-9a-g]+/gm) ?? [];
}
