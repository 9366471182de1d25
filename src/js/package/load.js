// Loads the wasm once, on first use. scripts/packages.sh makes the files whose names begin with core.
import start from "./core.js";

/** @type {Promise<unknown> | undefined} */
let loading;

/** Resolves when the functions of core.js can be called. After a failure, the next call tries again. */
export function load() {
  const address = new URL("./core_bg.wasm", import.meta.url);
  // Vite's development server moves this module into its cache, and may leave the wasm behind.
  address.pathname = address.pathname.replace("/.vite/deps/", "/squaredance/");
  loading ??= read(address)
    .then((bytes) => start({ module_or_path: bytes }))
    .catch((cause) => {
      loading = undefined;
      throw new Error(`squaredance could not load ${address}: ${cause.message}`, { cause });
    });
  return loading;
}

/** @param {URL} address */
async function read(address) {
  if (address.protocol === "file:" && globalThis.process?.versions?.node) {
    // Node cannot fetch a file. The name is in a variable so that bundlers leave this import alone.
    const files = "node:fs/promises";
    const { readFile } = await import(/* @vite-ignore */ /* webpackIgnore: true */ files);
    return readFile(address);
  }
  const response = await fetch(address);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.arrayBuffer();
}
