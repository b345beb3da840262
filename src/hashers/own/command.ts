import { isAbsolute } from "node:path";
import { attempt } from "es-toolkit";
import * as Type from "typebox/type";
import { HashproofError, partsOf } from "../../support/errors.ts";
import { withTimeout } from "../../support/timeout.ts";
import { defineHasher } from "../define.ts";
import { answerReader } from "./answer.ts";
import { hasFolder } from "./base/launch.ts";
import type { Program } from "./process.ts";
import { identifyOwn, ownFilesOf, ownOptions, ownTraits } from "./shared.ts";

const FILE = "{file}";
const FLUSH_ADVICE = ` It must read one path a line and flush each answer, unless ${FILE} is among its arguments. If it prints other empty lines, it must decline with null.`;

export const command = defineHasher({
  type: "command",
  doc: "Your own program, in any language: it is given image files, and answers with hashes or embeddings.",
  options: {
    command: Type.Array(Type.Unsafe<string | number>({ type: ["string", "number"] }), {
      minItems: 1,
      description: `The program and its arguments, with no shell. With \`${FILE}\` among them it is run once for each file.`,
      examples: [["python", "hash.py"]],
    }),
    ...ownOptions,
  },
  ...ownTraits,
  files(options) {
    const path = String(options.command[0]);
    const program = hasFolder(path) && !isAbsolute(path) ? [{ key: ["command", 0], path }] : [];
    return [...program, ...ownFilesOf(options)];
  },
  mentions: (options) => pathsIn(options.command.map(String)),
  identify: (options, resolve) => identifyOwn(options, pathsIn(options.command.map(String)), resolve),
  async open(options, resolve, env) {
    const { start } = await import("./process.ts");
    const [executable = "", ...args] = options.command.map(String);
    const launch = (words: string[]) =>
      start([hasFolder(executable) ? resolve(executable) : executable, ...words], resolve("."), env);
    const perFile = args.some((word) => word.includes(FILE));
    const read = answerReader(options);
    let running: Program | undefined;
    return async (subject) => {
      const file = await subject.file();
      const program = running ?? launch(args.map((word) => word.replaceAll(FILE, () => file)));
      if (!perFile) running = program;
      try {
        const line = perFile ? program.result() : program.ask(file);
        return read(
          parse(await withTimeout(line, options.timeout, perFile ? "" : FLUSH_ADVICE), options.compare !== undefined),
        );
      } catch (error) {
        running = undefined;
        throw new HashproofError([...partsOf(error), ...(await program.stop())]);
      }
    };
  },
});

/** What a command's arguments may mean as paths: `weights.pt`, `--weights=weights.pt`, and Python's `-m my.hasher`. */
function pathsIn([, ...args]: string[]): string[] {
  return args.flatMap((word, index) => {
    if (args[index - 1] !== "-m") return [word, word.replace(/^[\w.-]+=/, "")];
    const module = word.replaceAll(".", "/");
    return [word, `${module}.py`, `${module}/__main__.py`];
  });
}

/** A hash can be all digits, or look like `12e4`, so such a line stays text. */
function parse(line: string, takesAnyJson: boolean): unknown {
  if (line === "" || line === "null") return null;
  const isJson = takesAnyJson ? !/^-?[\da-f]+$/i.test(line) : /^["[]/.test(line);
  const [, parsed] = isJson ? attempt(() => JSON.parse(line)) : [];
  return parsed ?? line;
}
