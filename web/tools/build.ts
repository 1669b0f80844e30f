// Bundles the site around dropjump.wasm and the book: once as files, and once as dropjump.html.
// Then builds the npm package from the same two.
// Usage: build.ts WASM FOLDER
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { type BuildOptions, build } from "esbuild";
import { buildPackage, TARGET, WORKER_SOURCE } from "./package.ts";

type Files = Map<string, Buffer>;

const [wasm = "", folder = ""] = process.argv.slice(2).map((path) => resolve(path));
const web = fileURLToPath(new URL("..", import.meta.url));
const book = join(web, "../data/7x6.book");

// Many hosts do not compress WebAssembly, so the page unpacks it itself.
const packed = wasm.replace(/wasm$/, "bin");
writeFileSync(packed, gzipSync(readFileSync(wasm), { level: 9 }));

const hashOf = (contents: string | Buffer): string =>
  createHash("sha256").update(contents).digest("base64");

async function bundle(entry: string, options: BuildOptions = {}): Promise<Files> {
  const { outputFiles = [] } = await build({
    absWorkingDir: web,
    entryPoints: [`src/${entry}`],
    outdir: folder,
    bundle: true,
    minify: true,
    write: false,
    target: TARGET,
    ...options,
  });
  return new Map(outputFiles.map(({ path, contents }) => [basename(path), Buffer.from(contents)]));
}

function find(files: Files, ending: string): { name: string; text: string } {
  const [name, bytes] = [...files].find(([each]) => each.endsWith(ending)) ?? [];
  if (!name || !bytes) throw new Error(`the bundle has no ${ending} file`);
  return { name, text: bytes.toString() };
}

function bundlePage(isSingleFile: boolean): Promise<Files> {
  const loader = isSingleFile ? "dataurl" : "file";
  return bundle("main.tsx", {
    entryNames: "dropjump-[hash]",
    alias: { "dropjump.wasm": packed, "7x6.book": book },
    loader: { ".bin": loader, ".book": loader },
    define: {
      WORKER_SOURCE,
      IS_SINGLE_FILE: `${isSingleFile}`,
      BOOK_INTEGRITY: JSON.stringify(isSingleFile ? "" : `sha256-${hashOf(readFileSync(book))}`),
    },
  });
}

function page(
  allowed: Record<"script" | "style" | "connect" | "worker", string>,
  head: string,
): string {
  const policy = [
    "default-src 'none'",
    `script-src ${allowed.script} 'wasm-unsafe-eval'`,
    `style-src ${allowed.style}`,
    `connect-src ${allowed.connect}`,
    `worker-src ${allowed.worker}`,
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return readFileSync(join(web, "src/index.html"), "utf8")
    .replace("@POLICY@", policy.join("; "))
    .replace("<!-- @FILES@ -->", () => head);
}

async function singleFile(): Promise<string> {
  const files = await bundlePage(true);
  const [script, style] = [find(files, ".js").text, find(files, ".css").text];
  return page(
    {
      script: `'sha256-${hashOf(script)}'`,
      style: `'sha256-${hashOf(style)}'`,
      connect: "data:",
      worker: "blob:",
    },
    `<style>${style}</style>\n<script type="module">${script}</script>`,
  );
}

async function site(): Promise<Files> {
  const files = await bundlePage(false);
  const index = page(
    { script: "'self'", style: "'self'", connect: "'self'", worker: "'self' blob:" },
    `<link rel="stylesheet" href="${find(files, ".css").name}" />
    <link rel="preload" as="fetch" crossorigin href="${find(files, ".bin").name}" />
    <script defer src="${find(files, ".js").name}"></script>`,
  );
  const define = {
    FILES: JSON.stringify([...files.keys()]),
    RELEASE: JSON.stringify(hashOf(index)),
  };
  return new Map([
    ...files,
    ["index.html", Buffer.from(index)],
    ["server.json", Buffer.from('{"live":false}')], // connect4-server answers for itself
    ...(await bundle("service-worker.ts", { define })),
  ]);
}

const files = (await site()).set("dropjump.html", Buffer.from(await singleFile()));
mkdirSync(folder, { recursive: true });
for (const old of readdirSync(folder))
  if (/^(dropjump|7x6)-/.test(old) && !files.has(old)) rmSync(join(folder, old));
for (const [name, bytes] of files) writeFileSync(join(folder, name), bytes);
await buildPackage(wasm, book);
