// Loads the worker's wasm. The query names the build, so that no cache serves an older one.
/* global wasm_bindgen */
importScripts(`./worker.js${location.search}`);
// A rejected promise does not reach the page's error listener, but a reported error does.
wasm_bindgen({ module_or_path: `./worker_bg.wasm${location.search}` }).catch(reportError);
