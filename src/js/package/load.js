// Loads the wasm once, on first use. scripts/packages.sh makes the files whose names begin with core.
import start from "./core.js";

/** @type {Promise<unknown> | undefined} */
let loading;

/** Resolves when the functions of core.js can be called. After a failure, the next call tries again. */
export function load() {
  loading ??= compile()
    .then((module) => start({ module_or_path: module }))
    .catch((cause) => {
      loading = undefined;
      throw new Error(`squaredance could not load its WebAssembly: ${cause.message}`, { cause });
    });
  return loading;
}

async function compile() {
  const bytes = (await fetched().catch(() => undefined)) ?? (await embedded());
  return WebAssembly.compile(bytes);
}

/** The file beside this one. Node cannot fetch it, and some bundlers leave it behind. */
async function fetched() {
  const address = new URL("./core_bg.wasm", import.meta.url);
  if (address.protocol === "file:") return undefined;
  const bytes = await (await fetch(address)).arrayBuffer();
  // A development server may answer with its home page for a file that it lacks.
  return new TextDecoder().decode(bytes.slice(0, 4)) === "\0asm" ? bytes : undefined;
}

/** The same bytes from a module, which is larger, but arrives wherever this file does. */
async function embedded() {
  const text = atob((await import("./core_base64.js")).default);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}
