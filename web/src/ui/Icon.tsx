// The icons, each one path on a grid of 24.
import type { JSX } from "preact";

const circle = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const PATHS = {
  connect4: circle(7, 7, 3.3) + circle(17, 7, 3.3) + circle(7, 17, 3.3) + circle(17, 17, 3.3),
  course: "M12 7c-2-2-5-2.5-9-2v13c4-.5 7 0 9 2 2-2 5-2.5 9-2V5c-4-.5-7 0-9 2v13",
  puzzle: "M13 2.5 5 13.5h6l-1 8 9-11.5h-6z",
  coinjump: `${circle(5, 17, 2.6) + circle(13, 17, 2.6)}M5 11c2-8 13-8 15.5 3M17.3 12.2l3.2 2.3 1.5-3.6`,
  lesson: "m2 9 10-5 10 5-10 5zM6 11.5V16c3 3 9 3 12 0v-4.5M22 9v5",
  games: `${circle(12, 12, 9)}M12 7v5l3.5 2`,
  undo: "M8 5 3.5 9.5 8 14M4 9.5h11a5 5 0 0 1 0 10h-4",
  redo: "m16 5 4.5 4.5L16 14M20 9.5H9a5 5 0 0 0 0 10h4",
  restart: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  hint: "M9.5 21h5M9 17.5c0-3.5-3-4-3-8.5a6 6 0 0 1 12 0c0 4.5-3 5-3 8.5z",
  threats: `${circle(12, 12, 7) + circle(12, 12, 1.5)}M12 2v3M12 19v3M2 12h3M19 12h3`,
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  chart: "M4 4v16h16M8 15l3.5-5 3.5 3 5-7",
  share: "M12 15V3.5M8 7l4-4 4 4M5 12v8h14v-8",
  download: "M12 4v11M8 11.5l4 4 4-4M5 20h14",
  open: "M3 19V5h6l2 3h10v11z",
  friends: `${circle(9, 8, 3.3)}M2.5 20c.5-8 12.5-8 13 0M15.5 5a3.3 3.3 0 0 1 0 6.2M18 14.6c2 .8 3.3 2.6 3.5 5.4`,
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  first: "M6 5v14M18 6l-6 6 6 6",
  back: "m15 6-6 6 6 6",
  next: "m9 6 6 6-6 6",
  last: "M18 5v14M6 6l6 6-6 6",
  play: "M7 4.5v15L19.5 12z",
  pause: "M8 5v14M16 5v14",
  alert: "M12 3.5 2.5 20h19zM12 10v4.5M12 17.2v.1",
  eye: `M2 12c5-9 15-9 20 0-5 9-15 9-20 0${circle(12, 12, 2.8)}`,
  check: "m5 12.5 4.5 4.5L19 7.5",
  close: "m6 6 12 12M18 6 6 18",
  help: `${circle(12, 12, 9)}M9.5 9.5a2.5 2.5 0 1 1 4 2c-1 .7-1.5 1-1.5 2.2M12 17v.1`,
  theme: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5",
  projector: "M3 4h18v12H3zM12 16v4M8 20h8",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  calendar: "M4 6h16v14H4zM4 10.5h16M8 3.5V7M16 3.5V7",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
