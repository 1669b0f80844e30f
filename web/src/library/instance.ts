// An instance of dropjump.wasm: passes a call's arguments in, and its reply out.

/** Where a call takes the text that it writes to. */
export const OUT = Symbol();
/** A list of strings goes in as one after another, each ended by a NUL. */
type Argument = number | bigint | string | readonly string[] | Uint8Array | typeof OUT;
type Export = (...numbers: (number | bigint)[]) => number;

/** The library's reason for not doing something: a lower-case phrase. */
export class Refusal extends Error {}

/** Where sessions keep their texts. Neither may throw. */
export interface Store {
  get(key: string): string | undefined;
  set(key: string, text: string): void;
}

export interface Host {
  store?: Store;
  /** Is called often during a search, and says whether to go on. Where JavaScript cannot wait for
   * its answer, the search goes on. */
  pause?(): Promise<boolean>;
  book?(): number;
}

export interface Instance {
  call(name: string, ...args: Argument[]): number;
  /** The same, but a result of 0 throws the reason that was written. */
  must(name: string, ...args: Argument[]): number;
  /** Takes what the last call wrote. */
  text(): string;
  /** Copies bytes in, to be freed by the caller; and out. */
  put(bytes: Uint8Array): number;
  bytes(at: number, size: number): Uint8Array<ArrayBuffer>;
  /** Only this kind of call may pause. */
  search(name: string, ...args: number[]): Promise<number>;
}

// JavaScript Promise Integration lets a module wait for a promise. Not every browser has it.
const { Suspending, promising } = WebAssembly as {
  Suspending?: new (wait: () => Promise<boolean>) => () => boolean;
  promising?: (call: Export) => (...numbers: number[]) => Promise<number>;
};

const NO_MEMORY = "there is not enough memory";
const encode = (strings: readonly string[]): Uint8Array =>
  new TextEncoder().encode(`${strings.map((s) => s.replaceAll("\0", "\ufffd")).join("\0")}\0`);

export async function instantiate(
  module: WebAssembly.Module,
  { store, pause = async () => true, book = () => 0 }: Host,
): Promise<Instance> {
  const unused = (): number => 8; // EBADF: the C library links these, and the module has no files.
  const { exports } = await WebAssembly.instantiate(module, {
    host: {
      get(key: number, into: number): boolean {
        const bytes = new TextEncoder().encode(store?.get(stringAt(key)));
        try {
          if (bytes.length > 0) call("dji_append", into, bytes, bytes.length);
          return true;
        } catch {
          return false;
        }
      },
      set: (key: number, text: number) => store?.set(stringAt(key), stringAt(text)),
      pause: Suspending ? new Suspending(pause) : () => Boolean(pause()),
      book,
    },
    wasi_snapshot_preview1: {
      clock_time_get(_clock: number, _precision: bigint, at: number): number {
        const nanoseconds = BigInt(Math.floor(performance.now() * 1e6));
        new DataView(memory.buffer).setBigUint64(at, nanoseconds, true);
        return 0;
      },
      fd_close: unused,
      fd_seek: unused,
      fd_write: unused,
    },
  });
  const memory = exports.memory as WebAssembly.Memory;
  const exported = (name: string): Export => exports[name] as Export;
  exported("_initialize")();
  const out = exported("new_text")();

  function stringAt(at: number): string {
    const rest = new Uint8Array(memory.buffer, at);
    return new TextDecoder().decode(rest.subarray(0, rest.indexOf(0)));
  }

  function put(bytes: Uint8Array): number {
    const at = exported("malloc")(bytes.length);
    if (!at) throw new Refusal(NO_MEMORY);
    new Uint8Array(memory.buffer).set(bytes, at);
    return at;
  }

  function call(name: string, ...args: Argument[]): number {
    const lent: number[] = [];
    const lend = (argument: Argument): number | bigint => {
      if (argument === OUT) return out;
      if (typeof argument === "number" || typeof argument === "bigint") return argument;
      const at = put(argument instanceof Uint8Array ? argument : encode([argument].flat()));
      lent.push(at);
      return at;
    };
    try {
      return exported(name)(...args.map(lend));
    } finally {
      for (const at of lent) exported("free")(at);
    }
  }

  function text(): string {
    const at = call("dji_string_of", out);
    const written = at ? stringAt(at) : undefined;
    call("dji_text_free", out);
    if (written === undefined) throw new Refusal(NO_MEMORY);
    return written;
  }

  return {
    call,
    text,
    put,
    must(name, ...args) {
      const result = call(name, ...args);
      if (!result) throw new Refusal(text() || NO_MEMORY);
      return result;
    },
    bytes: (at, size) => new Uint8Array(memory.buffer, at, size).slice(),
    search: async (name, ...args) => (promising?.(exported(name)) ?? exported(name))(...args),
  };
}
