// A connect4-server of the test's own, which it may kill and start again.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build, site } from "../tools/browser.ts";

export async function withServer(body) {
  const data = mkdtempSync(join(tmpdir(), "dropjump-"));
  let child;
  const server = {
    async start() {
      const port = server.home ? new URL(server.home).port : "0";
      const options = ["--port", port, "--site", site, "--data", data];
      child = spawn(join(build, "bin/connect4-server"), options);
      server.home = `${(await once(child.stdout, "data"))[0]}`.trim();
    },
    signal: (name) => child.kill(name),
    async kill() {
      if (child.kill("SIGKILL")) await once(child, "exit");
    },
    async ask(path, body) {
      const init = body && { method: "POST", body: JSON.stringify(body) };
      return (await fetch(`${server.home}api/games${path}`, init)).json();
    },
  };
  await server.start();
  try {
    await body(server);
  } finally {
    await server.kill();
    rmSync(data, { recursive: true });
  }
}
