// Starts a worker. Its files have no hash in their names, so the query, which is the page's build,
// keeps a cache from serving older ones.
/* global wasm_bindgen */
importScripts(`./worker.js${location.search}`);
// A rejected promise does not reach the page's error listener, but a reported error does.
wasm_bindgen({ module_or_path: `./worker_bg.wasm${location.search}` }).catch(reportError);
