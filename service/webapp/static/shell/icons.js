// Line icons on a grid of 24. They sit beside words, so a screen reader skips them.

import { html } from "./view.js";

const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";
const PATHS = {
  alert: "M12 4 2.5 20h19zM12 10v4m0 3v.1",
  back: "M19 12H5m6-6-6 6 6 6",
  book: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zv14",
  cards: "M10 4h10v15H10zM6.5 6.5 3 7.5l3 13 5-1.2",
  chart: "M4 4v16h16M9 16v-4m4 4V7m4 9v-6",
  check: "m5 13 4.5 4.5L19 7",
  clock: `${RING}M12 7v5l3 2`,
  cross: "M6 6l12 12M18 6 6 18",
  dice: "M4 4h16v16H4zM8.5 8.5v.1m7 6.9v.1M12 12v.1",
  door: "M13 4H5v16h8m-2-8h10m-4-4 4 4-4 4",
  download: "M12 4v11m-5-5 5 5 5-5M5 20h14",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  gift: "M4 9h16v11H4zM12 9v11m0-11C5 9 8 1 12 9c4-8 7 0 0 0",
  key: "M8 11a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zm3.5 1L20 4m-3 3 3 3",
  link: "M10 14l4-4M11 6l1-1a5 5 0 0 1 7 7l-1 1M6 11l-1 1a5 5 0 0 0 7 7l1-1",
  minus: "M5 12h14",
  next: "M5 12h14m-6-6 6 6-6 6",
  pause: "M8 5v14m8-14v14",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4 21c1-7 15-7 16 0",
  play: "M7 4v16l13-8z",
  plus: "M5 12h14m-7-7v14",
  podium: "M9 20V5h6v15M9 10H3v10h18v-7h-6",
  printer: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  robot: "M5 8h14v12H5zM12 8V4M9.5 13v1m5-1v1M2 13v3m20-3v3",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zm5 11.5L21 21",
  shield: "M12 3 4 6c0 8 2 12 8 15 6-3 8-7 8-15zM8.5 12l2.5 2.5 4.5-5",
  swap: "M4 8h15m-4-4 4 4-4 4M20 16H5m4-4-4 4 4 4",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5m10-5h4c0 4-2 5-4 5m-5 4v5m-4 0h8",
};

export const Icon = ({ name }) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
