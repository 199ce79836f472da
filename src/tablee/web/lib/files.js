/** Files that go to the player's own disk, and come from it. */

import { attempt } from "./app.js";

/** @param {object} content A `Blob`, or an object to write as JSON. @param {string} name */
export function saveFile(content, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content instanceof Blob ? content : jsonFile(content));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A file's name that any system allows; empty if nothing is left of it. @param {string} name */
export function fileStem(name) {
  return name.match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "";
}

/** One key a line, as the application writes a record: indented, a long one would be too large. @param {object} value */
function jsonFile(value) {
  const lines = Object.entries(value).map((pair) =>
    pair.map((part) => JSON.stringify(part)).join(": "),
  );
  return new Blob([`{\n  ${lines.join(",\n  ")}\n}\n`], { type: "application/json" });
}

/** @param {(file: File) => unknown} open */
export function pickFile(open) {
  const picker = document.createElement("input");
  picker.type = "file";
  picker.onchange = attempt(() => picker.files?.[0] && open(picker.files[0]));
  picker.click();
}
