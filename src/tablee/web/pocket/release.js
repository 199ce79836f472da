/** This release, and its gzipped parts: beside the page on a site, or within it as one file. */

/**
 * @type {{folder: string | null, source: string | null, sizes: Record<string, number>, catalogue: import("../transport/operations.js").ServerInfo}}
 */
export const release = JSON.parse(document.getElementById("release")?.textContent ?? "");

/** What keeps two copies on one host apart. A file may be moved, and keeps its data. */
export const place = location.protocol === "file:" ? "file" : new URL(".", location.href).pathname;

/** @param {string} name @param {(bytes: number) => void} [heard] As each piece of it comes. */
export async function readPart(name, heard) {
  const response = await fetch(await addressOf(name));
  if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
  const counting = new TransformStream({
    transform(piece, out) {
      heard?.(piece.length);
      out.enqueue(piece);
    },
  });
  // Unpacked here, so that nothing depends on how a host names or compresses a file.
  const unpacked = response.body.pipeThrough(counting).pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unpacked).arrayBuffer());
}

/** @param {string} name */
async function addressOf(name) {
  if (release.folder) return `${release.folder}/${name}.bin`;
  // The browser may still be reading the file: a part is whole once something follows it.
  if (!document.getElementById(name)?.nextSibling && document.readyState === "loading")
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  return `data:;base64,${document.getElementById(name)?.textContent}`;
}
