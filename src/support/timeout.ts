// Users' own code may never answer.
import * as Type from "typebox/type";
import { HashproofError } from "./errors.ts";

export const timeout = Type.Number({
  exclusiveMinimum: 0,
  maximum: 86_400,
  default: 120,
  description: "Seconds to wait for one answer. The first includes starting up.",
});

export async function withTimeout<Result>(work: Promise<Result>, seconds: number, advice = ""): Promise<Result> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    const message = `it gave no answer in ${seconds} s. If it is only slow, raise \`timeout\`.${advice}`;
    timer = setTimeout(() => reject(new HashproofError(message)), seconds * 1000);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}
