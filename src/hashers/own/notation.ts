// Reads one hash of bits from the text or number that a user's hasher gave, in the notation that the spec names.

import { inspect } from "node:util";
import { countBy } from "es-toolkit";
import type { BitHash } from "../../metrics/hamming.ts";
import { HashproofError } from "../../support/errors.ts";
import { asCode, type Message, message, type Part } from "../../support/message.ts";

export const ENCODINGS = ["hex", "binary", "decimal", "base64"] as const;

export interface Notation {
  encoding?: (typeof ENCODINGS)[number];
  bits?: number;
}

export const MAX_LENGTH = 1 << 20;

export const answerError = (what: string | Message) => new HashproofError(message`it answered ${what}`);

export function asAnswer(answer: unknown): Part {
  const limits = { maxStringLength: 200, maxArrayLength: 8, depth: 1, breakLength: Number.POSITIVE_INFINITY };
  return { kind: "answer", text: inspect(answer, limits) };
}

/** Read as hex, any two binary strings would be at least 75% alike. */
export const looksBinary = (text: string) =>
  /^[01]{32,}$/.test(text) && text.replaceAll("0", "").length > text.length / 4;

/** Hex digits are valid base64 too, but real base64 of this length has other letters as well. */
const looksHex = (text: string) =>
  /^(0x)?[\da-f]{16,}$/.test(text) || (/^[\dA-F]{16,}$/.test(text) && new Set(text).size > 4);

/** Each gives a text's value in hex and, if the text shows it, the number of bits; or nothing for another notation. */
const READERS: Record<
  NonNullable<Notation["encoding"]>,
  (text: string, bits?: number) => [hex: string, bits?: number] | undefined
> = {
  hex(text) {
    const digits = /^(?:0x)?([\da-f]+)$/i.exec(text)?.[1];
    return digits === undefined ? undefined : [digits.toLowerCase(), digits.length * 4];
  },
  binary(text) {
    const digits = /^(?:0b)?([01]+)$/.exec(text)?.[1];
    return digits === undefined ? undefined : [BigInt(`0b${digits}`).toString(16), digits.length];
  },
  decimal: (text, bits) => (/^-?\d+$/.test(text) ? [unsigned(BigInt(text), bits!).toString(16)] : undefined),
  base64(text) {
    const bytes = Buffer.from(text, "base64");
    const isCanonical =
      bytes.toString("base64url") === text.replace(/=+$/, "").replaceAll("+", "-").replaceAll("/", "_");
    return isCanonical && bytes.length > 0 && !looksHex(text) ? [bytes.toString("hex"), bytes.length * 8] : undefined;
  },
};

/** A negative number is a two's complement, as Java and SQL give. One that is too low becomes too large to fit. */
function unsigned(value: bigint, bits: number): bigint {
  if (value >= 0n) return value;
  return BigInt.asIntN(bits, value) === value ? BigInt.asUintN(bits, value) : 1n << BigInt(bits);
}

export function fromText(answer: string, { encoding: stated, bits }: Notation): BitHash {
  const encoding = stated ?? "hex";
  const text = answer.trim();
  const [hex, shown] = (text.length <= MAX_LENGTH && READERS[encoding](text, bits)) || [];
  const refuse = (fault: string) =>
    answerError(message`${asAnswer(answer)}, which ${fault}.${adviceOn(text, encoding)}`);
  if (hex === undefined) throw refuse(`is neither a ${encoding} hash nor a list of numbers`);
  // A picture of stripes can have such a hash in hex, so the spec may overrule this.
  if (!stated && !bits && looksBinary(hex)) throw refuse("looks binary");
  const length = bits ?? shown!;
  const value = BigInt(`0x${hex}`);
  if (value >> BigInt(length)) throw refuse(`has more than ${length} bits`);
  return { bits: length, hex: value.toString(16).padStart(Math.ceil(length / 4), "0") };
}

/** Names the notation that a text looks like, unless that is the one in use. */
export function adviceOn(text: string, inUse: Notation["encoding"] = "hex"): Message {
  if (/^(None|nil|undefined|)$/.test(text)) return message` To decline an image, answer ${asCode("null")}.`;
  const [likely] = [
    looksBinary(text) && "binary",
    /^-?\d{9,}$/.test(text) && "decimal",
    /^(0x)?[\da-f]{8,}$/i.test(text) && "hex",
    /^[\w+/-]{10,}={0,2}$/.test(text) && /[a-z]/.test(text) && /[A-Z]/.test(text) && "base64",
  ].filter(Boolean);
  if (!likely || likely === inUse) return [];
  return message` If it is ${likely}, set ${asCode(`encoding: ${likely}`)}${likely === "decimal" ? message` and ${asCode("bits")}` : ""}.`;
}

/** By chance, this many hex digits in a row are all decimal ones less than once in ten million times. */
const DECIMAL_DIGITS = 36;
/** Where the spec says `hex`, it takes this many to overrule it. */
const DECIMAL_DIGITS_IF_STATED = 150;

/** Plain pictures give real hashes such as 8080808000000000, whose few or much repeated digits are no evidence. */
function hasEvenDigits(text: string): boolean {
  const counts = Object.values(countBy([...text], (digit) => digit));
  return counts.length >= 6 && Math.max(...counts) <= 0.4 * text.length;
}

/** One decimal or binary answer is valid hex too. This gives the notation that different images' answers show together. */
export function otherNotationOf(hexes: string[], stated: Notation["encoding"]): Notation["encoding"] {
  const texts = [...new Set(hexes)].map((hex) => hex.replace(/^0+/, ""));
  if ((stated ?? "hex") !== "hex" || texts.some((text) => /[a-f]/.test(text))) return undefined;
  if (
    texts.length > 2 &&
    texts.every((text) => /^[01]*$/.test(text)) &&
    texts.filter(looksBinary).length > texts.length / 2
  )
    return "binary";
  const digits = texts.filter(hasEvenDigits).join("").length;
  return digits >= (stated ? DECIMAL_DIGITS_IF_STATED : DECIMAL_DIGITS) ? "decimal" : undefined;
}
