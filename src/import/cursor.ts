import { HashproofError } from "../support/errors.ts";

/** The message has no subject: the caller puts the file's name in front. */
export function damaged(reason: string): HashproofError {
  return new HashproofError(`is damaged: ${reason}. Copy it again.`);
}

/** Reads a file from its start, and never past its end. */
export class Cursor {
  #rest: Buffer;

  constructor(bytes: Buffer) {
    this.#rest = bytes;
  }

  get left(): number {
    return this.#rest.length;
  }

  take(length: number): Buffer {
    if (!(length >= 0 && length <= this.left)) throw damaged("it is cut short");
    const taken = this.#rest.subarray(0, length);
    this.#rest = this.#rest.subarray(length);
    return taken;
  }

  /** Reads an unsigned little-endian integer. */
  uint(bytes: 1 | 2 | 4 | 8): number {
    return bytes === 8 ? Number(this.take(8).readBigUInt64LE()) : this.take(bytes).readUIntLE(0, bytes);
  }

  finish(): void {
    if (this.left > 0) throw damaged("it goes on past its end");
  }
}
