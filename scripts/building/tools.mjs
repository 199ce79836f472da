// `node tools.mjs STEP`, with the step's options as JSON on standard input.
import { readFileSync, writeFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { build } from "esbuild";
import { loadPyodide } from "pyodide";

// Pyodide's own docstrings stay, since it reads them.
const COMPILE = `
import pathlib, py_compile
for source in sorted(pathlib.Path("/work").rglob("*.py")):
    name = source.relative_to("/work").as_posix().partition("/")[2]
    py_compile.compile(
        source, source.with_suffix(".pyc"), name, doraise=True,
        optimize=0 if name.lstrip("_").startswith("pyodide/") else 2,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
    source.unlink()
`;

const STEPS = {
  /** `instead` gives some files, by path, another text. @param {import("esbuild").BuildOptions & {instead?: Record<string, string>}} options */
  bundle({ instead = {}, ...options }) {
    /** @type {import("esbuild").Plugin} */
    const swap = {
      name: "instead",
      setup: ({ onLoad }) =>
        onLoad({ filter: /\.js$/ }, ({ path }) =>
          instead[path] ? { contents: instead[path] } : null,
        ),
    };
    const usual = { bundle: true, minify: true, plugins: [swap] };
    return build({ ...usual, charset: "utf8", logLevel: "error", ...options });
  },

  /** Only the browser's own Python writes bytecode that it can read. @param {{folder: string}} options */
  async compile({ folder }) {
    const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
    pyodide.mountNodeFS("/work", folder);
    pyodide.runPython(COMPILE);
  },

  /** @param {{icons: {svg: string, width: number, out: string}[]}} options */
  async draw({ icons }) {
    await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
    for (const { svg, width, out } of icons) {
      const drawing = new Resvg(svg, { fitTo: { mode: "width", value: width } });
      writeFileSync(out, drawing.render().asPng());
    }
  },
};

await STEPS[process.argv[2]](JSON.parse(readFileSync(0, "utf8")));
