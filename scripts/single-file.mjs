// Folds a built site into one HTML file. A page opened from disk may not fetch its neighbours or
// start a worker from a file, so every module is carried inside it and started from a blob.
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const [site, output] = process.argv.slice(2);

/** @param {RegExp} pattern */
function read(pattern) {
  const name = readdirSync(site).find((name) => pattern.test(name));
  if (!name) throw new Error(`${site} has no file like ${pattern}`);
  return readFileSync(join(site, name));
}

/**
 * Source code that starts a module, given the name of its start function.
 * @param {string} start
 * @param {Buffer} wasm
 */
const starter = (start, wasm) =>
  `\n${start}({ module_or_path: Uint8Array.from(atob("${wasm.toString("base64")}"), (c) => c.charCodeAt(0)) }).catch(reportError);`;

/**
 * An expression for the address of a blob that holds this script.
 * @param {string} source
 */
const blob = (source) =>
  `URL.createObjectURL(new Blob([${JSON.stringify(source).replaceAll("<", "\\u003c")}], { type: "text/javascript" }))`;

const modules = ["worker", "squares"].map((name) => {
  const source = read(new RegExp(`^${name}\\.js$`)) + starter("wasm_bindgen", read(new RegExp(`^${name}_bg\\.wasm$`)));
  return `document.body.dataset.${name} = ${blob(source)};`;
});
const page = `const page = await import(${blob(read(/^page-\w+\.js$/).toString())});${starter("page.default", read(/^page-.*\.wasm$/))}`;
const icon = `data:image/svg+xml;base64,${read(/^icon-.*\.svg$/).toString("base64")}`;

const html = read(/^index\.html$/)
  .toString()
  .replace(/<link [^>]*rel="?(modulepreload|preload|icon)[^>]*>/g, "")
  .replace(/<script type="?module"?>.*?<\/script>/s, () => `<link rel="icon" href="${icon}"><script type="module">${modules.join("\n")}\n${page}</script>`);
writeFileSync(output, html);
