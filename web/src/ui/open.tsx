// Games on their way in: links, saves and positions, pasted or in files.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Fields, Game } from "../library/calls.ts";
import { Refusal } from "../library/instance.ts";
import { library } from "../library/library.ts";
import { coinJumpFrom, connect4From, namesGame } from "../state/links.ts";
import { enter, go, place, placeOf, review } from "../state/place.ts";
import { Button, Dialog, Fault, Select, TextField } from "./controls.tsx";
import { attempt, dismiss, type Notice, notify, sentence } from "./notices.ts";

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

const warnOfText: Say = (reason) => remarkOn(`That cannot be opened: ${reason}.`);

function positionIn(text: string, how: Fields): Game {
  const { game } = place.get();
  const size = game?.kind === "connect4" ? game.board : { columns: 7, rows: 6 };
  const { columns, rows, moves, hasOrder, note } = library.read_position(
    text,
    size.columns,
    size.rows,
    how,
  );
  const order =
    hasOrder || !moves ? "" : "A board has no order of moves: this is one that reaches it.";
  remarkOn(`${sentence(note)} ${order}`.trim());
  // A board does not say in what order its discs fell, so there are no moves to take back.
  return connect4From({
    columns: `${columns}`,
    rows: `${rows}`,
    [hasOrder ? "pos" : "position"]: moves,
  });
}

/** A save, a row or a position. What is none of them is refused in the words of the open game. */
function gameOf(text: string, how: Fields): Game {
  if (library.recognise(text).isSave) return library.open_save(text);
  const row = (): Game => coinJumpFrom({ row: text.trim() });
  const position = (): Game => positionIn(text, how);
  const quietly = (read: () => Game): Game | undefined => attempt(read, () => {});
  if (place.get().game?.kind === "coinjump") return quietly(row) ?? quietly(position) ?? row();
  return (SHORT_ROW.test(text.trim()) && quietly(row)) || position();
}

/** The query of a link, alone or in a message of one line, whose punctuation is dropped. */
function linkIn(text: string): string | undefined {
  const line = text.trim();
  if (line.length > LONGEST_MESSAGE || /^[[{]|\n/.test(line)) return undefined;
  const [link, query] = /\b(?:https?|file):[^\s?]*(\?[^\s#<>"]*)?/.exec(line) ?? [];
  if (!link) return undefined;
  const search = (link === line ? query : query?.replace(/[.,;:!?)]{1,3}$/, "")) ?? "";
  const fields = Object.fromEntries(new URLSearchParams(search));
  if (!fields.view && !namesGame("connect4", fields)) throw new Refusal("the link holds no game");
  return search;
}

function open(text: string, how: Fields): true {
  remarkOn("");
  if (text.length > LARGEST_TEXT) throw new Refusal("it is too large to be a game");
  if (!text.trim()) throw new Refusal("it is empty");
  const search = linkIn(text);
  if (search) enter(placeOf(search));
  else {
    const game = gameOf(text.replace(/\r\n?/g, "\n"), how);
    if (game.kind === "connect4" && place.get().view === "review") review(game);
    else go(game.kind, game);
  }
  return true;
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
  const { format, layout } = library.notations();
  const field = (name: string) => ({
    value: how[name] ?? "",
    onChange: (value: string) =>
      onChange(
        Object.fromEntries(Object.entries({ ...how, [name]: value }).filter(([, each]) => each)),
      ),
  });
  return (
    <div class="line">
      <Select label="Format" options={["any", ...format]} {...field("format")} />
      <Select label="Layout" options={["any", ...layout]} {...field("layout")} />
      <TextField label="Marks" hint="empty,first,second" {...field("marks")} />
      <TextField label="Field" {...field("field")} />
    </div>
  );
}

function OpenDialog({ onClose }: { onClose(): void }): JSX.Element {
  const [text, setText] = useState("");
  const [fault, setFault] = useState("");
  const [how, setHow] = useState<Fields>({});
  const isRow = place.get().game?.kind === "coinjump";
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
