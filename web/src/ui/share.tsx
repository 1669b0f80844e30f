// Games on their way out, as links and as files.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { act, addressOf, linkOf, place, view } from "../state/place.ts";
import { Button, Dialog } from "./controls.tsx";

export function saveFile(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function LinkField({ address }: { address: string }): JSX.Element {
  const [copied, setCopied] = useState("");
  const copy = async (): Promise<void> => {
    document.querySelector<HTMLInputElement>("input[readonly]")?.select();
    // The clipboard is not to be had on a page without HTTPS, and then the older way serves.
    const done = await navigator.clipboard?.writeText(address).then(
      () => true,
      () => false,
    );
    if (done || document.execCommand("copy")) setCopied(address);
  };
  return (
    <>
      <div class="line">
        <label class="field">
          <span>Link</span>
          <input readOnly value={address} onFocus={(event) => event.currentTarget.select()} />
        </label>
        <Button look="primary" label={copied === address ? "Copied" : "Copy"} onClick={copy} />
      </div>
      {location.protocol === "file:" && (
        <p class="note">
          This page is a file. Someone who has their own copy can paste the link into it.
        </p>
      )}
    </>
  );
}

function ShareDialog({ onClose }: { onClose(): void }): JSX.Element {
  const shown = view.use();
  const game = shown?.kind === "coinjump" ? "coinjump" : "connect4";
  const { first, second } = shown?.settings ?? {};
  const isForTwo = shown?.kind === "connect4" && first === second && shown.to_move;
  return (
    <Dialog title="Share" onClose={onClose}>
      <LinkField address={addressOf(linkOf(place.get()))} />
      {isForTwo && <p class="note">A friend can open it, make a move, and send their link back.</p>}
      {shown?.kind !== "puzzles" && shown?.kind !== "learn" && (
        <>
          <Button
            icon="download"
            label="Save as a file"
            onClick={() => saveFile(`${game}.save`, place.get().session?.export() ?? "")}
          />
          <p class="note">
            It opens here, and at a terminal with <code>{`${game} --load ${game}.save`}</code>
          </p>
        </>
      )}
    </Dialog>
  );
}

/** Whoever shares a move that can be sent is playing by link from then on. */
export function ShareButton(button: { look?: "primary"; label?: string }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const open = (): void => {
    if (view.get()?.actions.includes("send")) act("send");
    setOpen(true);
  };
  return (
    <>
      <Button look="quiet" icon="share" label="Share" hotkey="s" {...button} onClick={open} />
      {isOpen && <ShareDialog onClose={() => setOpen(false)} />}
    </>
  );
}
