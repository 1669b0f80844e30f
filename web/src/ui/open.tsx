// Games on their way in: links, saves and positions, pasted or in files.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Refusal } from "../library/library.ts";
import type { Fields } from "../library/types.ts";
import { about, library } from "../state/engine.ts";
import { fieldsOf, go, namesGame, view } from "../state/place.ts";
import { Button, Dialog, Fault, Select, TextField } from "./controls.tsx";
import { attempt, dismiss, type Notice, notify } from "./notices.ts";

/** The save of the longest game of Coin Jump has about 10 MB. */
const LARGEST_TEXT = 12 << 20;
const LONGEST_MESSAGE = 20_000;
type Say = (reason: string) => void;

/** Too short for any board. */
const SHORT_ROW = /^[XO_.]{3,15}$/i;

let remark: Notice | undefined;

/** What is said of a text lasts until the next one. */
function remarkOn(text: string): void {
  if (remark) dismiss(remark);
  remark = text ? { text, stays: true } : undefined;
  if (remark) notify(remark);
}

const ignore: Say = () => {};
const warnOfText: Say = (reason) => remarkOn(`That cannot be opened: ${reason}.`);

/** In a review, another game of Connect Four is reviewed too. */
function openGame(link: Fields): true {
  const reviews = view.get()?.kind === "review";
  return (reviews && attempt(() => go({ ...link, view: "review" }), ignore)) || go(link);
}

function openPosition(text: string, how: Fields): true {
  const shown = view.get();
  const size = shown && "discs" in shown ? shown : { columns: 7, rows: 6 };
  const { columns, rows, moves, has_order } = library.readPosition(
    text,
    size.columns,
    size.rows,
    how,
  );
  if (moves && !has_order) remarkOn("A board has no order of moves: this is one that reaches it.");
  // A board does not say in what order its discs fell, so there are no moves to take back.
  const name = has_order || !moves ? "pos" : "position";
  return openGame({ columns: `${columns}`, rows: `${rows}`, [name]: moves });
}

/** A row may end in _ and a move in *, so a chat's emphasis is dropped only where it was opened. */
function withoutClosing(query: string, before: string): string {
  const trim = (text: string): string => text.replace(/[.,;:!?)'…。、！]{1,6}$/, "");
  const [, marks = ""] = /(?<![^\s(“"])([*_~]{1,3})(?!\s)(?:[^*_~\n]*\s)?\S*$/.exec(before) ?? [];
  const closing = [...marks].reverse().join("");
  const bare = trim(query.replaceAll("&amp;", "&"));
  return closing && bare.endsWith(closing) ? trim(bare.slice(0, -closing.length)) : bare;
}

/** The first link to a game in a message, without the punctuation around it. */
function linkIn(text: string): Fields | undefined {
  if (text.length > LONGEST_MESSAGE || /^\s*\{/.test(text)) return undefined;
  const link = [...text.matchAll(/\?([\w-]+=[^\s#<>"“”„«»‘’`\]]*)/g)]
    .map(({ 1: query = "", index }) => withoutClosing(query, text.slice(0, index).slice(-500)))
    .map(fieldsOf)
    .find((fields) => fields.view || fields.game || namesGame("connect4", fields));
  if (!link && /^.*\b(https?|file):\/\/.*$/.test(text.trim()) && !/^\s*\[/.test(text))
    throw new Refusal("the link holds no game");
  return link;
}

/** What is no link, save, row or position is refused in the words of the open game. */
function open(text: string, how: Fields): true {
  remarkOn("");
  if (text.length > LARGEST_TEXT) throw new Refusal("it is too large to be a game");
  if (!text.trim()) throw new Refusal("it is empty");
  const lines = text.replace(/\r\n?/g, "\n");
  if (library.isSave(lines)) return openGame({ save: lines });
  const link = linkIn(lines);
  if (link) return go(link);
  const row = (): true => go({ view: "coinjump", row: text.trim() });
  const position = (): true => openPosition(lines, how);
  if (view.get()?.kind === "coinjump")
    return attempt(row, ignore) ?? attempt(position, ignore) ?? row();
  return (SHORT_ROW.test(text.trim()) && attempt(row, ignore)) || position();
}

/** Opens a link, a save or a position, or says why not and leaves all as it was. */
export function openText(text: string, say = warnOfText, how: Fields = {}): boolean {
  return attempt(() => open(text, how), say) ?? false;
}

export async function openFile(file: File, say = warnOfText, how: Fields = {}): Promise<boolean> {
  const buffer = await file
    .slice(0, 2 * LARGEST_TEXT + 4)
    .arrayBuffer()
    .catch(() => say("the file cannot be read"));
  if (!buffer) return false;
  const mark = new Uint8Array(buffer).subarray(0, 2).join();
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[mark] ?? "utf-8";
  return openText(new TextDecoder(encoding).decode(buffer), say, how);
}

/** What the library may need to be told, of a text that can be read in several ways. */
function Notation({ how, onChange }: { how: Fields; onChange(how: Fields): void }): JSX.Element {
  const field = (name: string) => ({
    value: how[name] ?? "",
    onChange: (value: string) => onChange({ ...how, [name]: value }),
  });
  return (
    <div class="line">
      <Select label="Format" options={["any", ...about.formats]} {...field("format")} />
      <Select label="Layout" options={["any", ...about.layouts]} {...field("layout")} />
      <TextField label="Marks" hint="empty,first,second" {...field("marks")} />
      <TextField label="Field" {...field("field")} />
    </div>
  );
}

function OpenDialog({ onClose }: { onClose(): void }): JSX.Element {
  const [text, setText] = useState("");
  const [fault, setFault] = useState("");
  const [how, setHow] = useState<Fields>({});
  const isRow = view.get()?.kind === "coinjump";
  const choose = async ({
    currentTarget: input,
  }: JSX.TargetedEvent<HTMLInputElement>): Promise<void> => {
    const file = input.files?.[0];
    if (file && (await openFile(file, setFault, how))) onClose();
    input.value = "";
  };
  return (
    <Dialog
      title="Open a game"
      onClose={onClose}
      onSubmit={() => openText(text, setFault, how) && onClose()}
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
      {fault && !isRow && <Notation how={how} onChange={setHow} />}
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

export function OpenButton(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button look="quiet" icon="open" label="Open" hotkey="o" onClick={() => setOpen(true)} />
      {isOpen && <OpenDialog onClose={() => setOpen(false)} />}
    </>
  );
}
