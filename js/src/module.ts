// The package's own copy of dropjump.wasm, which is compiled when it is first needed.
import wasm from "#wasm";
import { type Instance, instantiateNow } from "./instance.ts";

let module: WebAssembly.Module | undefined;
let rules: Instance | undefined;

export function compiled(): WebAssembly.Module {
  module ??= new WebAssembly.Module(wasm);
  return module;
}

/** For all that needs no search. */
export function library(): Instance {
  rules ??= instantiateNow(compiled());
  return rules;
}
