// The main paths in Firefox and WebKit, which Playwright drives only in builds of its own.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { site } from "../tools/browser.ts";
import { addressOf, filesIn, serve } from "../tools/server.ts";
import { withServer } from "./live-support.js";
import { PATIENCE } from "./support.js";

const ENTER = "\uE007";

async function eventually(task) {
  for (const end = Date.now() + PATIENCE; ; await sleep(100))
    try {
      return await task();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
}

// Each starts a browser, and gives a function that sends it a command of WebDriver. A command has
// one name in Firefox's Marionette, and another over HTTP.
const ENGINES = {
  async Firefox(start, home) {
    writeFileSync(join(home, "user.js"), 'user_pref("marionette.port", 0);');
    await start("firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", home);
    const socket = await eventually(async () => {
      const opened = connect(Number(readFileSync(join(home, "MarionetteActivePort"))), "127.0.0.1");
      await once(opened, "data");
      return opened.on("error", () => {});
    });
    const chunks = socket[Symbol.asyncIterator]();
    async function send([name], body = {}) {
      const message = JSON.stringify([0, 0, `WebDriver:${name}`, body]);
      socket.write(`${Buffer.byteLength(message)}:${message}`);
      let reply = Buffer.alloc(0);
      while (!(reply.length > reply.indexOf(":") + Number.parseInt(reply, 10)))
        reply = Buffer.concat([reply, (await chunks.next()).value]);
      const [, , error, result] = JSON.parse(reply.subarray(reply.indexOf(":") + 1));
      if (error) throw new Error(error.message);
      return result?.value;
    }
    await send(["NewSession"]);
    return send;
  },

  async WebKit(start) {
    const probe = createServer().listen(0, "127.0.0.1");
    await once(probe, "listening");
    const { port } = probe.address();
    probe.close();
    await start("xvfb-run", "--auto-servernum", "WebKitWebDriver", `--port=${port}`);
    async function post(path, body = {}) {
      const request = { method: "POST", body: JSON.stringify(body) };
      const { value } = await (await fetch(`http://127.0.0.1:${port}/${path}`, request)).json();
      if (value?.error) throw new Error(value.message);
      return value;
    }
    const { sessionId } = await eventually(() => post("session", { capabilities: {} }));
    return ([, path], body) => post(`session/${sessionId}/${path}`, body);
  },
};

async function mainPaths(send, home) {
  const run = (script) => send(["ExecuteScript", "execute/sync"], { script, args: [] });
  const sees = (pattern) =>
    eventually(async () => assert.match(await run("return document.body.textContent"), pattern));
  async function open(address, pattern) {
    await send(["Navigate", "url"], { url: home + address });
    await sees(pattern);
  }
  async function type(keys, pattern) {
    const actions = [...keys].flatMap((value) =>
      ["keyDown", "keyUp"].map((type) => ({ type, value })),
    );
    await send(["PerformActions", "actions"], { actions: [{ type: "key", id: "keys", actions }] });
    await sees(pattern);
  }

  await open("?pos=4455&second=easy", /Your turn as X/);
  await type("3", /O \(easy\) drops/);
  await type("i", /Best: column \d \(X wins in 1 move\)/);
  await send(["Refresh", "refresh"]);
  await sees(/Best: column \d/);
  await type("v", /Variations/);
  await send(["Back", "back"]);
  await sees(/Your turn as X/);
  await open("?view=review&pos=4455336", /Move 4: blunder.*\(a fork\)/);
  await open("?columns=10&rows=9&second=perfect&pos=55", /Your turn as X/);
  await type("5", /is thinking/);
  await type("u", /Best guess/);
  await open("?view=puzzles&theme=fork&difficulty=900&seed=1", /You are X/);
  await open("?view=coinjump", /Pick a coin/);
  await type("13420132", /Solved in 8 moves.*shortest possible/);
  await open("?view=lesson", /Whose work/);
  await run("document.querySelector('form').requestSubmit()");
  await sees(/Your prediction/);
  await run("document.querySelector('input').focus()");
  await type(`3${ENTER}`, /Restart/);
  await type("021", /as you predicted/);
  await open("?view=games", /Solved in 8 moves.*You v Easy/);

  await withServer(async (server) => {
    const { id, token } = await server.ask("", { name: "Ann", first: false });
    await send(["Navigate", "url"], { url: `${server.home}?game=${id}` });
    await sees(/Ann invites you/);
    await run("document.querySelector('form').requestSubmit()");
    await sees(/Your turn as X/);
    await type("4", /Ann \(O\) to move/);
    await server.kill();
    await sees(/Reconnecting/);
    await server.start();
    await server.ask(`/${id}/actions`, { token, action: "5", ply: 1 });
    await sees(/O drops a disc in column 5/);
  });
}

for (const [name, launch] of Object.entries(ENGINES))
  it(`the main paths work in ${name}`, { timeout: 10 * PATIENCE }, async () => {
    const server = await serve(filesIn(site));
    const home = mkdtempSync(join(tmpdir(), "dropjump-"));
    let child;
    const start = (command, ...args) => {
      const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home };
      child = spawn(command, args, { env, stdio: "ignore", detached: true });
      return once(child, "spawn");
    };
    try {
      await mainPaths(await launch(start, home), addressOf(server));
    } finally {
      if (child?.pid && child.exitCode === null) {
        process.kill(-child.pid);
        await once(child, "exit");
      }
      server.close();
      server.closeAllConnections();
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    }
  });
