// How a hasher of the user's is started, as far as its spec shows.
import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute } from "node:path";
import { isFile, isInside, readText, resolvePath } from "../../../support/paths.ts";
import type { Side } from "../../base-rule.ts";

export interface LaunchOptions {
  command?: (string | number)[];
  path?: string;
}

export interface Launch {
  /**
   * `builder`: a tool that builds or installs the project in its folder and then runs it, such as `go run`.
   * `interpreter`: another language's interpreter, or a shell. `program`: anything else.
   */
  runtime: "node" | "python" | "builder" | "interpreter" | "program";
  /** The command, or nothing for a module. */
  words: string[];
  /** Whether the hasher's program lies in its own tree, and not on the PATH or elsewhere on the machine. */
  inTree: boolean;
  /** The Python that runs it, if that is outside its tree. Taken from the command or from the script's shebang. */
  sharedPython?: string;
  /** What it runs, as the spec names it: a module, a script, or a program given by its path. These need not exist. */
  code: string[];
  /** The joined text of the files in `code` that exist and are scripts. */
  text: string;
}

export const SCRIPT = /\.(py|[cm]?[jt]s|rb|sh|pl|php|jar|r|jl|lua|go|java|ps1)$/i;
const RUNTIMES: [Launch["runtime"], RegExp][] = [
  ["node", /^(node(js)?|npx|npm|pnpm|yarn|tsx|ts-node|bunx?|deno)$/],
  ["python", /^(python|pypy|py)[\d.]*$/],
  [
    "interpreter",
    /^((ba|z|da)?sh|pwsh|env|ruby|bundle|perl|php|java|rscript|julia|lua|make|poetry|pipenv|conda)[\d.]*$/,
  ],
];
const MAX_SCRIPT_BYTES = 1 << 20;
const BUILDER = /^(go|cargo|uv|pixi|dotnet|swift|zig)$/;

export const hasFolder = (program: string) => /[\\/]/.test(program);

export function parseCommand(options: LaunchOptions): Pick<Launch, "runtime" | "words" | "code"> {
  const words = options.command?.map(String) ?? [];
  const [program = "", ...args] = words;
  const name = basename(program.replaceAll("\\", "/"))
    .toLowerCase()
    .replace(/\.(exe|cmd)$/, "");
  const known = BUILDER.test(name) && args.includes("run") ? "builder" : RUNTIMES.find(([, it]) => it.test(name))?.[0];
  const runtime = options.path === undefined ? (known ?? "program") : "node";

  const scripts = args.flatMap((word, index) => {
    const module = word.replaceAll(".", "/");
    if (args[index - 1] === "-m") return [module, `${module}.py`];
    return SCRIPT.test(word) || args[index - 1] === "run" ? [word.replace(/^--?[\w-]+=/, "")] : [];
  });
  const code = [options.path ?? (runtime === "program" && hasFolder(program) ? program : []), scripts].flat();
  return { runtime, words, code };
}

export function launchOf({ options, root, folder }: Side<LaunchOptions>): Launch {
  const { runtime, words, code } = parseCommand(options);
  const [program = ""] = words;
  // A virtual environment's interpreter is itself a link to the machine's, so only its folder is followed.
  const home = dirname(resolvePath(folder, program));
  const inTree = hasFolder(program) && isInside(root, existsSync(home) ? realpathSync.native(home) : home);
  const files = code.map((path) => resolvePath(folder, path)).filter(isFile);
  const scripts = files.filter((file) => statSync(file).size <= MAX_SCRIPT_BYTES).map(readText);
  const text = scripts.filter((script) => !script.includes("\0")).join("\n");
  const shebang = runtime === "program" ? /^#!\s*(?:\S*\/env\s+)?(\S*python[\d.]*)\b/.exec(text)?.[1] : undefined;
  const python = runtime === "python" && !inTree ? program : shebang;
  const sharedPython = python && !(isAbsolute(python) && isInside(root, python)) ? python : undefined;
  return { runtime, words, inTree, sharedPython, code, text };
}
