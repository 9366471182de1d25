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
 * An expression for these bytes.
 * @param {Buffer} file
 */
const bytes = (file) => `((text) => {
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
})(atob("${file.toString("base64")}"))`;

/**
 * An expression for the address of a blob.
 * @param {string} content an expression
 * @param {string} type
 */
const blob = (content, type) => `URL.createObjectURL(new Blob([${content}], { type: "${type}" }))`;

/** @param {string | Buffer} source */
const script = (source) => blob(JSON.stringify(source.toString()).replaceAll("<", "\\u003c"), "text/javascript");

// A worker started from disk may not read the page's blobs, so it carries its own wasm.
const worker = `${read(/^worker\.js$/)}
wasm_bindgen({ module_or_path: ${bytes(read(/^worker_bg\.wasm$/))} }).catch(reportError);`;

const loader = `<script>
document.body.dataset.worker = ${script(worker)};
document.currentScript.dataset.js = ${script(read(/^page-.*\.js$/))};
document.currentScript.dataset.wasm = ${blob(bytes(read(/^page-.*\.wasm$/)), "application/wasm")};
${read(/^start\.js$/)}</script>`;
const icon = `<link rel="icon" href="data:image/svg+xml;base64,${read(/^icon-.*\.svg$/).toString("base64")}">`;

const html = read(/^index\.html$/)
  .toString()
  .replace(/<link [^>]*rel="?(modulepreload|preload)[^>]*>/g, "")
  .replace(/<link [^>]*rel="?icon[^>]*>/, icon)
  .replace(/<script [^>]*src="?start\.js[^>]*><\/script>/, () => loader);
if (!html.includes(loader)) throw new Error(`${site}/index.html does not load start.js`);
writeFileSync(output, html);
