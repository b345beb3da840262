// A base hasher that is really today's, through an absolute path, a link, the PATH or a branch name, would pass any change.

import { existsSync, realpathSync } from "node:fs";
import { basename } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { HashproofError } from "../errors.ts";
import { hashers } from "../hashers/index.ts";
import { filesOf, type HasherSetup } from "../hashers/setup.ts";
import { isInside, resolvePath } from "../paths.ts";
import { quote } from "../text.ts";
import { sameContent } from "./files.ts";

const SCRIPT = /\.(py|[cm]?[jt]s|rb|sh|pl|php|jar|r|jl|lua|go|java|ps1)$/i;

/** Where a base is. A folder that the user has built is trusted more than a commit. */
export interface Whereabouts {
  root: string;
  /** Today's repository, or else the folder of today's spec. */
  workTree: string;
  built: boolean;
}

/** Interpreters that run with whatever is installed, and the files that say what should be. */
const INTERPRETER = /^(python|py|ruby|php|perl)[\d.]*(\.exe)?$/i;
const LOCKFILE = /\.lock$|^requirements.*\.txt$|^environment\.ya?ml$/i;

/** A file that a hasher names, by where it really is. `code` is set for what a command runs. */
interface Named {
  file: string;
  path: string;
  code: boolean;
}

function namedBy(hasher: HasherSetup): Named[] {
  const words = wordsOf(hasher);
  const code = words.flatMap((word, index): [string, boolean][] => {
    // A program's bare name is looked up on the PATH, whatever lies beside the spec.
    if (index === 0) return /[\\/]/.test(word) ? [[word, true]] : [];
    const module = word.replaceAll(".", "/");
    if (words[index - 1] === "-m")
      return [
        [module, true],
        [`${module}.py`, true],
      ];
    return SCRIPT.test(word) || words[index - 1] === "run" ? [[word.replace(/^--?[\w-]+=/, ""), true]] : [];
  });
  // Such a word as "/" is a separator, not the root.
  const mentioned =
    hashers
      .get(hasher.type)!
      .mentions?.(hasher.options)
      .filter((word) => /\w/.test(word)) ?? [];
  const data = [...filesOf(hasher).map(({ path }) => path), ...mentioned];
  return [...data.map((path): [string, boolean] => [path, false]), ...code]
    .filter(([path]) => path && existsSync(resolvePath(hasher.folder, path)))
    .map(([path, code]) => ({ file: realpathSync.native(resolvePath(hasher.folder, path)), path, code }));
}

function wordsOf({ options: { command } }: HasherSetup): string[] {
  return Array.isArray(command) ? command.map(String) : [];
}

export function assertIndependent(
  base: HasherSetup,
  current: HasherSetup,
  { root, workTree, built }: Whereabouts,
): void {
  const refuse = (reason: string) => {
    throw new HashproofError(`hasher ${quote(base.name)} ${reason}.`);
  };
  const named = namedBy(base);
  const [program] = wordsOf(base);
  const supplied = named.filter(({ file }) => isInside(root, file));
  const runsOwnCode = supplied.some(({ code }) => code);
  const todays = new Set(namedBy(current).map(({ file }) => file));
  for (const { file, path } of named) {
    if (isInside(root, file) || (runsOwnCode && path === program)) continue;
    const [shared, inWorkTree] = [todays.has(file), isInside(workTree, file)];
    if (built ? shared && inWorkTree : shared || inWorkTree)
      refuse(`uses ${quote(path)}, which is today's file and not the base's`);
  }
  if (!built && program !== undefined && !runsOwnCode && program === wordsOf(current)[0]) {
    refuse("names no program or script of the commit, so it would run today's program");
  }
  if (
    INTERPRETER.test(basename(program ?? "")) &&
    !supplied.some(({ path }) => path === program) &&
    !(built && /[\\/]/.test(program!))
  ) {
    const moved = supplied.find(
      ({ file, path }) => LOCKFILE.test(basename(path)) && !sameContent(file, resolvePath(current.folder, path)),
    );
    if (moved) refuse(`depends on ${quote(moved.path)}, which has changed, but would run with today's packages`);
  }
  const { revision } = Object(base.options.model);
  if (revision && !/^[\da-f]{40}$/.test(revision) && isDeepStrictEqual(base.options.model, current.options.model)) {
    refuse(`takes its model at ${quote(revision)}, which now names today's. Pin a commit in the spec`);
  }
}
