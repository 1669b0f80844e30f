// What tools/build.ts lets the page import.

/** It is gzipped. */
declare module "dropjump.wasm" {
  const url: string;
  export default url;
}

declare module "7x6.book" {
  const url: string;
  export default url;
}

declare module "*.css";

/** Whether this is dropjump.html, which holds everything. */
declare const IS_SINGLE_FILE: boolean;
/** Some hosts answer for a missing file with a page, which must not be taken for the book. */
declare const BOOK_INTEGRITY: string;
