// Past games, finished or not, and the record against each level.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { SmallRow } from "./coinjump/Row.tsx";
import { nameOf } from "./connect4/players.tsx";
import type { Board, Connect4, Game } from "./library/calls.ts";
import { library } from "./library/library.ts";
import { useSearch } from "./library/useSearch.ts";
import { forget, type Kept, keptGames, store } from "./state/games.ts";
import { positionOf } from "./state/links.ts";
import { go, review, visit } from "./state/place.ts";
import { Button } from "./ui/controls.tsx";
import { Card, Headline } from "./ui/layout.tsx";
import { capital, notify } from "./ui/notices.ts";
import { OpenButton } from "./ui/open.tsx";

const PAGE = 24;

function Thumbnail({ board }: { board: Board }): JSX.Element {
  const { columns, rows, discs } = board;
  return (
    <svg class="thumbnail" viewBox={`-0.7 -0.7 ${columns + 0.4} ${rows + 0.4}`} aria-hidden="true">
      <rect x="-0.7" y="-0.7" width={columns + 0.4} height={rows + 0.4} rx="0.6" />
      <path
        d={Array.from(
          { length: columns * rows },
          (_, i) => `M${i % columns} ${Math.floor(i / columns)}v0`,
        ).join("")}
      />
      {discs.map(({ column, row, side }, i) => (
        <use
          key={i}
          href={`#disc-${side}`}
          transform={`translate(${column - 1} ${rows - row}) scale(.01)`}
        />
      ))}
    </svg>
  );
}

function Entry({
  kept,
  game,
  onForget,
}: {
  kept: Kept;
  game: Game;
  onForget(): void;
}): JSX.Element {
  const { turns } = kept;
  const isConnect4 = game.kind === "connect4";
  const date = new Date(kept.time).toLocaleDateString(undefined, { dateStyle: "medium" });
  const accuracy = turns?.decisive
    ? ` · ${turns.kept} of ${turns.decisive} decisive turns kept`
    : "";
  const title = isConnect4 ? `${nameOf(game, "X")} v ${nameOf(game, "O")}` : "Coin Jump";
  return (
    <li class="card">
      <button
        type="button"
        onClick={() => (isConnect4 && game.finished ? review(game) : go(game.kind, game))}
      >
        {isConnect4 ? (
          <Thumbnail board={game.board} />
        ) : (
          <span class="thumbnail">
            <SmallRow row={game.row.slice(0, 9)} />
          </span>
        )}
        <span>
          <b>{title}</b>
          <span>{game.finished ? game.ending : `At move ${game.played + 1}`}</span>
          <small>{date + accuracy}</small>
        </span>
      </button>
      <Button look="bare" icon="bin" label={`Delete ${title}`} onClick={onForget} />
    </li>
  );
}

function Standings({ games }: { games: Kept[] }): JSX.Element {
  const played = games.filter(({ kind, finished }) => kind === "connect4" && finished).reverse();
  const fields = played.map(({ save, turns }, i) => [
    turns ? `#${i} ${turns.decisive} ${turns.kept}` : `#${i}`,
    save,
  ]);
  const { levels } = library.standings(Object.fromEntries(fields), fields.length);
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
          {levels.map(({ level, wins, draws, losses, earlier, recent }) => (
            <tr key={level}>
              <th scope="row">{capital(level)}</th>
              <td>{wins}</td>
              <td>{draws}</td>
              <td>{losses}</td>
              <td>
                {[earlier, recent]
                  .flatMap((percent) => (percent < 0 ? [] : [`${percent}%`]))
                  .join(" → ") || "–"}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="note">
        Accuracy is the share of decisive turns on which you kept the outcome: in earlier games,
        then in recent ones.
      </p>
    </Card>
  );
}

export function Games(): JSX.Element {
  const [games, setGames] = useState(() => [...keptGames()]);
  const [count, setCount] = useState(PAGE);
  const standings = useMemo(() => <Standings games={games} />, [games]);

  // The games in view are reviewed one by one, for their accuracy.
  const waiting = games.slice(0, count).find(({ wantsReview, turns }) => wantsReview && !turns);
  const reviewed = waiting && (library.open_save(waiting.save) as Connect4);
  const verdicts = useSearch("review", reviewed && [...positionOf(reviewed), 0]);
  useLayoutEffect(() => {
    if (!waiting || !verdicts || !reviewed?.person) return;
    const turns = verdicts[reviewed.person];
    store({ ...waiting, turns });
    setGames(games.map((kept) => (kept === waiting ? { ...kept, turns } : kept)));
  }, [waiting, verdicts]);

  function remove(kept: Kept): void {
    forget(kept);
    setGames(games.filter((other) => other !== kept));
    const run = (): void => {
      store(kept);
      setGames([...keptGames()]);
    };
    notify({ text: "The game is deleted.", action: { label: "Undo", run } });
  }

  return (
    <>
      <div class="stage broad">
        <Headline text="Your games">
          <OpenButton />
        </Headline>
        {games.length === 0 && (
          <Card>
            <p>Every game that you play is kept here, in this browser alone.</p>
            <Button look="primary" label="Play Connect Four" onClick={() => visit("connect4")} />
          </Card>
        )}
        <ul class="games">
          {games.slice(0, count).map((kept) => {
            const game = library.open_save(kept.save);
            return <Entry key={kept.save} kept={kept} game={game} onForget={() => remove(kept)} />;
          })}
        </ul>
        {games.length > count && (
          <Button label="Show more" onClick={() => setCount(count + PAGE)} />
        )}
      </div>
      <div class="panel roomy">{standings}</div>
    </>
  );
}
