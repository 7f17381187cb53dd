// Serves a folder on localhost, as a plain static host would.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { pathToFileURL } from "node:url";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".woff2": "font/woff2",
};

/**
 * @param {string} folder
 * @returns {import("node:http").RequestListener}
 */
export function staticFiles(folder) {
  return async (request, response) => {
    try {
      const path = normalize(decodeURIComponent(new URL(request.url, "http://localhost").pathname)).replace(
        /\/$/,
        "/index.html",
      );
      const body = await readFile(join(folder, path));
      response.setHeader("Cache-Control", "no-cache");
      if (!response.hasHeader("Content-Type"))
        response.setHeader("Content-Type", TYPES[extname(path)] ?? "application/octet-stream");
      response.end(body);
    } catch {
      response.writeHead(404).end("Not found");
    }
  };
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  const server = createServer(staticFiles("dist"));
  server.once("error", () => server.listen(0, "127.0.0.1"));
  server.once("listening", () => console.log(`Serving Towers & Tours at http://localhost:${server.address().port}/`));
  server.listen(Number(process.argv[2] ?? 8000), "127.0.0.1");
}
