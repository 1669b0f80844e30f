// Starts the page: first what a move needs, then the book, and last the copy for use offline.
import { render } from "preact";
import { App } from "./App.tsx";
import { fetchBook, loadLibrary } from "./state/engine.ts";
import { migrate } from "./state/migration.ts";
import { followHistory, place, takeUpBook } from "./state/place.ts";
import { loadPreferences } from "./state/preferences.ts";
import { openStorage } from "./state/storage.ts";
import { isTyping, listenToHands } from "./ui/keys.ts";
import { notify } from "./ui/notices.ts";
import { openFile, openText } from "./ui/open.tsx";
import "./styles/index.css";

function listen(): void {
  const mayOpen = (event: Event): boolean => !isTyping(event) && place.get().fields.class !== "on";
  listenToHands();
  document.addEventListener(
    "paste",
    (event) => mayOpen(event) && openText(event.clipboardData?.getData("text") ?? ""),
  );
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (file) event.preventDefault();
    if (file && mayOpen(event)) void openFile(file);
  });
}

/** It listens from the first, since a browser may find a new release before the page has started. */
async function keepOffline(started: Promise<void>): Promise<void> {
  const workers = navigator.serviceWorker;
  let release = workers.controller;
  workers.oncontrollerchange = () => {
    const action = { label: "Reload", run: () => location.reload() };
    if (release) notify({ text: "A new release is ready. Your games stay.", stays: true, action });
    release = workers.controller;
  };
  await started;
  await (await workers.register("service-worker.js")).update();
}

async function start(): Promise<void> {
  try {
    await loadLibrary();
  } catch (error) {
    const cause = error instanceof Error ? error.message : error;
    document.querySelector(".loading")?.replaceChildren(`Dropjump could not start: ${cause}.`);
    return;
  }
  openStorage(history.state?.unstored ?? []);
  migrate();
  loadPreferences();
  followHistory();
  document.body.replaceChildren();
  render(<App />, document.body);
  listen();
  await fetchBook();
  takeUpBook();
}

const started = start();
// Without HTTPS, or with storage blocked, the site works all the same, but only online.
if (!IS_SINGLE_FILE) keepOffline(started).catch(() => {});
