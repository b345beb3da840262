import { HashproofError } from "./errors.ts";
import type { Message } from "./message.ts";
import { quote } from "./text.ts";

const POINTER = "version https://git-lfs.github.com/spec/v1";

export const LFS_ADVICE = "Run `git lfs pull`, or give actions/checkout `lfs: true`.";

/** Whether a file is the small stand-in that git leaves where large-file content was not fetched. */
export function isLfsPointer(bytes: Uint8Array): boolean {
  return new TextDecoder().decode(bytes.subarray(0, POINTER.length)) === POINTER;
}

/** A file that holds a Git LFS pointer in place of its content. */
export class LfsPointerError extends HashproofError {
  readonly file: string;

  /** `about` is what the user calls the file, or else the whole message. */
  constructor(file: string, about: string | Message) {
    super(typeof about === "string" ? `${quote(about)} is a Git LFS pointer. ${LFS_ADVICE}` : about);
    this.file = file;
  }
}
