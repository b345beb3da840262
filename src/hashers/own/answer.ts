// Parses the answers of users' own hashers into hashes.
import { attempt } from "es-toolkit";
import type { Answer } from "../../metrics/custom.ts";
import { packBits } from "../../metrics/hamming.ts";
import { describeLength } from "../../metrics/hash.ts";
import type { Hash, SingleHash } from "../../metrics/index.ts";
import { DECLINED, setOf } from "../../metrics/sets.ts";
import { HashproofError } from "../../support/errors.ts";
import { message } from "../../support/message.ts";
import { count } from "../../support/text.ts";
import { adviceOn, answerError, asAnswer, fromText, MAX_LENGTH, type Notation } from "./notation.ts";

/** The work of comparing two images grows with the square of this. */
const MAX_HASHES = 1000;

/** Reads one hasher's answers. Without `compare`, all their hashes must be of one kind and length. */
export function answerReader({ compare, ...notation }: Notation & { compare?: string }): (answer: unknown) => Hash {
  let first: string | undefined;
  const read = (answer: unknown) => {
    const hash = toHash(answer, notation);
    const length = describeLength(hash);
    first ??= length;
    if (length === first) return hash;
    const other = typeof answer === "string" ? adviceOn(answer, notation.encoding) : [];
    const advice = typeof answer === "string" && other.length === 0 ? " If it drops leading zeros, set `bits`." : other;
    throw answerError(message`with ${length}, but before with ${first}.${advice}`);
  };
  return (answer) => {
    if (answer === null) return DECLINED;
    if (compare !== undefined) return toJson(answer);
    if (!isSeveral(answer, notation)) return read(answer);
    if (answer.length > MAX_HASHES)
      throw answerError(`with more than ${count(MAX_HASHES, "hash", "hashes")} for one image.`);
    return setOf(answer.map(read));
  };
}

/** A list of numbers or booleans is one embedding or one hash, unless the spec says that numbers are hashes. */
function isSeveral(answer: unknown, { encoding }: Notation): answer is unknown[] {
  const isHash = (value: unknown) =>
    typeof value !== "boolean" && (typeof value !== "number" || encoding === "decimal");
  return Array.isArray(answer) && answer.length > 0 && answer.every(isHash);
}

function toJson(answer: unknown): Answer {
  const listed = (_: string, value: unknown) => (ArrayBuffer.isView(value) ? Array.from(value as Uint8Array) : value);
  const [, json] = attempt(() => JSON.stringify(answer, listed));
  if (!json) throw answerError(message`${asAnswer(answer)}, which is not JSON.`);
  if (json.length > MAX_LENGTH) throw answerError(`with more than ${count(MAX_LENGTH, "character")} of JSON.`);
  return { json };
}

function toHash(answer: unknown, notation: Notation): SingleHash {
  const { bits, encoding } = notation;
  if (typeof answer === "string") return fromText(answer, notation);
  if (typeof answer === "number" && encoding === "decimal" && !Number.isSafeInteger(answer))
    throw answerError(message`${asAnswer(answer)}, a number that cannot hold all its digits. Answer with text.`);
  if ((typeof answer === "bigint" && bits) || (typeof answer === "number" && encoding === "decimal"))
    return fromText(`${answer}`, { bits, encoding: "decimal" });
  // Under `encoding: binary` each byte is one bit, as in any other list.
  if (answer instanceof Uint8Array && (encoding !== "binary" || answer.some((byte) => byte > 1)))
    return fromText(`0x${Buffer.from(answer).toString("hex")}`, { bits: bits ?? answer.length * 8 });
  const listed = Array.isArray(answer) || ArrayBuffer.isView(answer) ? Array.from(answer as ArrayLike<unknown>) : [];
  // A batch of one.
  if (listed.length === 1 && Array.isArray(listed[0])) return toHash(listed[0], notation);
  if (listed.length === 0 || listed.length > MAX_LENGTH) throw malformed(answer);
  const isBit = (value: unknown) => value === 0 || value === 1;
  if (listed.every((value) => typeof value === "boolean") || ((bits || encoding === "binary") && listed.every(isBit))) {
    if (bits && listed.length !== bits) throw answerError(`with ${listed.length} bits, not ${bits}.`);
    return packBits(listed.length, (index) => Boolean(listed[index]));
  }
  if (!listed.every((value) => typeof value === "number")) throw malformed(answer);
  if (bits || encoding) throw answerError(`with an embedding, but the spec sets \`${bits ? "bits" : "encoding"}\`.`);
  const embedding = Float32Array.from(listed);
  if (!embedding.every(Number.isFinite)) throw new HashproofError("its embedding holds NaN or infinity.");
  return embedding;
}

function malformed(answer: unknown): HashproofError {
  const isEmpty = answer === undefined || (Array.isArray(answer) && answer.length === 0);
  const advice =
    typeof answer === "bigint"
      ? " A BigInt needs `bits` in the spec."
      : typeof answer === "number"
        ? " A number needs `encoding: decimal` and `bits` in the spec."
        : isEmpty
          ? adviceOn("")
          : "";
  return answerError(message`${asAnswer(answer)}, which is neither a hex hash nor a list of numbers.${advice}`);
}
