// The npm package as its users have it: packed, and installed outside the checkout.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";
import { build, launch, root } from "../tools/browser.ts";
import { WORKER_SOURCE } from "../tools/package.ts";
import { addressOf, filesIn, serve } from "../tools/server.ts";
import { sample } from "../tools/solver.ts";
import { LOST_GAME, PATIENCE } from "./support.js";

const home = mkdtempSync(join(tmpdir(), "dropjump-"));
const NODE = process.env.NODE18 ?? process.execPath;
const POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src";

/** A program that does not end by itself fails here. */
const run = (program, ...args) =>
  execFileSync(program, args, {
    cwd: home,
    env: { ...process.env, XDG_DATA_HOME: home, XDG_STATE_HOME: home },
    encoding: "utf8",
    stdio: "pipe",
    timeout: PATIENCE,
  });
const node = (source, ...options) => run(NODE, ...options, "--input-type=module", "-e", source);
const native = (...args) => run(join(build, "bin/connect4"), ...args);
const from0 = (columns) => columns.map((column) => column - 1);

/** Each runs a function, which is given the package and a value, and gives back its result. */
const PLACES = {
  "in Node": (task, value) =>
    JSON.parse(
      node(`import * as dropjump from "dropjump";
        console.log(JSON.stringify(await (${task})(dropjump, ${JSON.stringify(value)})));`),
    ),
  "bundled in a browser": async (task, value, workers = "blob:") => {
    const head = `<meta http-equiv="Content-Security-Policy" content="${POLICY} ${workers}">`;
    writeFileSync(join(home, "site/index.html"), `${head}<script src="page.js"></script>`);
    const page = await browser.newPage();
    await page.goto(addressOf(server));
    return page
      .evaluate(`(${task})(dropjump, ${JSON.stringify(value)})`)
      .finally(() => page.close());
  },
};

let browser;
let server;

/** Each is a statement, and what its error must say. */
const FAULTS = [
  [(s) => s.score("48"), /^Refusal: .*\b8\b/],
  [(s) => s.score("1111111"), /^Refusal: .*full/],
  [(s) => s.score("44\u00005"), /^Refusal: /],
  [(s) => s.score(4453), /^TypeError: a position is .*not 4453/],
  [(s) => s.score(), /^TypeError: a position is needed/],
  [(s, Board) => s.score(new Board("4", { columns: 8 })), /the board is 8x6, not 7x6/],
  [(s) => s.score("4", AbortSignal.abort()), /options go in an object, as in \{ signal \}/],
  [(s) => s.score("4", { signal: new AbortController() }), /must be an AbortSignal/],
  [(s, Board) => s.review(new Board("4453").toText("grid")), /no order of moves/],
  [
    (_, Board) => new Board("4", { layout: "left" }),
    /one of any, top, bottom, columns, columns-top, not/,
  ],
  [(s) => s.move("1212121"), /^Refusal: .*over/],
  [(s) => s.move("1212121", { level: "random" }), /^Refusal: .*over/],
  [(s) => s.move("4", { level: "human" }), /one of beginner, .* random, not "human"/],
  [(s) => s.move("4", { levle: "easy" }), /no option "levle", only signal, level, seed/],
  [(s) => s.move("4", "easy"), /options go in an object/],
  [(s) => s.move("4", { seed: -1 }), /a seed is .*not -1/],
  [(s) => s.move("4", { seed: 0.5 }), /a seed is .*not 0.5/],
  [(_, Board) => new Board([3, 7]), /cannot play column 7 \(from 0\) in "4"/],
  [(_, Board) => new Board().play(2 ** 32 + 3), /^TypeError: a column must be/],
  [(_, Board) => new Board().play("3"), /^TypeError: a column must be .*not "3"/],
  [(_, Board) => new Board().undo(), /^Refusal: .*(undo|take back)/],
  [(_, Board) => new Board().cell(7, 0), /\[7, 0\] is off a board of 7x6/],
  [(_, Board) => new Board("4", { format: "pgn" }), /format must be one of moves, /],
  [(_, Board) => new Board("", { columns: 20 }), /^Refusal: .*4 to 16/],
  [(_, Board) => new Board("", { columns: 3 }), /^Refusal: .*columns/],
];

describe("The package", () => {
  before(async () => {
    const file = run("npm", "pack", "--silent", join(root, "js")).trim();
    writeFileSync(join(home, "package.json"), '{ "type": "module" }');
    run("npm", "install", "--offline", "--no-audit", "--no-fund", `./${file}`);
    const contents = 'import * as dropjump from "dropjump"; window.dropjump = dropjump;';
    const outfile = join(home, "site/page.js");
    buildSync({ stdin: { contents, resolveDir: home }, bundle: true, minify: true, outfile });
    server = await serve(filesIn(join(home, "site")));
    browser = await launch();
  });
  after(async () => {
    server?.close();
    await browser?.close();
    rmSync(home, { recursive: true });
  });

  it("is tested in Node 18", (t) => {
    if (!process.env.NODE18 && !/^v18\./.test(process.version)) t.skip("set NODE18 to its path");
    else assert.match(run(NODE, "--version"), /^v18\./);
  });

  it("comes alone, runs nothing as it is installed, and has the programs' version", () => {
    const installed = readdirSync(join(home, "node_modules")).filter((name) => name[0] !== ".");
    assert.deepEqual(installed, ["dropjump"]);
    const { packages } = JSON.parse(readFileSync(join(home, "package-lock.json")));
    const { version, hasInstallScript } = packages["node_modules/dropjump"];
    assert.ok(!hasInstallScript);
    assert.ok(native("--version").split(/\s/).includes(version));
  });

  const exampleOf = (page) => /```js\n(.*?)```/s.exec(readFileSync(join(root, page), "utf8"))[1];

  it("runs the docs' examples", () => {
    assert.match(node(exampleOf("README.md")), /^-18 .*fork/);
    const example = exampleOf("js/README.md");
    const checked = example.replace(/^(await .*); +\/\/ (.*)/gm, "assert.deepEqual($1, $2);");
    assert.notEqual(checked, example);
    node(`import assert from "node:assert/strict"; ${checked}`);
  });

  it("has types", () => {
    const wrong = '// @ts-expect-error\nsolver.move("4", { level: "harder" });';
    writeFileSync(join(home, "use.ts"), `${exampleOf("README.md")}\n${wrong}`);
    const options =
      "--noEmit --strict --skipDefaultLibCheck --module nodenext --target es2022 use.ts";
    run(join(root, "web/node_modules/.bin/tsc"), ...options.split(" "));
  });

  for (const [place, within] of Object.entries(PLACES)) {
    it(`answers as the command line does, ${place}`, async () => {
      const task = { positions: ["", "444444", ...sample(30, "2-30")], game: LOST_GAME };
      const small = sample(10, "4-12", 5, 4);
      const got = await within(
        async ({ Board, createSolver }, { positions, small, game }) => {
          const [solver, other] = [
            await createSolver(),
            await createSolver({ columns: 5, rows: 4 }),
          ];
          const both = (solver) => (position) =>
            Promise.all([solver.score(position), solver.columnScores(position)]);
          const played = new Board();
          while (!played.isOver) played.play(await solver.move(played, { level: "easy", seed: 5 }));
          return {
            scores: await Promise.all([...positions.map(both(solver)), ...small.map(both(other))]),
            played: `${played}`,
            reason: await solver.explain("4455"),
            review: await solver.review(game),
          };
        },
        { ...task, small },
      );

      const solve = (...args) =>
        native("solve", "--each-move", "--json", ...args)
          .trim()
          .split("\n")
          .map((line) => JSON.parse(line))
          .map(({ score, scores }) => [score, scores]);
      assert.deepEqual(got.scores, [
        ...solve(...task.positions.map((position) => position || "start")),
        ...solve("--columns", "5", "--rows", "4", ...small),
      ]);
      const game = native("--first", "easy", "--second", "easy", "--seed", "5");
      assert.match(game, RegExp(`\\b${got.played}\\b`));

      const analysis = JSON.parse(native("analyze", "--json", "4455"));
      const { best, ending, score } = got.reason;
      assert.deepEqual([best, ending, score], [[2, 5], "fork", 18]);
      assert.deepEqual([got.reason.why, got.reason.line], [analysis.why, from0(analysis.line)]);
      assert.deepEqual(got.reason.cells.flat(), [1, 0, 5, 0]);

      const review = JSON.parse(native("review", "--json", LOST_GAME));
      assert.deepEqual(
        got.review.plies.map((ply) => [ply.column, ply.verdict, ply.best, ply.bestScore, ply.why]),
        review.plies.map((ply) => [
          ply.column - 1,
          ply.verdict,
          from0(ply.best),
          ply.best_score,
          ply.why ?? null,
        ]),
      );
      const reasons = [got.reason, ...got.review.plies];
      assert.deepEqual(
        reasons.map(({ basis, keyCells }) => [basis, keyCells]),
        [analysis, ...review.plies].map((it) => [it.basis ?? null, it.key_cells?.map(from0) ?? []]),
      );
      assert.ok(reasons.some(({ keyCells }) => keyCells.length > 0));
      assert.equal(got.review.turningPoint, review.turning_point - 1);
      assert.deepEqual(Object.values(got.review.lesson), from0(Object.values(review.lesson)));
    });

    it(`has boards, ${place}`, async () => {
      const got = await within(({ Board }) => {
        const board = new Board([3, 3, 4, 2]);
        const copy = new Board(board);
        copy.undo();
        const [won, wide] = [new Board("1212121"), new Board([11], { columns: 12 })];
        return [
          [`${board}`, board.turn, board.cell(3, 1), board.cell(0, 0), board.result],
          [copy.moves, new Board(board.toText("grid")).toText("fen") === board.toText("fen")],
          [won.result, won.isOver, won.legalMoves, new Board("111111").legalMoves],
          [`${wide}`, `${new Board("3342", { format: "moves0" })}`, `${new Board()}`],
        ];
      });
      assert.deepEqual(got, [
        ["4453", "X", "O", null, "unfinished"],
        [[3, 3, 4], true],
        ["X wins", true, [], [1, 2, 3, 4, 5, 6]],
        ["c", "4453", ""],
      ]);
    });

    it(`names the cause of each fault and goes on, ${place}`, async () => {
      const got = await within(`async ({ Board, createSolver }) => {
        const solver = await createSolver();
        const faults = [${FAULTS.map(([fault]) => fault)}];
        const said = faults.map(async (fault) => fault(solver, Board));
        return Promise.all([...said, solver.score("4453")].map((each) => each.catch(String)));
      }`);
      for (const [i, [fault, cause]] of FAULTS.entries())
        assert.match(`${got[i]}`, cause, `${fault}: ${got[i]}`);
      assert.equal(got.at(-1), -2);
    });

    it(`leaves its caller free while it searches, and can be stopped, ${place}`, async () => {
      const got = await within(async ({ createSolver }) => {
        const solver = await createSolver({ columns: 10, rows: 9 });
        const outcome = (promise) => promise.catch((error) => error.message);
        await solver.score("121212");
        // These would take years.
        const [running, waiting] = [new AbortController(), new AbortController()];
        const outcomes = [running, waiting].map(({ signal }) => solver.score("", { signal }));
        outcomes.push(solver.score("", { signal: AbortSignal.abort(new Error("early")) }));
        const next = Promise.all([...outcomes, solver.score("121212")].map(outcome));
        for (let i = 0; i < 20; i++) await new Promise((resume) => setTimeout(resume, 10));
        waiting.abort(new Error("waiting"));
        running.abort(new Error("running"));
        const said = await next;
        const open = solver.score("");
        solver.close();
        return [...said, ...(await Promise.all([open, solver.score("121212")].map(outcome)))];
      });
      const closed = "the solver is closed";
      assert.deepEqual(got, ["running", "waiting", "early", 42, closed, closed]);
    });
  }

  it("says why if a page forbids its worker", async () => {
    const task = async ({ createSolver }) => (await createSolver()).score("4").catch(String);
    assert.match(await PLACES["bundled in a browser"](task, null, "'none'"), /worker-src blob:/);
  });

  it("piles up no messages during a search that cannot pause", async () => {
    const [reports, unread] = [[], []];
    const self = { postMessage: (report) => reports.push(report) };
    class MessageChannel {
      port1 = {};
      port2 = { postMessage: (message) => unread.push(message) };
    }
    const scope = { self, MessageChannel, TextDecoder, TextEncoder, Uint8Array, performance };
    const WebAssembly = { instantiate: globalThis.WebAssembly.instantiate };
    runInNewContext(JSON.parse(WORKER_SOURCE), { ...scope, WebAssembly });
    const wasm = readFileSync(join(build, "wasm/bin/dropjump.wasm"));
    const question = { what: "score", columns: 5, rows: 5, moves: "" };
    await self.onmessage({ data: { question, module: new globalThis.WebAssembly.Module(wasm) } });
    assert.deepEqual([reports[0], reports.at(-1).json.trim(), unread], ["alive", "0", []]);
  });

  it("lets Node end after an abort, and frees the workers of solvers that are forgotten", () => {
    const source = `import { createSolver } from "dropjump";
      const workers = new Set();
      process.on("worker", (worker) => workers.add(worker.on("exit", () => workers.delete(worker))));
      const forget = async () => (await createSolver()).score("4453");
      let score;
      forget().then((found) => { score = found; });
      while (!score || workers.size > 0)
        await new Promise((resume) => setTimeout(resume, 10)).then(() => gc());
      const solver = await createSolver({ columns: 10, rows: 9 });
      const stopped = solver.score("", { signal: AbortSignal.timeout(300) }).catch(({ name }) => name);
      console.log(score, await stopped);`;
    assert.equal(node(source, "--expose-gc"), "-2 TimeoutError\n");
  });
});
