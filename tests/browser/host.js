// A static host on loopback. It serves the site under a sub-path, as GitHub Pages does.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { once } from "node:events";
import { basename, extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../", import.meta.url));

/** The policy that the manual promises, read from the manual. */
export const POLICY = (await readFile(join(root, "docs/hosting.md"), "utf8")).match(/^default-src .*$/m)[0];

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/**
 * A test may set the host's `policy`, and `answer(name, body)`. That can wait, and can return
 * another body or a status to fail with.
 */
export async function startHost({ folder = join(root, "dist"), port = 0 } = {}) {
  const host = { policy: undefined, answer: () => undefined };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const name = pathname === "/site/" ? "index.html" : basename(pathname);
    const file = pathname.startsWith("/site/") ? await readFile(join(folder, name)).catch(() => 404) : 404;
    const answer = (await host.answer(name, file)) ?? file;
    if (typeof answer === "number") return response.writeHead(answer).end();
    response.setHeader("content-type", TYPES[extname(name)] ?? "text/plain");
    if (host.policy) response.setHeader("content-security-policy", host.policy);
    response.end(answer);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return Object.assign(host, {
    address: `http://127.0.0.1:${server.address().port}/site/`,
    close: () => server.close().closeAllConnections(),
  });
}
