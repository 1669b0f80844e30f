// The ways into a live game: beginning one, accepting one, and going back to one.
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { SideChoice } from "../connect4/NewGame.tsx";
import type { Connect4View } from "../library/types.ts";
import { addressOf, go } from "../state/place.ts";
import { ownName } from "../state/preferences.ts";
import { revision } from "../state/storage.ts";
import { Button, Choice, Dialog, Fault, Form, Stepper, TextField } from "../ui/controls.tsx";
import { Card } from "../ui/layout.tsx";
import { LinkField } from "../ui/share.tsx";
import { catchUp, causeOf, create, findServer, hasServer, join, openSeats } from "./server.ts";

/** Minutes, and the seconds that each move adds. */
const CLOCKS = ["1+2", "3+2", "10+5"];

/** Gives a form's fault, and a way to send it that does nothing while it is on its way. */
function useSending(task: () => Promise<unknown>): [string, () => void] {
  const [fault, setFault] = useState("");
  const [isSending, setSending] = useState(false);
  const submit = (): void => {
    if (isSending) return;
    setSending(true);
    setFault("");
    task()
      .catch((error) => setFault(causeOf(error)))
      .finally(() => setSending(false));
  };
  return [fault, submit];
}

function NameField(): JSX.Element {
  return (
    <TextField label="Your name" hint="Optional" value={ownName.use()} onChange={ownName.set} />
  );
}

function NewLiveGame({ view, onClose }: { view: Connect4View; onClose(): void }): JSX.Element {
  const [side, setSide] = useState("X");
  const [clock, setClock] = useState("");
  const [columns, setColumns] = useState(`${view.columns}`);
  const [rows, setRows] = useState(`${view.rows}`);
  const [minutes = 0, increment] = clock.split("+").map(Number);
  const [fault, submit] = useSending(async () => {
    const game = await create({
      name: ownName.get(),
      first: side === "X",
      columns: Number(columns) || 0,
      rows: Number(rows) || 0,
      clock: clock ? [60 * minutes, increment] : null,
    });
    go({ game });
  });
  return (
    <Dialog title="Play a friend" onClose={onClose} onSubmit={submit}>
      <NameField />
      <SideChoice value={side} onChange={setSide} />
      <Choice
        label="Clock: minutes + seconds a move"
        value={clock}
        onChange={setClock}
        options={["", ...CLOCKS].map((each) => [each, each || "None"])}
      />
      <div class="line">
        <Stepper label="Columns" least={4} most={16} value={columns} onChange={setColumns} />
        <Stepper label="Rows" least={4} most={16} value={rows} onChange={setRows} />
      </div>
      <Fault reason={fault} />
      <div class="buttons">
        <Button look="primary" label="Get a link" />
      </div>
    </Dialog>
  );
}

/** It is there only where the site has a server. */
export function InviteButton({ view }: { view: Connect4View }): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  useEffect(() => void findServer(), []);
  return hasServer.use() ? (
    <>
      <Button icon="friends" label="Play a friend" onClick={() => setOpen(true)} />
      {isOpen && <NewLiveGame view={view} onClose={() => setOpen(false)} />}
    </>
  ) : null;
}

export function Invitation({ id, terms }: { id: string; terms: string }): JSX.Element {
  return (
    <Card>
      <p>Send this link to one friend. {terms}</p>
      <LinkField address={addressOf({ game: id })} />
      {/^(localhost|127\..*|\[::1\])$/.test(location.hostname) && (
        <p class="note">
          It works only on this computer. For others, start the server with{" "}
          <code>--host 0.0.0.0</code> and begin at the address that it gives.
        </p>
      )}
    </Card>
  );
}

/** It takes a tap, since a chat program that previews a link may run its scripts. */
export function Acceptance({ id, terms }: { id: string; terms: string }): JSX.Element {
  const [fault, submit] = useSending(() => join(id, ownName.get()));
  return (
    <Card>
      <Form onSubmit={submit}>
        <p>{terms}</p>
        <div class="line">
          <NameField />
          <Button look="primary" label="Accept" />
        </div>
        {fault && <Fault reason={fault} />}
      </Form>
    </Card>
  );
}

/** For Games. */
export function LiveGames(): JSX.Element | null {
  const seats = useMemo(openSeats, [revision.use()]);
  useEffect(() => {
    for (const { id } of openSeats()) void catchUp(id);
  }, []);
  return seats.length > 0 ? (
    <Card title="Live games">
      <div class="line">
        {seats.map(({ id, title = "" }) => (
          <Button key={id} icon="friends" label={title} onClick={() => go({ game: id })} />
        ))}
      </div>
    </Card>
  ) : null;
}
