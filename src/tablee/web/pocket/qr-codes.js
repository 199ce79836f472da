/** QR codes carry a class between devices here. Drawing and reading each load when first needed. */

import { readPart } from "./release.js";

/** @type {Promise<typeof import("zxing-wasm/reader")> | null} */
let reader = null;

/** @type {import("../transport/edition.js").QrCodes} */
export const qrCodes = {
  async draw(text) {
    const { encode } = await import("uqr");
    return encode(text, { ecc: "L", border: 0 }).data.map((row) => row.map(Number).join(""));
  },

  async read(picture) {
    reader ??= startReader().catch((error) => {
      reader = null;
      throw error;
    });
    const found = await (await reader).readBarcodes(picture, { formats: ["QRCode"] });
    return found.filter(({ isValid }) => isValid).map(({ text }) => text);
  },
};

/** Given its WebAssembly, ZXing asks no host for it. */
async function startReader() {
  const [zxing, part] = await Promise.all([import("zxing-wasm/reader"), readPart("scanner.wasm")]);
  await zxing.prepareZXingModule({ overrides: { wasmBinary: part.buffer }, fireImmediately: true });
  return zxing;
}
