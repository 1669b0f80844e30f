// Chromium and the built site, for the tests, the benchmark and the screenshot.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Browser, chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const build = process.env.DROPJUMP_BUILD ?? join(root, "build");
export const site = join(build, "web");

/** It is $CHROMIUM, or else from the PATH. The shell without windows takes half the time. */
export function launch(): Promise<Browser> {
  const onPath = ["chromium-headless-shell", "chromium"].flatMap((name) =>
    (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("install chromium, or set CHROMIUM to its path");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
