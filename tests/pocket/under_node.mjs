// Runs Pyodide with the checkout mounted, and answers each line of JSON with one.
import { createInterface } from "node:readline";
import { loadPyodide } from "pyodide";

const [root, kernel] = process.argv.slice(2);
const pyodide = await loadPyodide({ stdout: console.error });
pyodide.mountNodeFS("/checkout", root);
pyodide.mountNodeFS("/kernel", kernel);
const answer = pyodide.runPython(`
import importlib, json, sys, traceback
sys.dont_write_bytecode = True
sys.path[:0] = ["/checkout/src", "/checkout"]

def answer(line):
    module, name, arguments = json.loads(line)
    try:
        return json.dumps({"result": getattr(importlib.import_module(module), name)(*arguments)})
    except Exception:
        return json.dumps({"error": traceback.format_exc()})

answer
`);
for await (const line of createInterface({ input: process.stdin })) console.log(answer(line));
