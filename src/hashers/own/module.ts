import { pathToFileURL } from "node:url";
import * as Type from "typebox/type";
import { HashproofError, messageOf } from "../../errors.ts";
import { runModule } from "../../run-module.ts";
import { quote, someNames } from "../../text.ts";
import { defineHasher } from "../define.ts";
import { answerReader } from "./answer.ts";
import { dependenciesOf, identifyOwn, ownOptions, ownTraits } from "./shared.ts";

/** What a module hasher gets with `input: pixels`: its own copy of 8-bit RGB rows, with no padding. */
export interface Pixels {
  width: number;
  height: number;
  channels: 3;
  data: Uint8Array;
}

export const moduleHasher = defineHasher({
  type: "module",
  doc: "Your own JavaScript function, from pixels or a file to a hash or an embedding.",
  options: {
    path: Type.String({ minLength: 1, description: "The module's file.", examples: ["hash.mjs"] }),
    export: Type.String({ default: "default", description: "The function's name in it." }),
    input: Type.Enum(["pixels", "file"], {
      default: "pixels",
      description: "Its first argument: `{ width, height, channels, data }`, or a file's path.",
    }),
    options: Type.Optional(Type.Unknown({ description: "Its second argument." })),
    ...ownOptions,
  },
  ...ownTraits,
  files: (options) => [{ key: ["path"], path: options.path }, ...dependenciesOf(options)],
  mentions: (options) => textsIn(options.options),
  identify: (options, resolve) => identifyOwn(options, textsIn(options.options), resolve),
  async open(options, resolve) {
    const hash = await runModule(resolve("."), options.timeout, () =>
      importFunction(resolve(options.path), options.path, options.export),
    );
    const read = answerReader(options.bits);
    return async (subject) => {
      const { width, height, channels, data } = subject.image;
      const input: string | Pixels =
        options.input === "file" ? await subject.file() : { width, height, channels, data: data.slice() };
      return read(await runModule(resolve("."), options.timeout, () => hash(input, options.options)));
    };
  },
});

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value ? Object.values(value).flatMap(textsIn) : [];
}

async function importFunction(file: string, name: string, wanted: string): Promise<(...values: unknown[]) => unknown> {
  const exported = await import(pathToFileURL(file).href).catch((error) => {
    throw new HashproofError(`${quote(name)} does not load: ${messageOf(error)}`);
  });
  // A CommonJS module's exports are under `default`.
  const found = [exported[wanted], exported.default?.[wanted]].find((value) => typeof value === "function");
  if (found) return found;
  const names = someNames(Object.keys(exported), 10) || "nothing";
  throw new HashproofError(`${quote(name)} exports no function ${quote(wanted)}. Set \`export\`; it exports ${names}.`);
}
