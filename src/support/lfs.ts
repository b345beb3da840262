import { HashproofError } from "./errors.ts";
import { quote } from "./text.ts";

const POINTER = "version https://git-lfs.github.com/spec/v1";

export const LFS_ADVICE = "Run `git lfs pull`, or give actions/checkout `lfs: true`.";

/** Whether a file is the small stand-in that git leaves where large-file content was not fetched. */
export function isLfsPointer(bytes: Uint8Array): boolean {
  return new TextDecoder().decode(bytes.subarray(0, POINTER.length)) === POINTER;
}

/** A hasher's file that is only a pointer. */
export class LfsPointerError extends HashproofError {
  readonly file: string;

  /** `name` is what the user calls the file. */
  constructor(file: string, name: string) {
    super(`${quote(name)} is a Git LFS pointer. ${LFS_ADVICE}`);
    this.file = file;
  }
}
