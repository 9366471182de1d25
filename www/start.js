// Starts a wasm module, in a worker or in the page. The query is "name&build": the modules' files
// have no hash in their names, so the build keeps a cache from serving an older one.
/* global wasm_bindgen */
{
  const script = /** @type {HTMLScriptElement | undefined} */ (globalThis.document?.currentScript);
  const [name, build] = new URL(script?.src ?? location.href).search.slice(1).split("&");
  // A rejected promise does not reach a worker's error listener, but a reported error does.
  const start = () => wasm_bindgen({ module_or_path: `./${name}_bg.wasm?${build}` }).catch(reportError);
  if (script) {
    document.head.append(Object.assign(document.createElement("script"), { src: `./${name}.js?${build}`, onload: start }));
  } else {
    importScripts(`./${name}.js?${build}`);
    start();
  }
}
