// What is thrown for bad input: a Refusal by the library, and a TypeError before it is asked.

/** The library's reason for not doing something: a lower-case phrase. */
export class Refusal extends Error {
  override name = "Refusal";
}

/** Any value, as an error shows it. */
export function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 60));
  return Object(value) === value ? `a value of type ${typeof value}` : String(value);
}

/** WebAssembly would turn any other value into some number, in silence. */
export function whole(value: number, what: string): number {
  if (typeof value === "number" && (value | 0) === value) return value;
  throw new TypeError(`${what} must be a small whole number, not ${shown(value)}`);
}

export function checkOptions(options: object, ...names: string[]): void {
  const list = names.join(", ");
  if (Object(options) !== options || options instanceof AbortSignal)
    throw new TypeError(`options go in an object, as in { ${list} }`);
  const other = Object.keys(options).find((name) => !names.includes(name));
  if (other) throw new TypeError(`there is no option ${shown(other)}, only ${list}`);
}
