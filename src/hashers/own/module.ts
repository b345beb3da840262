import * as Type from "typebox/type";
import { openModule } from "../../modules/process.ts";
import { defineHasher } from "../define.ts";
import { answerReader } from "./answer.ts";
import { identifyOwn, ownFilesOf, ownOptions, ownTraits } from "./shared.ts";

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
  files: (options) => [{ key: ["path"], path: options.path }, ...ownFilesOf(options)],
  mentions: (options) => textsIn(options.options),
  identify: (options, resolve) => identifyOwn(options, textsIn(options.options), resolve),
  async open({ path, export: exportName, input: kind, options, timeout, ...notation }, resolve, env) {
    const call = await openModule({ file: resolve(path), name: path, exportName, folder: resolve("."), timeout, env });
    const read = answerReader(notation);
    return async (subject) => {
      const { width, height, data } = subject.image;
      if (kind === "file") return read(await call("hash", { input: await subject.file(), options }));
      return read(await call("hash", { input: { width, height }, options }, data));
    };
  },
});

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value ? Object.values(value).flatMap(textsIn) : [];
}
