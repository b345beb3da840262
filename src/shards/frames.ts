// Frames in a file: each is a line with the length and the SHA-256 of its body, and then that body.

import { closeSync, openSync, readSync, statSync } from "node:fs";
import { sha256Of } from "../support/digest.ts";

const LENGTH_DIGITS = 10;

export const frameHeaderOf = (body: Uint8Array) =>
  `${String(body.length).padStart(LENGTH_DIGITS, "0")} ${sha256Of(body)}\n`;

/** The bodies of the frames from `position` on. It ends before the first that is damaged or cut short. */
export function* framesOf(file: string, position: number): Generator<Buffer, undefined> {
  const headerLength = frameHeaderOf(new Uint8Array()).length;
  for (;;) {
    const header = readRange(file, position, headerLength).toString();
    const body = readRange(file, position + headerLength, Number(/^\d+/.exec(header)?.[0] ?? 0));
    if (header !== frameHeaderOf(body)) return;
    yield body;
    position += headerLength + body.length;
  }
}

/** Gives fewer bytes if the file ends first. */
export function readRange(file: string, position: number, length: number): Buffer {
  const bytes = Buffer.alloc(Math.max(0, Math.min(length, statSync(file).size - position)));
  const handle = openSync(file, "r");
  try {
    return bytes.subarray(0, readSync(handle, bytes, 0, bytes.length, position));
  } finally {
    closeSync(handle);
  }
}
