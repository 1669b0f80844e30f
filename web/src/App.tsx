// What surrounds every screen: the navigation, help, notices and announcements.
import type { FunctionComponent, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Lesson } from "./coinjump/Lesson.tsx";
import { Play as CoinJump } from "./coinjump/Play.tsx";
import { Pupils } from "./coinjump/Pupils.tsx";
import { Worksheet } from "./coinjump/Teacher.tsx";
import { Learn, Train } from "./connect4/Course.tsx";
import { Mistakes, Puzzles } from "./connect4/Exercise.tsx";
import { Play as Connect4 } from "./connect4/Play.tsx";
import { Review } from "./connect4/Review.tsx";
import { Games } from "./Games.tsx";
import type { View } from "./library/types.ts";
import { Live } from "./live/Live.tsx";
import { about } from "./state/engine.ts";
import { place, type Screen, view, visit } from "./state/place.ts";
import { systemTheme, theme } from "./state/preferences.ts";
import { Button, Dialog } from "./ui/controls.tsx";
import { Icon, type IconName } from "./ui/Icon.tsx";
import { announcements, dismiss, notices } from "./ui/notices.ts";
import { Piece, PieceDefinitions } from "./ui/Pieces.tsx";

/** What draws each kind of view, and each screen that has none. */
const PAGES: Record<
  View["kind"] | Screen,
  { title: string; Page: FunctionComponent<{ view: never }>; icon?: IconName }
> = {
  connect4: { title: "Connect Four", Page: Connect4, icon: "connect4" },
  live: { title: "Live game", Page: Live },
  review: { title: "Review", Page: Review },
  mistakes: { title: "Learn from your mistakes", Page: Mistakes },
  learn: { title: "Course", Page: Learn, icon: "course" },
  train: { title: "Opening trainer", Page: Train },
  puzzles: { title: "Puzzles", Page: Puzzles, icon: "puzzle" },
  coinjump: { title: "Coin Jump", Page: CoinJump, icon: "coinjump" },
  lesson: { title: "Lesson", Page: Lesson, icon: "lesson" },
  worksheet: { title: "Worksheet", Page: Worksheet },
  games: { title: "Games", Page: Games, icon: "games" },
};

const TAB_OF: Partial<Record<Screen, Screen>> = {
  live: "connect4",
  train: "learn",
  worksheet: "lesson",
};

function Tabs({ current }: { current: Screen }): JSX.Element {
  const follow = (screen: Screen) => (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    visit(screen);
  };
  return (
    <nav aria-label="Screens">
      {Object.entries(PAGES).map(
        ([screen, { title, icon }]) =>
          icon && (
            <a
              key={screen}
              href={`?view=${screen}`}
              aria-current={screen === current ? "page" : undefined}
              onClick={follow(screen as Screen)}
            >
              <Icon name={icon} />
              {title}
            </a>
          ),
      )}
    </nav>
  );
}

/** The keys are those of the buttons on the screen behind it. */
function Help({ isCoinJump, onClose }: { isCoinJump: boolean; onClose(): void }): JSX.Element {
  const rules = isCoinJump ? about.coinjump : about.connect4;
  const buttons = [...document.querySelectorAll("main .button[aria-keyshortcuts]")];
  const keys = new Map(
    buttons.map((button) => [
      button.getAttribute("aria-keyshortcuts")?.replace("Arrow", ""),
      button.textContent,
    ]),
  );
  return (
    <Dialog title={rules.title} onClose={onClose}>
      <p>{rules.summary}</p>
      <p>
        To move, tap or click, type the number, or choose with Tab or the arrows and press Enter.
        Paste a position or drop a saved game on the page to open it.
      </p>
      {!isCoinJump && (
        <p>
          A hint over a column says how the game ends after that move, with best play: W5 wins in 5
          moves, L5 loses in 5, = draws, and ? is not proven.
        </p>
      )}
      <ul class="keys">
        {[...keys].map(([key, label]) => (
          <li key={key}>
            <kbd>{key}</kbd> {label}
          </li>
        ))}
      </ul>
      <p class="note">Only a live game is sent anywhere. All else happens in this browser.</p>
    </Dialog>
  );
}

function Notices(): JSX.Element {
  return (
    <div class="notices" role="alert">
      {notices.use().map((notice) => (
        <div key={notice.text}>
          <p>{notice.text}</p>
          {notice.action && (
            <Button
              look="quiet"
              label={notice.action.label}
              onClick={() => {
                dismiss(notice);
                notice.action?.run();
              }}
            />
          )}
          {notice.stays && (
            <Button look="bare" icon="close" label="Dismiss" onClick={() => dismiss(notice)} />
          )}
        </div>
      ))}
    </div>
  );
}

function Announcements(): JSX.Element {
  return (
    <div class="unseen" role="log">
      {announcements.use().map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}

export function App(): JSX.Element {
  const here = place.use();
  const shown = view.use();
  const { title, Page } = PAGES[shown?.kind ?? here.screen];
  const tab = TAB_OF[here.screen] ?? here.screen;
  const [isHelping, setHelping] = useState(false);
  const usual = systemTheme.use();
  const colours = theme.use() || usual;
  const other = colours === "dark" ? "light" : "dark";

  useLayoutEffect(() => {
    document.title = `${title} · Dropjump`;
  }, [title]);
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = colours;
    document.documentElement.classList.toggle("projector", here.fields.projector === "on");
  });

  return (
    <>
      <PieceDefinitions />
      <header class="top">
        <h1>
          <Piece side="X" />
          <Piece side="O" />
          Dropjump<span class="unseen">: {title}</span>
        </h1>
        {here.fields.class !== "on" && <Tabs current={tab} />}
        <Button
          look="bare"
          icon="theme"
          label="Light or dark"
          onClick={() => theme.set(other === usual ? "" : other)}
        />
        <Button look="bare" icon="help" label="Help" hotkey="?" onClick={() => setHelping(true)} />
      </header>
      <main>
        {here.screen === "lesson" && !shown ? (
          <Pupils />
        ) : (
          <Page key={here.opening} view={shown as never} />
        )}
      </main>
      {isHelping && (
        <Help
          isCoinJump={tab === "coinjump" || tab === "lesson"}
          onClose={() => setHelping(false)}
        />
      )}
      <Notices />
      <Announcements />
    </>
  );
}
