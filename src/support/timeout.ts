// The time limit on a user's hasher or transform, which may never answer.
import pTimeout from "p-timeout";
import * as Type from "typebox/type";
import { HashproofError } from "./errors.ts";

export const timeout = Type.Number({
  exclusiveMinimum: 0,
  maximum: 86_400,
  default: 120,
  description: "Seconds to wait for one answer. The first includes starting up.",
});

export function withTimeout<Result>(work: Promise<Result>, seconds: number, advice = ""): Promise<Result> {
  const text = `it gave no answer in ${seconds} s. If it is only slow, raise \`timeout\`.${advice}`;
  return pTimeout(work, { milliseconds: seconds * 1000, fallback: () => Promise.reject(new HashproofError(text)) });
}
