// Runs Pyodide, and passes each request to `rulebinder.play.browser`.

const BYTECODE = "/lib/bytecode.zip";
const STANDARD_SOURCE = "/lib/source.zip";

let hasDownloadFailed = false;

const besideScripts = (name) => new URL(`../../${name}`, import.meta.url);

async function download(address) {
  const response = await fetch(address);
  if (response.status === 404) throw new Error("This site has been updated. Reload the page.");
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response;
}

const bytesOf = async (response) => new Uint8Array(await response.arrayBuffer());

async function bytecodeFiles() {
  const { body } = await download(besideScripts("python.bin"));
  const inflated = new Response(body.pipeThrough(new DecompressionStream("gzip")));
  const zip = await bytesOf(inflated);
  if (!zip.length) throw new Error("This site has no bytecode.");
  return { [BYTECODE]: zip };
}

async function sourceFiles(indexURL) {
  const [standard, own] = await Promise.all([
    download(`${indexURL}python_stdlib.zip`).then(bytesOf),
    download(besideScripts("python.json")).then((response) => response.json()),
  ]);
  return { [STANDARD_SOURCE]: standard, ...own };
}

function install(files, FS, sitePackages) {
  for (const [name, content] of Object.entries(files)) {
    const path = name.startsWith("/") ? name : `${sitePackages}/${name}`;
    FS.mkdirTree(path.replace(/\/[^/]*$/, ""));
    FS.writeFile(path, content, { canOwn: true });
  }
}

/** Blocks, as Python is in the middle of an import. The page stops its watchdog meanwhile. */
function downloadStandardSource(indexURL, FS) {
  const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
  request.open("GET", `${indexURL}python_stdlib.zip`, false);
  self.postMessage({ isDownloading: true });
  try {
    request.send();
  } catch {
    // The status is then 0.
  }
  self.postMessage({ isDownloading: false });
  hasDownloadFailed = request.status !== 200;
  if (!hasDownloadFailed) FS.writeFile(STANDARD_SOURCE, new Uint8Array(request.response));
  return !hasDownloadFailed;
}

async function startPyodide(indexURL, isIOS, files) {
  if (isIOS) (await import("./wasm-gc.js")).refuseWasmGc();
  // Pyodide would ask for this only once its first script has come. It reports a failure itself.
  import(`${indexURL}pyodide.asm.mjs`).catch(() => {});
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  return loadPyodide({
    indexURL,
    // The library goes in through `fsInit`, so that Python's own download does not wait for it.
    stdLibURL: URL.createObjectURL(new Blob()),
    env: { PYTHONPATH: `${BYTECODE}:${STANDARD_SOURCE}` },
    fsInit: async (FS, { sitePackages }) => install(await files, FS, sitePackages),
  });
}

async function start({ indexURL, isIOS }) {
  // A site built without Node has no bytecode, and gzip's checksum refuses any that is damaged.
  const files = bytecodeFiles().catch(() => sourceFiles(indexURL));
  const [pyodide] = await Promise.all([startPyodide(indexURL, isIOS, files), files]);
  const python = pyodide.pyimport("rulebinder.play.browser");
  const downloadRest = () => downloadStandardSource(indexURL, pyodide.FS);
  pyodide.pyimport("sitecustomize").finish_start(STANDARD_SOURCE, downloadRest);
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
    const { ruleset } = request;
    if (!rulesets.has(ruleset)) python.add_ruleset(ruleset, await (await download(ruleset)).text());
    rulesets.add(ruleset);
    return null;
  }
  hasDownloadFailed = false;
  const reply = python.answer(name, JSON.stringify(request));
  // Python's reply would blame the game's code, and leave no button to try again with.
  if (hasDownloadFailed) throw new Error("A download failed. Check your connection, and try again.");
  return JSON.parse(reply);
}

self.addEventListener("message", ({ data: { name, request } }) =>
  answer(name, request).then(
    (reply) => self.postMessage({ reply }),
    (error) => self.postMessage({ error: String(error.message).trim().split("\n").pop() }),
  ),
);
