// Rewrites the environment variables that would make a base use files of today's tree.
import { existsSync } from "node:fs";
import { delimiter, isAbsolute, join, relative } from "node:path";
import type { Environment } from "../support/environment.ts";
import { isInside } from "../support/paths.ts";
import type { BaseTree } from "./tree.ts";

/** These variables would make both sides install or build into the same folder, so the base runs without them. */
const SHARED_OUTPUT = /^(VIRTUAL_ENV|UV_PROJECT_ENVIRONMENT|CARGO_(BUILD_)?TARGET_DIR|npm_config_local_prefix)$/i;
/** These variables configure the run itself, and not the code under test. */
const RUN_SETTINGS = /^(HOME|XDG_.*|HASHPROOF_.*|TMPDIR|TMP|TEMP)$/;

/** Points every path into today's tree at the base's file of the same name, where it has one. */
export function redirectedVariables(variables: NodeJS.ProcessEnv, { root, todayRoot }: BaseTree): Environment {
  const changes: Environment = {};
  for (const [name, value = ""] of Object.entries(variables).filter(([each]) => !RUN_SETTINGS.test(each))) {
    const paths = value.split(delimiter).flatMap((path) => {
      if (!isAbsolute(path) || !isInside(todayRoot, path) || isInside(root, path)) return path;
      const inBase = join(root, relative(todayRoot, path));
      // PATH gets both: the setup may still create the base's folder, and today's has any tools that the base lacks.
      if (name === "PATH") return [inBase, path];
      return existsSync(inBase) ? inBase : path;
    });
    if (SHARED_OUTPUT.test(name)) changes[name] = null;
    else if (paths.join(delimiter) !== value) changes[name] = paths.join(delimiter);
  }
  return changes;
}
