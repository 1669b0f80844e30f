// An instance of dropjump.wasm: passes a call's arguments in, and its reply out.
import type { Fields } from "./calls.ts";

export type Argument = number | string | Fields | Uint8Array;
type Export = (...numbers: number[]) => number;

/** The library's reason for not doing something: a lower-case phrase. */
export class Refusal extends Error {}

export interface Instance {
  call(name: string, args: readonly Argument[]): unknown;
  /** Only a search may pause. */
  search(name: string, args: readonly Argument[]): Promise<unknown>;
  memory: WebAssembly.Memory;
}

// JavaScript Promise Integration lets a module wait for a promise. Not every browser has it.
const { Suspending, promising } = WebAssembly as {
  Suspending?: new (wait: () => Promise<boolean>) => () => boolean;
  promising?: (call: Export) => (...numbers: number[]) => Promise<number>;
};

function bytesOf(argument: Exclude<Argument, number>): Uint8Array {
  if (argument instanceof Uint8Array) return argument;
  const strings =
    typeof argument === "string"
      ? [argument]
      : [...Object.entries(argument).filter(([name]) => name), ""].flat();
  return new TextEncoder().encode(strings.map((s) => `${s.replaceAll("\0", "\ufffd")}\0`).join(""));
}

/** `pause` is called often during a search, and says whether to go on. Where the browser cannot wait
 * for its answer, the search goes on. */
export async function instantiate(
  module: WebAssembly.Module,
  pause: () => Promise<boolean> = async () => true,
): Promise<Instance> {
  const unused = (): number => 8; // EBADF: the C library links these, and the module has no files.
  const { exports } = await WebAssembly.instantiate(module, {
    page: { pause: Suspending ? new Suspending(pause) : () => Boolean(pause()) },
    wasi_snapshot_preview1: {
      clock_time_get(_clock: number, _precision: bigint, at: number): number {
        new DataView(memory.buffer).setBigUint64(
          at,
          BigInt(Math.floor(performance.now() * 1e6)),
          true,
        );
        return 0;
      },
      fd_close: unused,
      fd_seek: unused,
      fd_write: unused,
    },
  });
  const memory = exports.memory as WebAssembly.Memory;
  const exported = (name: string): Export => exports[name] as Export;
  const lent: number[] = [];
  exported("_initialize")();

  function lend(argument: Argument): number {
    if (typeof argument === "number") return argument;
    const bytes = bytesOf(argument);
    const at = exported("malloc")(bytes.length);
    if (!at) throw new Refusal("it is too large");
    new Uint8Array(memory.buffer).set(bytes, at);
    lent.push(at);
    return at;
  }

  function takeReply(): unknown {
    for (const at of lent.splice(0)) exported("free")(at);
    const at = exported("take_reply")();
    const rest = new Uint8Array(memory.buffer, at);
    const reply = JSON.parse(`{${new TextDecoder().decode(rest.subarray(0, rest.indexOf(0)))}}`);
    if ("refusal" in reply) throw new Refusal(reply.refusal);
    return reply;
  }

  return {
    memory,
    call(name, args) {
      exported(name)(...args.map(lend));
      return takeReply();
    },
    async search(name, args) {
      await (promising?.(exported(name)) ?? exported(name))(...args.map(lend));
      return takeReply();
    },
  };
}
