// What web/tools/package.ts puts into the package. They are scripts, so any bundler finds them.

declare module "#wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "#book" {
  const bytes: Uint8Array;
  export default bytes;
}

/** thread.ts, or for Node thread-node.ts. */
declare module "#thread" {
  export const startThread: import("./searcher.ts").StartThread;
}

/** worker.ts, bundled. It is a string, so that starting it needs no file and no network. */
declare const WORKER_SOURCE: string;
