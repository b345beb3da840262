import { createHash } from "node:crypto";

/** Gives numbers from 0 up to 1. */
export type Random = () => number;

export function randomFrom(seed: bigint): Random {
  let block = Buffer.from(String(seed));
  let at = block.length;
  return () => {
    if (at === block.length) {
      block = createHash("shake256", { outputLength: 1024 }).update(block).digest();
      at = 0;
    }
    at += 4;
    return block.readUInt32LE(at - 4) / 2 ** 32;
  };
}
