// Runs compiling.py in the Pyodide whose folder is the argument, from standard input to output.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { setFlagsFromString } from "node:v8";

// The run is over before optimising Pyodide's WebAssembly would pay.
setFlagsFromString("--liftoff-only");

const indexURL = process.argv[2];
const sources = await text(process.stdin);
const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")));
const pyodide = await loadPyodide({
  indexURL,
  // One seed gives the same bytes each time. No message of ours shows a column of the code.
  env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
  async fsInit(FS, { sitePackages }) {
    FS.writeFile(`${sitePackages}/sitecustomize.py`, JSON.parse(sources)["sitecustomize.py"]);
    FS.writeFile(`${sitePackages}/compiling.py`, readFileSync(new URL("compiling.py", import.meta.url)));
  },
});
process.stdout.write(pyodide.pyimport("compiling").compile_all(sources));
