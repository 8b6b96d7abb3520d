// Runs Pyodide, and passes each request to `rulebinder.play.browser`.

import { refuseWasmGc } from "./wasm-gc.js";

const SOURCES = new URL("../../python.json", import.meta.url).href;
const LIBRARY = "/library.zip";

/** The library with bytecode, from an earlier visit. Without storage, every start is a cold one. */
async function keptLibrary(cacheName) {
  try {
    return await (await (await caches.open(cacheName)).match(SOURCES))?.blob();
  } catch {
    return undefined;
  }
}

async function keepLibrary(pyodide, cacheName) {
  const steps = pyodide.runPython(`
import site, sys
loaded = [getattr(module, "__file__", None) or "" for module in list(sys.modules.values())]
from rulebinder.play.browser.bytecode import compile_library
library = next(path for path in sys.path if path.endswith(".zip"))
compile_library(library, site.getsitepackages()[0], loaded, "${LIBRARY}")`);
  while (!steps.next().done) await new Promise((resume) => setTimeout(resume));
  await caches.delete(cacheName);
  await (await caches.open(cacheName)).put(SOURCES, new Response(pyodide.FS.readFile(LIBRARY)));
  pyodide.FS.unlink(LIBRARY);
}

async function fetchText(address) {
  const response = await fetch(address);
  if (response.status === 404) throw new Error("This site has been updated. Reload the page.");
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response.text();
}

async function start({ indexURL, cacheName, cold, isIOS }) {
  if (isIOS) refuseWasmGc();
  const [{ loadPyodide }, library] = await Promise.all([
    import(`${indexURL}pyodide.mjs`),
    cold ? undefined : keptLibrary(cacheName),
  ]);
  const [pyodide, sources] = await Promise.all([
    loadPyodide({ indexURL, stdLibURL: library && URL.createObjectURL(library) }),
    library ? "{}" : fetchText(SOURCES),
  ]);
  const packages = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const [name, source] of Object.entries(JSON.parse(sources))) {
    pyodide.FS.mkdirTree(`${packages}/${name}`.replace(/\/[^/]*$/, ""));
    pyodide.FS.writeFile(`${packages}/${name}`, source);
  }
  const python = pyodide.pyimport("rulebinder.play.browser");
  // Making bytecode counts as part of the start: a crash in it would come back on every visit.
  const settle = () => self.postMessage({ settled: true });
  // Bytecode only saves time, so a browser that will not store it carries on without.
  if (library) settle();
  else setTimeout(() => keepLibrary(pyodide, cacheName).then(settle, settle), 500);
  return python;
}

let python;
const rulesets = new Set();

async function answer(name, request) {
  if (name === "start") {
    python = await start(request);
    return null;
  }
  if (name === "ruleset") {
    if (!rulesets.has(request.ruleset)) python.add_ruleset(request.ruleset, await fetchText(request.ruleset));
    rulesets.add(request.ruleset);
    return null;
  }
  return JSON.parse(python.answer(name, JSON.stringify(request)));
}

self.addEventListener("message", ({ data: { name, request } }) =>
  answer(name, request).then(
    (reply) => self.postMessage({ reply }),
    (error) => self.postMessage({ error: String(error.message).trim().split("\n").pop() }),
  ),
);
