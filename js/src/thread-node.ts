// Starts worker.ts in Node.
import { Worker } from "node:worker_threads";
import type { StartThread } from "./searcher.ts";

export const startThread: StartThread = (onReport) => {
  const source = `const self = require("node:worker_threads").parentPort; ${WORKER_SOURCE}`;
  // The program's own options, such as --input-type, are not for this script.
  const worker = new Worker(source, { eval: true, execArgv: [] });
  worker.on("message", onReport).on("error", onReport);
  worker.unref(); // While it has work, the searcher's deadline keeps Node running.
  return worker;
};
