// Keeps Pyodide off WebAssembly's garbage collection on iOS, where it crashes the tab
// (https://github.com/pyodide/pyodide/issues/5428 and 5670). Pyodide 314.0.8 dropped its own check.
//
// Pyodide uses it in two tiny modules, and falls back to JavaScript where they do not compile.

const GC_EXPORTS = /JsvError_Check|trampoline_call/;
// Python itself is far larger, and names both among its imports.
const TINY_BYTES = 10_000;

/** Only a page can tell: an iPad calls itself a Mac, and a worker has no `maxTouchPoints`. */
export function isIOS() {
  const { userAgent, maxTouchPoints } = navigator;
  return /iPad|iPhone|iPod/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
}

function withoutGc(bytes) {
  if (bytes.byteLength < TINY_BYTES && GC_EXPORTS.test(new TextDecoder().decode(bytes))) {
    throw new WebAssembly.CompileError("wasm-gc is not safe on iOS");
  }
  return bytes;
}

/** Call it before importing Pyodide, which compiles one of the modules as it loads. */
export function refuseWasmGc() {
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => compile(withoutGc(bytes));
  WebAssembly.Module = new Proxy(Module, {
    construct: (_, [bytes]) => new Module(withoutGc(bytes)),
  });
}
