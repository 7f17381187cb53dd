// The icons, as outlines in a square of 20. The canvas has them as letters, and the twin as SVG where there is no WebGL.
import { Icon } from "../generated/viewer.js";

export const ICON_SIZE = 20;
export const ICON_STROKE = 1.7;

/** What is stroked, and then what is filled. */
export const ICONS: Record<number, [string, string?]> = {
  [Icon.play]: ["", "M6 2.5 18 10 6 17.5z"],
  [Icon.pause]: ["", "M4.5 3h4v14h-4zM11.5 3h4v14h-4z"],
  [Icon.back]: ["M13 3.5 6.5 10l6.5 6.5"],
  [Icon.forward]: ["M7 3.5 13.5 10 7 16.5"],
  [Icon.restart]: ["M5 4v12", "M16 4 7 10l9 6z"],
  [Icon.end]: ["M15 4v12", "M4 4l9 6-9 6z"],
  [Icon.settings]: [
    "M2 6h2.5a2.5 2.5 0 0 0 5 0 2.5 2.5 0 0 0-5 0M9.5 6H18M2 14h8.5a2.5 2.5 0 0 0 5 0 2.5 2.5 0 0 0-5 0M15.5 14H18",
  ],
  [Icon.share]: ["M3.5 10v7h13v-7M10 13V3M6.5 6 10 2.5 13.5 6"],
  [Icon.plus]: ["M10 4.5v11M4.5 10h11"],
  [Icon.minus]: ["M4.5 10h11"],
  [Icon.fit]: ["M8 4H4v4M12 4h4v4M8 16H4v-4M12 16h4v-4"],
  [Icon.expand]: ["M12 3.5h4.5V8M16 4l-4.5 4.5M8 16.5H3.5V12M4 16l4.5-4.5"],
  [Icon.more]: [
    "M4 10h.1M10 10h.1M16 10h.1",
    "M2.4 10a1.6 1.6 0 1 0 0-.1M8.4 10a1.6 1.6 0 1 0 0-.1M14.4 10a1.6 1.6 0 1 0 0-.1",
  ],
  [Icon.eye]: ["M2 10q8-11 16 0-8 11-16 0", "M7.4 10a2.6 2.6 0 1 0 0-.1"],
  [Icon.pointer]: ["M5.5 3v12.5l3.3-3 2 4.5 2.4-1-2-4.5h4.3z"],
  [Icon.tick]: ["M3.5 10.5 8 15l8.5-9.5"],
  [Icon.cross]: ["M5 5l10 10M15 5 5 15"],
  [Icon.brackets]: ["M6 6l-4 4 4 4M14 6l4 4-4 4M11.3 4.5 8.7 15.5"],
  [Icon.dot]: ["", "M1.5 10a4.5 4.5 0 1 0 0-.1"],
  [Icon.ring]: ["M2.3 10a3.7 3.7 0 1 0 0-.1"],
};
