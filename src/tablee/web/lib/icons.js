/** Line icons on a 24 by 24 grid. */

import { h } from "./dom.js";

const PATHS = {
  home: "M3 11.5 12 4l9 7.5M5.5 10v10h5v-5h3v5h5V10",
  book: "M12 6.5C10 5 7 4.5 3.5 5v13.5c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5V20",
  list: "M9 6h11M9 12h11M9 18h11M4.5 6h.1M4.5 12h.1M4.5 18h.1",
  menu: "M4 6.5h16M4 12h16M4 17.5h16",
  sliders: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4.5v5M9 14.5v5",
  close: "M6 6l12 12M18 6 6 18",
  undo: "M8.5 4.5 4 9l4.5 4.5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  back: "M14.5 5.5 8 12l6.5 6.5",
  next: "M9.5 5.5 16 12l-6.5 6.5",
  first: "M17 5.5 10.5 12l6.5 6.5M7 5.5v13",
  last: "M7 5.5 13.5 12 7 18.5M17 5.5v13",
  up: "M5.5 14.5 12 8l6.5 6.5",
  plus: "M12 5v14M5 12h14",
  check: "M5 12.5l4.5 4.5L19 7",
  play: "M8 5l11 7-11 7z",
  bin: "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 13h9l1-13",
  erase: "M9 5.5h11.5v13H9L3 12zM12 9.5l5 5m0-5-5 5",
  people:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M2.5 20a6.5 6 0 0 1 13 0M16 4.5a3.5 3.5 0 0 1 0 6.2M18 14.5c2 1 3.5 3 3.5 5.5",
  smile: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18M8 14a4.5 4.5 0 0 0 8 0M9 9.5v.1M15 9.5v.1",
  save: "M12 4v11m-4.5-4.5L12 15l4.5-4.5M4.5 19.5h15",
  open: "M3.5 19V5.5h6l2 2.5h9v11z",
  screen: "M3 5h18v12H3zM8.5 20.5h7",
  print: "M7 8.5V3.5h10v5M7 17H4V8.5h16V17h-3M7 13.5h10v7H7z",
  eye: "M2.5 12C5 7.5 8.5 5.5 12 5.5s7 2 9.5 6.5c-2.5 4.5-6 6.5-9.5 6.5S5 16.5 2.5 12M12 14.5a2.5 2.5 0 1 0 0-5 2.5 2.5 0 0 0 0 5",
  swap: "M7.5 4 4 7.5 7.5 11M4 7.5h15M16.5 13l3.5 3.5-3.5 3.5M20 16.5H5",
  chart: "M4 4v16h16M7.5 15.5l4-5 3 2.5 5-7",
  speaker: "M4 9.5v5h3.5l5 4v-13l-5 4zM16 9a4.2 4.2 0 0 1 0 6M18.5 6a8.3 8.3 0 0 1 0 12",
  bulb: "M9.5 20.5h5M9 17v-2a6 6 0 1 1 6 0v2z",
  star: "M12 3.5l2.6 5.5 6 .8-4.4 4.2 1.1 6L12 17l-5.3 3 1.1-6-4.4-4.2 6-.8z",
  flask: "M9 3.5h6M10 3.5v6L4.5 20.5h15L14 9.5v-6M7.5 15h9",
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h3v3M20 14v.1M14 20v.1M20 17.5V20h-2.5",
  camera: "M3 7.5h4.5L9 5h6l1.5 2.5H21V19H3zM12 16.5a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7",
  clock: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18M12 7v5l3.5 2",
  lock: "M5.5 10.5h13V20h-13zM8.5 10.5V8a3.5 3.5 0 0 1 7 0v2.5M12 14.5V16",
  tablet: "M5 3h14v18H5zM11 17.5h2",
  school: "M2.5 9 12 4.5 21.5 9 12 13.5zM6.5 11.5V17c3.5 2.5 7.5 2.5 11 0v-5.5",
  flag: "M6 21V4h13l-3 4.5 3 4.5H6",
  search: "M10.5 17a6.5 6.5 0 1 0 0-13 6.5 6.5 0 0 0 0 13M15.5 15.5 20.5 20.5",
  equals: "M5 9h14M5 15h14",
  slots: "M3 6h7.5v12H3zM13.5 6H21v12h-7.5z",
  calculator: "M6 3.5h12v17H6zM9 7.5h6M9.5 12.5h.1M14.5 12.5h.1M9.5 16.5h.1M14.5 16.5h.1",
  draw: "M6 3.5h12v17H6zM12 8v8m-3-3 3 3 3-3",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return h(
    "svg.icon",
    { viewBox: "0 0 24 24", "aria-hidden": true },
    h("path", { d: PATHS[name] }),
  );
}
