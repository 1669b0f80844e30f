// Serves the site until it is interrupted, and prints its address.
// Usage: serve.ts FOLDER [PORT]
import { addressOf, filesIn, serve } from "./server.ts";

/** A browser keeps games by the address, so the port stays the same unless it is taken. */
const USUAL_PORT = 4453;

const [folder = ".", port] = process.argv.slice(2);
const files = filesIn(folder);
try {
  const server = await (port
    ? serve(files, Number(port))
    : serve(files, USUAL_PORT).catch(() => serve(files)));
  console.log(addressOf(server));
} catch (error) {
  console.error(`play: cannot serve on port ${port}: ${(error as Error).message}`);
  process.exitCode = 1;
}
