// A base hasher that is really today's, through an absolute path, a link or the PATH, would pass any change.
import { existsSync, realpathSync } from "node:fs";
import { isAbsolute, relative, sep } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { HashproofError } from "../errors.ts";
import { filesOf, type HasherSetup } from "../hashers/setup.ts";
import { resolvePath } from "../paths.ts";
import { quote } from "../text.ts";

export function isInside(folder: string, file: string): boolean {
  const path = relative(folder, file);
  return path.split(sep)[0] !== ".." && !isAbsolute(path);
}

/** What a command's words may name: `--model=m.pt` a file, and `-m my.hash` a Python module. */
function pathsInCommand({ options: { command } }: HasherSetup): string[] {
  const words = Array.isArray(command) ? command.map(String) : [];
  return words.flatMap((word, index) => {
    // A program's bare name is looked up on the PATH, whatever lies beside the spec.
    if (index === 0 && !/[\\/]/.test(word)) return [];
    const module = word.replaceAll(".", "/");
    return words[index - 1] === "-m" ? [word, module, `${module}.py`] : [word.replace(/^--?[\w-]+=/, "")];
  });
}

/** Those of `paths` that exist, by where they really are. */
function located({ folder }: HasherSetup, paths: string[]): Map<string, string> {
  const existing = paths.filter((path) => path && existsSync(resolvePath(folder, path)));
  return new Map(existing.map((path) => [realpathSync.native(resolvePath(folder, path)), path]));
}

const namedFiles = (hasher: HasherSetup) =>
  located(hasher, [...filesOf(hasher).map(({ path }) => path), ...pathsInCommand(hasher)]);

/** `root` holds the base. `workTree` is given when the base is a commit; a folder that the user built is trusted more. */
export function assertIndependent(base: HasherSetup, current: HasherSetup, root: string, workTree?: string): void {
  const { command } = base.options;
  const runsOwnCode = [...located(base, pathsInCommand(base)).keys()].some((file) => isInside(root, file));
  const interpreter = runsOwnCode && Array.isArray(command) ? command[0] : undefined;
  const candidate = namedFiles(current);
  for (const [file, path] of namedFiles(base)) {
    if (isInside(root, file) || path === interpreter) continue;
    const suspect = workTree
      ? isInside(workTree, file) || candidate.has(file)
      : candidate.has(file) && isInside(realpathSync.native(current.folder), file);
    if (suspect)
      throw new HashproofError(
        `hasher ${quote(base.name)} uses ${quote(path)}, which is today's file and not the base's.`,
      );
  }
  if (workTree && command && !runsOwnCode && isDeepStrictEqual(command, current.options.command)) {
    throw new HashproofError(
      `the command of hasher ${quote(base.name)} names no file of the commit, so it would run today's program.`,
    );
  }
}
