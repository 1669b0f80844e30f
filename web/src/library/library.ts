// The page's own instance of the library, for all that needs no search.
import wasmUrl from "dropjump.wasm";
import type { About, Action, Calls, Fields, Game } from "./calls.ts";
import { type Argument, instantiate } from "./instance.ts";

export let module: WebAssembly.Module;
/** A call that is refused throws a Refusal. */
export let library: Calls;
export let about: About;

export async function download(url: string, integrity = ""): Promise<ArrayBuffer> {
  const response = await fetch(url, { integrity });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.arrayBuffer();
}

export async function loadLibrary(): Promise<void> {
  const unpacked = new Blob([await download(wasmUrl)])
    .stream()
    .pipeThrough(new DecompressionStream("gzip"));
  module = await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
  const { call } = await instantiate(module);
  library = new Proxy({} as Calls, {
    get:
      (_, name: string) =>
      (...args: Argument[]) =>
        call(name, args),
  });
  about = library.about();
}

export function act<G extends Game>(game: G, action: Action, number = 0): G {
  return library.act(game.save, action, number) as G;
}

export function withSettings<G extends Game>(game: G, settings: Fields): G {
  return library.change_settings(game.save, settings) as G;
}
