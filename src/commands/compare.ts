import { existsSync } from "node:fs";
import { custom } from "../metrics/custom.ts";
import { type BitHash, hamming } from "../metrics/hamming.ts";
import { similarity } from "../metrics/hash.ts";
import type { Hash } from "../metrics/index.ts";
import { membersOf } from "../metrics/sets.ts";
import { HashproofError } from "../support/errors.ts";
import { quote } from "../support/text.ts";
import type { ImageInput } from "../workers/tasks/image.ts";
import { type HashImagesOptions, hashImages } from "./hash.ts";

/** Any small picture, hashed to learn a hasher's number of bits, which hex digits give only to the nearest four. */
const PROBE = Buffer.from(
  '<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64"><circle r="48" fill="gray"/></svg>',
);

/** The similarity of every item to every other. An item is an image, or a hex hash where no file has that name. */
export async function compare(items: readonly ImageInput[], options: HashImagesOptions = {}): Promise<number[][]> {
  const isHex = (item: ImageInput): item is string =>
    typeof item === "string" && /^(0x)?[\da-f]+$/i.test(item) && !existsSync(item);
  const images = items.filter((item) => !isHex(item));
  const named = options.hasher !== undefined || options.spec !== undefined;
  const computed = images.length > 0 || named ? await hashImages(images.length > 0 ? images : [PROBE], options) : [];
  const [sample] = computed.flatMap(membersOf);
  const hashes = items.map((item) => (isHex(item) ? parseHex(item, sample) : computed.shift()!));
  return hashes.map((a) => hashes.map((b) => similarity(a, b)));
}

/** `sample` is a hash of the hasher in use, if one is. */
function parseHex(text: string, sample: Hash | undefined): BitHash {
  const hex = text.toLowerCase().replace(/^0x/, "");
  if (!sample) return { bits: hex.length * 4, hex };
  if (!hamming.accepts(sample))
    throw new HashproofError(
      `${quote(text)} is a hex hash, but this hasher gives ${custom.accepts(sample) ? 'answers for "compare"' : "embeddings"}.`,
    );
  if (hex.length !== sample.hex.length || BigInt(`0x${hex}`) >> BigInt(sample.bits)) {
    throw new HashproofError(
      `${quote(text)} is neither a file nor a hash of this hasher's ${sample.bits} bits. Name the hasher that made it.`,
    );
  }
  return { bits: sample.bits, hex };
}
