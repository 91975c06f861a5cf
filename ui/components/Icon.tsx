import type { JSX } from "preact";

/** Strokes on a grid of 24 by 24. */
const PATHS = {
  again: "M5 12a7 7 0 1 0 2.4-5.3L5 9M5 4v5h5",
  back: "M19 12H5M11 6l-6 6 6 6",
  bookmark: "M7 4h10v16l-5-4-5 4z",
  books: "M5 4h4v16H5zM9 7h4v13H9zM13.5 7.5l3.8-1 3.2 12.5-3.8 1z",
  check: "M5 13l4.5 4.5L19 7",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  down: "M12 5v14M6 13l6 6 6-6",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  file: "M6 3h8l5 5v13H6zM13 3v6h6",
  info: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 11v5M12 7.8v.1",
  levels: "M5 20v-5M10 20V9M15 20v-8M20 20V4",
  lock: "M6 11h12v9H6zM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11",
  next: "M5 12h14M13 6l6 6-6 6",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  plus: "M12 5v14M5 12h14",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  quote: "M10 12H4V6h6v7c0 3-2 5-5 5M20 12h-6V6h6v7c0 3-2 5-5 5",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L20 20",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  speaker: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12",
  star: "M12 4l2.4 5.2 5.6.7-4.1 3.9 1 5.6-4.9-2.7-4.9 2.7 1-5.6L4 9.9l5.6-.7z",
  stop: "M7 7h10v10H7z",
  summary: "M5 6h14M5 12h14M5 18h8",
  topics: "M5 5h9M8 5v14h3M8 12h3M14 12h6M14 19h6",
  trash: "M5 7h14M9.5 7V4h5v3M7 7l1 13h8l1-13",
  up: "M12 19V5M6 11l6-6 6 6",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" data-icon={name} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
