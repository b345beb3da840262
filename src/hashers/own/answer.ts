// Parses the answers of users' own hashers into hashes.
import { inspect } from "node:util";
import { packBits } from "../../metrics/hamming.ts";
import { describeLength } from "../../metrics/hash.ts";
import type { Hash } from "../../metrics/index.ts";
import { HashproofError } from "../../support/errors.ts";
import { type Message, message, type Part } from "../../support/message.ts";

const MAX_LENGTH = 1 << 20;

/** Reads one hasher's answers, which must all be of one kind and length. `bits` is the spec's, if it gives them. */
export function answerReader(bits: number | undefined): (answer: unknown) => Hash {
  let first: string | undefined;
  return (answer) => {
    const hash = toHash(answer, bits);
    const length = describeLength(hash);
    first ??= length;
    if (length === first) return hash;
    const advice = typeof answer === "string" ? " If it drops leading zeros, set `bits`." : "";
    throw answerError(`with ${length}, but before with ${first}.${advice}`);
  };
}

function toHash(answer: unknown, bits: number | undefined): Hash {
  if (typeof answer === "string") return fromHex(answer, bits);
  if (typeof answer === "bigint" && bits) return fromHex(answer.toString(16), bits);
  if (answer instanceof Uint8Array) return fromHex(Buffer.from(answer).toString("hex"), bits);
  const listed = Array.isArray(answer) || ArrayBuffer.isView(answer) ? Array.from(answer as ArrayLike<unknown>) : [];
  // A batch of one.
  if (listed.length === 1 && Array.isArray(listed[0])) return toHash(listed[0], bits);
  if (listed.length === 0 || listed.length > MAX_LENGTH) throw malformed(answer);
  const isBit = (value: unknown) => value === 0 || value === 1;
  if (listed.every((value) => typeof value === "boolean") || (bits && listed.every(isBit))) {
    if (bits && listed.length !== bits) throw answerError(`with ${listed.length} bits, not ${bits}.`);
    return packBits(listed.length, (index) => Boolean(listed[index]));
  }
  if (!listed.every((value) => typeof value === "number")) throw malformed(answer);
  if (bits) throw answerError("with an embedding, but the spec sets `bits`.");
  const embedding = Float32Array.from(listed);
  if (!embedding.every(Number.isFinite)) throw new HashproofError("its embedding holds NaN or infinity.");
  return embedding;
}

function fromHex(text: string, bits: number | undefined): Hash {
  const hex = text.trim().toLowerCase().replace(/^0x/, "");
  if (!/^[\da-f]+$/.test(hex) || hex.length > MAX_LENGTH) throw malformed(text);
  if (bits) {
    const value = BigInt(`0x${hex}`);
    if (value >> BigInt(bits)) throw answerError(message`${asAnswer(text)}, which has more than ${bits} bits.`);
    return { bits, hex: value.toString(16).padStart(Math.ceil(bits / 4), "0") };
  }
  // Read as hex, any two binary strings would be at least 75% alike.
  if (/^[01]{32,}$/.test(hex) && hex.replaceAll("0", "").length > hex.length / 4) {
    throw answerError(message`${asAnswer(text)}, which looks binary. Answer in hex, or set \`bits\` if this is hex.`);
  }
  return { bits: hex.length * 4, hex };
}

function malformed(answer: unknown): HashproofError {
  const advice = typeof answer === "bigint" ? " A BigInt needs `bits` in the spec." : "";
  return answerError(message`${asAnswer(answer)}, which is neither a hex hash nor a list of numbers.${advice}`);
}

const answerError = (what: string | Message) => new HashproofError(message`it answered ${what}`);

export function asAnswer(answer: unknown): Part {
  const limits = { maxStringLength: 200, maxArrayLength: 8, depth: 1, breakLength: Number.POSITIVE_INFINITY };
  return { kind: "answer", text: inspect(answer, limits) };
}
