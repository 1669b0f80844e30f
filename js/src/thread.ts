// Starts worker.ts in a browser.
import type { StartThread } from "./searcher.ts";

let url: string | undefined;

export const startThread: StartThread = (onReport) => {
  url ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  const worker = new Worker(url);
  worker.onmessage = ({ data }) => onReport(data);
  worker.onerror = ({ message }) =>
    onReport(new Error(message || "it cannot start; the page must allow worker-src blob:"));
  return worker;
};
