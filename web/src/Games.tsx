// Past games, finished or not, and the record against each level.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { SmallRow } from "./coinjump/Row.tsx";
import { nameOf } from "./connect4/players.tsx";
import type { Connect4View, Side, Turns, View } from "./library/types.ts";
import { LiveGames } from "./live/Invite.tsx";
import { about, library, searcher, work } from "./state/engine.ts";
import { go, visit } from "./state/place.ts";
import { entries, forget, read, readAs, revise, revision, write } from "./state/storage.ts";
import { Button } from "./ui/controls.tsx";
import { Card, Headline } from "./ui/layout.tsx";
import { capital } from "./ui/notices.ts";
import { OpenButton } from "./ui/open.tsx";
import { Piece } from "./ui/Pieces.tsx";

const PAGE = 24;

type Kept = ReturnType<typeof entries>[number];

const isConnect4 = ({ key }: Kept): boolean => key.startsWith("connect4.");

function Thumbnail({ view }: { view: Connect4View }): JSX.Element {
  const { columns, rows, discs } = view;
  return (
    <svg class="thumbnail" viewBox={`-0.7 -0.7 ${columns + 0.4} ${rows + 0.4}`} aria-hidden="true">
      <rect x="-0.7" y="-0.7" width={columns + 0.4} height={rows + 0.4} rx="0.6" />
      <path
        d={Array.from(
          { length: columns * rows },
          (_, i) => `M${i % columns} ${Math.floor(i / columns)}v0`,
        ).join("")}
      />
      {discs.map(({ cell: [column, row], player }, i) => (
        <use
          key={i}
          href={`#disc-${player}`}
          transform={`translate(${column - 1} ${rows - row}) scale(.01)`}
        />
      ))}
    </svg>
  );
}

/** The disc says who "Player X" was. */
function Rival({ view, side }: { view: Connect4View; side: Side }): JSX.Element {
  return (
    <span class="rival">
      <Piece side={side} /> <bdi>{nameOf(view, side)}</bdi>
    </span>
  );
}

function Entry({ kept, view }: { kept: Kept; view: View }): JSX.Element {
  const { turns } = kept;
  const hasDiscs = "discs" in view;
  const isFinished = hasDiscs ? view.result !== null : view.is_solved;
  const date = new Date(kept.time).toLocaleDateString(undefined, { dateStyle: "medium" });
  const accuracy = turns?.decisive
    ? ` · ${turns.kept} of ${turns.decisive} decisive turns kept`
    : "";
  const title = hasDiscs ? `${nameOf(view, "X")} v ${nameOf(view, "O")}` : "Coin Jump";
  return (
    <li class="card">
      <button
        type="button"
        onClick={() => go({ view: hasDiscs && isFinished ? "review" : view.kind, kept: kept.text })}
      >
        {hasDiscs ? (
          <Thumbnail view={view} />
        ) : (
          <span class="thumbnail">
            <SmallRow row={view.row.slice(0, 9)} />
          </span>
        )}
        <span>
          {hasDiscs ? (
            <b>
              <Rival view={view} side="X" /> v <Rival view={view} side="O" />
            </b>
          ) : (
            <b>{title}</b>
          )}
          <span>{isFinished ? view.headline : `At ${view.title.toLowerCase()}`}</span>
          <small>{date + accuracy}</small>
        </span>
      </button>
      <Button
        look="bare"
        icon="bin"
        label={`Delete ${title}`}
        onClick={() => forget(kept.key, "The game")}
      />
    </li>
  );
}

const percent = ({ kept, decisive }: Turns): string[] =>
  decisive ? [`${Math.round((100 * kept) / decisive)}%`] : [];

function Standings({ games }: { games: Kept[] }): JSX.Element {
  const played = games.filter(isConnect4).map(({ text, turns }) => ({ save: text, turns }));
  const standings = new Map(library.standings(played).map((it) => [it.against, it]));
  return (
    <Card title="Against the computer">
      <table class="results">
        <thead>
          <tr>
            {["Level", "Won", "Drawn", "Lost", "Accuracy"].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Object.keys(about.levels).map((level) => {
            const { wins = 0, draws = 0, losses = 0, earlier, recent } = standings.get(level) ?? {};
            const trend = earlier && recent && [earlier, recent].flatMap(percent).join(" → ");
            return (
              <tr key={level}>
                <th scope="row">{capital(level)}</th>
                <td>{wins}</td>
                <td>{draws}</td>
                <td>{losses}</td>
                <td>{trend || "–"}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="note">
        Accuracy is the share of decisive turns on which you kept the outcome: in earlier games,
        then in recent ones.
      </p>
    </Card>
  );
}

/** Has a game reviewed, and stores the person's turns. Returns a function that ends that. */
function findTurns({ key, text }: Kept): () => void {
  const session = library.open({ view: "review", kept: text }, false);
  let cancel = (): void => {};
  const step = (): void => {
    const view = session.view() as Connect4View;
    const entry = read(key);
    if (view.review && view.you && entry?.text === text) {
      write(key, { ...entry, turns: view.review.accuracy[view.you] });
      revise();
    } else if (view.ticket) cancel = work(session, view, step);
  };
  step();
  return () => {
    cancel();
    session.free();
  };
}

function listed(games: Kept[]): { kept: Kept; view: View }[] {
  return games.flatMap((kept) => {
    const link = { view: isConnect4(kept) ? "connect4" : "coinjump", kept: kept.text };
    const view = readAs(kept.key, () => library.peek(link, (session) => session.view()));
    return view ? [{ kept, view }] : [];
  });
}

export function Games(): JSX.Element {
  const games = useMemo(() => entries(/^(connect4|coinjump)\./), [revision.use()]);
  const [count, setCount] = useState(PAGE);
  const shown = useMemo(() => listed(games.slice(0, count)), [games, count]);
  const standings = useMemo(() => <Standings games={games} />, [games]);

  // The games in view are reviewed one by one, for their accuracy. That is kept, so it waits for the book.
  const isRated = (view: View) => "discs" in view && view.has_accuracy && view.result && view.you;
  const waiting = shown.find(
    ({ kept, view }) => searcher.book && !kept.turns && isRated(view),
  )?.kept;
  useLayoutEffect(() => waiting && findTurns(waiting), [waiting?.text]);

  return (
    <>
      <div class="stage broad">
        <Headline text="Your games">
          <OpenButton />
        </Headline>
        <LiveGames />
        {games.length === 0 && (
          <Card>
            <p>Every game that you play is kept here, in this browser alone.</p>
            <Button look="primary" label="Play Connect Four" onClick={() => visit("connect4")} />
          </Card>
        )}
        <ul class="games">
          {shown.map(({ kept, view }) => (
            <Entry key={kept.key} kept={kept} view={view} />
          ))}
        </ul>
        {games.length > count && (
          <Button label="Show more" onClick={() => setCount(count + PAGE)} />
        )}
      </div>
      <div class="panel roomy">{standings}</div>
    </>
  );
}
