// Environment variables that would lead a base back into today's tree.
import { existsSync } from "node:fs";
import { delimiter, isAbsolute, join, relative } from "node:path";
import type { Environment } from "../support/environment.ts";
import { isInside } from "../support/paths.ts";
import type { BaseTree } from "./tree.ts";

/** Each would have both sides install or build into one place. */
const SHARED_OUTPUT = /^(VIRTUAL_ENV|UV_PROJECT_ENVIRONMENT|CARGO_(BUILD_)?TARGET_DIR|npm_config_local_prefix)$/i;
/** These are about the run, and not about the code under test. */
const LEFT_ALONE = /^(HOME|XDG_.*|HASHPROOF_.*|TMPDIR|TMP|TEMP)$/;

/** Points every path into today's tree at the base's file of the same name, where it has one. */
export function redirectedVariables(
  variables: Record<string, string | undefined>,
  { root, todayRoot }: BaseTree,
): Environment {
  const changes: Environment = {};
  for (const [name, value = ""] of Object.entries(variables).filter(([each]) => !LEFT_ALONE.test(each))) {
    const paths = value.split(delimiter).flatMap((path) => {
      if (!isAbsolute(path) || !isInside(todayRoot, path) || isInside(root, path)) return path;
      const twin = join(root, relative(todayRoot, path));
      // A setup may yet make that folder, and today's has the tools that the base lacks.
      if (name === "PATH") return [twin, path];
      return existsSync(twin) ? twin : path;
    });
    if (SHARED_OUTPUT.test(name)) changes[name] = null;
    else if (paths.join(delimiter) !== value) changes[name] = paths.join(delimiter);
  }
  return changes;
}
