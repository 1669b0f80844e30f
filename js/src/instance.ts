// An instance of dropjump.wasm: passes a call's arguments in, and its reply out.
import { Refusal } from "./errors.ts";

/** Where a call takes the text that it writes to. */
export const OUT = Symbol();
/** A list of strings goes in as one after another, each ended by a NUL. */
type Argument = number | bigint | string | readonly string[] | Uint8Array | typeof OUT;
type Export = (...numbers: (number | bigint)[]) => number;

/** Where sessions keep their texts. Neither may throw. */
export interface Store {
  get(key: string): string | undefined;
  set(key: string, text: string): void;
}

export interface Host {
  store?: Store;
  /** Is called often during a search, and says whether to go on: at once, unless `canWait`. */
  pause?(canWait: boolean): boolean | Promise<boolean>;
  book?(): number;
}

export interface Instance {
  call(name: string, ...args: Argument[]): number;
  /** The same, but a result of 0 throws the reason, which the call writes to a last argument. */
  must(name: string, ...args: Argument[]): number;
  /** The same, for a call that takes OUT first and writes JSON. */
  json<T>(name: string, ...args: Argument[]): T;
  /** Takes what the last call wrote. */
  text(): string;
  /** Why the last search was refused, or "". */
  reason(): string;
  /** Copies bytes in, to be freed by the caller; and out. */
  put(bytes: Uint8Array): number;
  bytes(at: number, size: number): Uint8Array<ArrayBuffer>;
  /** Only this kind of call may pause. It too gets that last argument. */
  search(name: string, ...args: Argument[]): Promise<number>;
}

interface Link {
  imports: WebAssembly.Imports;
  start(instance: WebAssembly.Instance): Instance;
}

// JavaScript Promise Integration lets a module wait for a promise. Not every browser has it.
const { Suspending, promising } = WebAssembly as {
  Suspending?: new (wait: () => Promise<boolean>) => () => boolean;
  promising?: (call: Export) => (...numbers: (number | bigint)[]) => Promise<number>;
};

const NO_MEMORY = "there is not enough memory";
const encode = (strings: readonly string[]): Uint8Array =>
  new TextEncoder().encode(`${strings.map((s) => s.replaceAll("\0", "\ufffd")).join("\0")}\0`);

export async function instantiate(module: WebAssembly.Module, host: Host): Promise<Instance> {
  const link = linkTo(host);
  return link.start(await WebAssembly.instantiate(module, link.imports));
}

/** Before version 115, Chrome does not allow this on a page's own thread. */
export function instantiateNow(module: WebAssembly.Module): Instance {
  const link = linkTo({});
  return link.start(new WebAssembly.Instance(module, link.imports));
}

function linkTo({ store, pause = () => true, book = () => 0 }: Host): Link {
  let exports: WebAssembly.Exports;
  let memory: WebAssembly.Memory;
  let out: number;
  let why: number;
  const unused = (): number => 8; // EBADF: the C library links these, and the module has no files.
  const imports = {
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
      pause: Suspending ? new Suspending(async () => pause(true)) : () => pause(false),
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
  };
  const exported = (name: string): Export => exports[name] as Export;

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

  /** Gives the arguments as numbers, and adds what must be freed afterwards to `lent`. */
  function lend(args: Argument[], lent: number[]): (number | bigint)[] {
    return args.map((argument) => {
      if (argument === OUT) return out;
      if (typeof argument === "number" || typeof argument === "bigint") return argument;
      const at = put(argument instanceof Uint8Array ? argument : encode([argument].flat()));
      lent.push(at);
      return at;
    });
  }

  function call(name: string, ...args: Argument[]): number {
    const lent: number[] = [];
    try {
      return exported(name)(...lend(args, lent));
    } finally {
      for (const at of lent) exported("free")(at);
    }
  }

  async function search(name: string, ...args: Argument[]): Promise<number> {
    const lent: number[] = [];
    try {
      return await (promising?.(exported(name)) ?? exported(name))(...lend(args, lent), noReason());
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

  const reason = (): string => stringAt(why);

  function noReason(): number {
    new DataView(memory.buffer).setUint8(why, 0);
    return why;
  }

  function must(name: string, ...args: Argument[]): number {
    const result = call(name, ...args, noReason());
    if (!result) throw new Refusal(reason() || NO_MEMORY);
    return result;
  }

  function json<T>(name: string, ...args: Argument[]): T {
    must(name, OUT, ...args);
    return JSON.parse(text());
  }

  function start(instance: WebAssembly.Instance): Instance {
    exports = instance.exports;
    memory = exports.memory as WebAssembly.Memory;
    exported("_initialize")();
    out = exported("new_text")();
    why = exported("new_refusal")();
    const bytes: Instance["bytes"] = (at, size) => new Uint8Array(memory.buffer, at, size).slice();
    return { call, must, json, text, reason, put, bytes, search };
  }

  return { imports, start };
}
