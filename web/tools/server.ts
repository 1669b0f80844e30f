// A static host on loopback, with no header that any other would lack.
import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import { basename, extname, join } from "node:path";

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
};

/** The site is one folder deep, and appears under any path. Port 0 is any that is free. */
export function serve(read: (name: string) => Promise<Buffer>, port = 0): Promise<Server> {
  const server = createServer((request, response) => {
    const name = basename((request.url ?? "").replace(/\?.*/, "").replace(/\/$/, "/index.html"));
    read(name).then(
      (body) =>
        response
          .writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" })
          .end(body),
      () => response.writeHead(404).end(),
    );
  });
  return new Promise((listening, failed) =>
    server.once("error", failed).listen(port, "127.0.0.1", () => listening(server)),
  );
}

export function filesIn(folder: string): (name: string) => Promise<Buffer> {
  return (name) => readFile(join(folder, name));
}

export function addressOf(server: Server): string {
  return `http://127.0.0.1:${(server.address() as { port: number }).port}/`;
}
