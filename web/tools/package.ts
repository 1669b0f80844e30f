// Builds the npm package into js/dist: a module for Node, one for browsers, and their types.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, buildSync } from "esbuild";
import ts from "typescript";

const js = fileURLToPath(new URL("../../js", import.meta.url));
const [index, outdir] = [join(js, "src/index.ts"), join(js, "dist")];

export const TARGET = ["chrome105", "firefox113", "safari16.4", "node18"];

export const WORKER_SOURCE = JSON.stringify(
  buildSync({
    entryPoints: [join(js, "src/worker.ts")],
    bundle: true,
    minify: true,
    write: false,
    target: TARGET,
  }).outputFiles[0]?.text,
);

/** `npm run check` checks the types, so this only writes them. A user's tsc expects ".js". */
function writeTypes(): void {
  ts.createProgram([index], {
    declaration: true,
    emitDeclarationOnly: true,
    strict: true,
    noCheck: true,
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.Preserve,
    types: [],
    outDir: outdir,
  }).emit(undefined, (name, text) => ts.sys.writeFile(name, text.replaceAll('.ts"', '.js"')));
}

export async function buildPackage(wasm: string, book: string): Promise<void> {
  rmSync(outdir, { recursive: true, force: true });
  for (const [name, thread] of Object.entries({ node: "thread-node.ts", browser: "thread.ts" })) {
    const files: Record<string, string> = { wasm, book, thread: join(js, "src", thread) };
    // As both are built for no platform, they share the file that holds the book.
    await build({
      absWorkingDir: js,
      entryPoints: { [name]: index },
      outdir,
      bundle: true,
      splitting: true,
      platform: "neutral",
      target: TARGET,
      external: ["node:*"],
      loader: { ".wasm": "binary", ".book": "binary" },
      define: { WORKER_SOURCE },
      plugins: [
        {
          name: "assets",
          setup: ({ onResolve }) =>
            onResolve({ filter: /^#/ }, ({ path }) => ({ path: files[path.slice(1)] ?? path })),
        },
      ],
    });
  }
  writeTypes();
}
