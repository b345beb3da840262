import { damaged } from "../cursor.ts";

/** The decoded bytes. Their number is known beforehand, so a stream cannot make them grow. */
export class Output {
  readonly bytes: Buffer;
  length = 0;

  constructor(size: number) {
    this.bytes = Buffer.alloc(size);
  }

  append(literals: Uint8Array): void {
    this.assertRoom(literals.length);
    this.bytes.set(literals, this.length);
    this.length += literals.length;
  }

  /** Copies byte by byte, because a match may overlap what it writes. */
  repeat(distance: number, length: number): void {
    if (distance < 1 || distance > this.length) throw damaged("a match points outside the data");
    this.assertRoom(length);
    for (const end = this.length + length; this.length < end; this.length++) {
      this.bytes[this.length] = this.bytes[this.length - distance]!;
    }
  }

  assertRoom(length: number): void {
    if (this.length + length > this.bytes.length) throw damaged("it holds more than its header says");
  }
}
