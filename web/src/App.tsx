// What surrounds every screen: the navigation, help, notices and announcements.
import type { FunctionComponent, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Lesson } from "./coinjump/Lesson.tsx";
import { Play as CoinJump } from "./coinjump/Play.tsx";
import { Worksheet } from "./coinjump/Teacher.tsx";
import { Mistakes } from "./connect4/Mistakes.tsx";
import { Play as Connect4 } from "./connect4/Play.tsx";
import { Puzzles } from "./connect4/Puzzles.tsx";
import { Review } from "./connect4/Review.tsx";
import { Games } from "./Games.tsx";
import { about } from "./library/library.ts";
import { type Place, place, type View, visit } from "./state/place.ts";
import { systemTheme, theme } from "./state/preferences.ts";
import { Button, Dialog } from "./ui/controls.tsx";
import { Icon, type IconName } from "./ui/Icon.tsx";
import { announcements, dismiss, notices } from "./ui/notices.ts";
import { Piece, PieceDefinitions } from "./ui/Pieces.tsx";

/** A screen with an icon has a tab, and any other belongs under one. */
const SCREENS: Record<
  View,
  { title: string; Screen: FunctionComponent<Place<never>>; icon?: IconName; under?: View }
> = {
  connect4: { title: "Connect Four", Screen: Connect4, icon: "connect4" },
  review: { title: "Review", Screen: Review, under: "connect4" },
  mistakes: { title: "Learn from your mistakes", Screen: Mistakes, under: "connect4" },
  puzzles: { title: "Puzzles", Screen: Puzzles, icon: "puzzle" },
  coinjump: { title: "Coin Jump", Screen: CoinJump, icon: "coinjump" },
  lesson: { title: "Lesson", Screen: Lesson, icon: "lesson" },
  worksheet: { title: "Worksheet", Screen: Worksheet, under: "lesson" },
  games: { title: "Games", Screen: Games, icon: "games" },
};

function Tabs({ current }: { current: View }): JSX.Element {
  const follow = (view: View) => (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    visit(view);
  };
  return (
    <nav aria-label="Screens">
      {Object.entries(SCREENS).map(
        ([view, { title, icon }]) =>
          icon && (
            <a
              key={view}
              href={`?view=${view}`}
              aria-current={view === current ? "page" : undefined}
              onClick={follow(view as View)}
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
      <p class="note">Everything happens in this browser. Nothing is sent anywhere.</p>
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
  const { title, Screen, under = here.view } = SCREENS[here.view];
  const [isHelping, setHelping] = useState(false);
  const usual = systemTheme.use();
  const shown = theme.use() || usual;
  const other = shown === "dark" ? "light" : "dark";

  useLayoutEffect(() => {
    document.title = `${title} · Dropjump`;
  }, [title]);
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = shown;
    document.documentElement.classList.toggle("projector", here.link.projector === "on");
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
        {here.link.class !== "on" && <Tabs current={under} />}
        <Button
          look="bare"
          icon="theme"
          label="Light or dark"
          onClick={() => theme.set(other === usual ? "" : other)}
        />
        <Button look="bare" icon="help" label="Help" hotkey="?" onClick={() => setHelping(true)} />
      </header>
      <main>
        <Screen {...(here as Place<never>)} />
      </main>
      {isHelping && (
        <Help
          isCoinJump={under === "coinjump" || under === "lesson"}
          onClose={() => setHelping(false)}
        />
      )}
      <Notices />
      <Announcements />
    </>
  );
}
