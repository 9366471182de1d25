// A plain static host on loopback. It serves the site under a sub-path, as GitHub Pages does.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";

const [folder, port] = process.argv.slice(2);
const types = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

createServer(async (request, response) => {
  const { pathname } = new URL(request.url, "http://127.0.0.1");
  const name = pathname === "/site/" ? "index.html" : basename(pathname);
  const body = pathname.startsWith("/site/") && (await readFile(join(folder, name)).catch(() => null));
  response.writeHead(body ? 200 : 404, { "content-type": types[extname(name)] ?? "text/plain" });
  response.end(body || "not found");
}).listen(Number(port), "127.0.0.1");
