// Games in and out: links, pasted text and files.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../library/calls.ts";
import { Refusal } from "../library/instance.ts";
import { gameOfText } from "../state/links.ts";
import { addressOf, enter, go, place, placeOf, review } from "../state/place.ts";
import { Button, Dialog, Fault } from "./controls.tsx";
import { attempt, warn } from "./notices.ts";

/** The save of the longest game of Coin Jump has about 10 MB. */
const LARGEST_TEXT = 12 << 20;
type Say = (reason: string) => void;

const warnOfText: Say = (reason) => warn(`That cannot be opened: ${reason}.`);

function open(text: string): true {
  if (text.length > LARGEST_TEXT) throw new Refusal("it is too large to be a game");
  if (!text.trim()) throw new Refusal("it is empty");
  const search = /^\s*(?:https?|file):[^\s?]*(\?[^\s#]*)\S*\s*$/.exec(text)?.[1];
  if (search) enter(placeOf(search));
  else {
    const game = gameOfText(text, place.get().game);
    if (game.kind === "connect4" && place.get().view === "review") review(game);
    else go(game.kind, game);
  }
  return true;
}

/** Opens a link, a save or a position, or says why not and leaves all as it was. */
export function openText(text: string, say = warnOfText): boolean {
  return attempt(() => open(text), say) ?? false;
}

export async function openFile(file: File, say = warnOfText): Promise<boolean> {
  const buffer = await file
    .slice(0, 2 * LARGEST_TEXT + 4)
    .arrayBuffer()
    .catch(() => say("the file cannot be read"));
  if (!buffer) return false;
  const mark = new Uint8Array(buffer).subarray(0, 2).join();
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[mark] ?? "utf-8";
  return openText(new TextDecoder(encoding).decode(buffer), say);
}

export function saveFile(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function OpenDialog({ onClose }: { onClose(): void }): JSX.Element {
  const [text, setText] = useState("");
  const [fault, setFault] = useState("");
  const isRow = place.get().game?.kind === "coinjump";
  const choose = async ({
    currentTarget: input,
  }: JSX.TargetedEvent<HTMLInputElement>): Promise<void> => {
    const file = input.files?.[0];
    if (file && (await openFile(file, setFault))) onClose();
    input.value = "";
  };
  return (
    <Dialog
      title="Open a game"
      onClose={onClose}
      onSubmit={() => openText(text, setFault) && onClose()}
    >
      <label class="field">
        <span>
          {isRow ? "A row, a link or a save" : "Moves, a board in any notation, a link or a save"}
        </span>
        <textarea
          rows={7}
          spellcheck={false}
          placeholder={isRow ? "XXO_OX" : "4453"}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <Fault reason={fault} />
      <div class="buttons">
        <label class="button plain">
          <input class="unseen" type="file" onChange={choose} />
          Choose a file
        </label>
        <Button look="primary" label="Open" />
      </div>
    </Dialog>
  );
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

function ShareDialog({ game, onClose }: { game: Game | undefined; onClose(): void }): JSX.Element {
  const isForTwo = game?.kind === "connect4" && !game.person && !game.over;
  return (
    <Dialog title="Share" onClose={onClose}>
      <LinkField address={addressOf(place.get())} />
      {isForTwo && <p class="note">A friend can open it, make a move, and send their link back.</p>}
      {game && (
        <>
          <Button
            icon="download"
            label="Save as a file"
            onClick={() => saveFile(`${game.kind}.save`, game.save)}
          />
          <p class="note">
            It opens here, and at a terminal with{" "}
            <code>{`${game.kind} --load ${game.kind}.save`}</code>
          </p>
        </>
      )}
    </Dialog>
  );
}

export function OpenButton(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button look="quiet" icon="open" label="Open" hotkey="o" onClick={() => setOpen(true)} />
      {isOpen && <OpenDialog onClose={() => setOpen(false)} />}
    </>
  );
}

export function ShareButton({ game }: { game?: Game }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button look="quiet" icon="share" label="Share" hotkey="s" onClick={() => setOpen(true)} />
      {isOpen && <ShareDialog game={game} onClose={() => setOpen(false)} />}
    </>
  );
}
