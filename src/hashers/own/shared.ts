// What module and command hashers have in common.
import * as Type from "typebox/type";
import { HashproofError } from "../../errors.ts";
import { oneOrMany } from "../../schema.ts";
import { digestPatterns } from "../content.ts";
import type { Dependency, Resolve } from "../define.ts";

export const ownOptions = {
  "depends-on": Type.Optional(
    oneOrMany(Type.String({ minLength: 1 }), {
      minItems: 0,
      description: "Every file, folder or glob that decides its hashes. Without this key they are never cached.",
      examples: [["hash.py", "uv.lock"]],
    }),
  ),
  bits: Type.Optional(
    Type.Integer({
      minimum: 1,
      maximum: 65_536,
      description: "The hash's length, if that is not four bits for each hex digit of an answer.",
    }),
  ),
  timeout: Type.Number({
    exclusiveMinimum: 0,
    maximum: 86_400,
    default: 120,
    description: "Seconds to wait for one answer. The first includes starting up.",
  }),
};

type OwnOptions = Type.Static<Type.TObject<typeof ownOptions>>;

const patternsOf = (options: OwnOptions) => [options["depends-on"] ?? []].flat();

export function dependenciesOf(options: OwnOptions): Dependency[] {
  const keyOf = (index: number) => (Array.isArray(options["depends-on"]) ? ["depends-on", index] : ["depends-on"]);
  return patternsOf(options).flatMap((path, index) =>
    path.startsWith("!") ? [] : [{ key: keyOf(index), path, pattern: true }],
  );
}

export async function identifyOwn(options: OwnOptions, resolve: Resolve): Promise<Record<string, unknown>> {
  return { "depends-on": await digestPatterns(resolve("."), patternsOf(options)), timeout: undefined };
}

export const ownTraits = {
  revision: 1,
  kindUnknown: true,
  defaultThreshold: () => 0.85,
  cacheable: (options: OwnOptions) => options["depends-on"] !== undefined,
};

export async function inTime<Result>(work: Promise<Result>, seconds: number, advice = ""): Promise<Result> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    const message = `it gave no answer in ${seconds} s. If it is only slow, raise \`timeout\`.${advice}`;
    timer = setTimeout(() => reject(new HashproofError(message)), seconds * 1000);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}
