// Refuses a base if a changed file affects software that the job installed or built only once, for today's side.
import { join } from "node:path";
import { isFile, isFolder, nameIn, resolvePath } from "../../../support/paths.ts";
import { quote } from "../../../support/text.ts";
import { type BaseContext, BaseRefusal } from "../../base-rule.ts";
import { type Launch, type LaunchOptions, launchOf } from "./launch.ts";
import { unusedVenv } from "./python-environment.ts";
import { changedRequirements, changesOnlyTasks } from "./python-requirements.ts";

/** Files that a program can only see through a build or an install: compiled sources, and their manifests. */
export const BUILD_INPUT =
  /\.(c|cc|cpp|cxx|h|hh|hpp|cu|pyx|pxd|f90|rs|go|java|kt|scala|cs|swift|zig|proto|cmake|gemspec|csproj|gradle(\.kts)?)$|(^|\/)(makefile|cmakelists\.txt|meson\.build|go\.(mod|sum)|cargo\.(toml|lock)|pom\.xml|gemfile(\.lock)?|composer\.(json|lock)|cpanfile|renv\.lock|manifest\.toml)$/i;
/** Files that say what the machine has installed. */
const MACHINE_INPUT =
  /(^|\/)(dockerfile[^/]*|[^/]*\.dockerfile|\.tool-versions|\.?mise\.toml|[^/]*\.nix|flake\.lock|brewfile|apt\.txt|\.gitlab-ci\.yml|jenkinsfile)$|^\.(circleci|buildkite|github\/actions)\//i;

export function assertSameInstalls(context: BaseContext<LaunchOptions>, launch: Launch): void {
  const { base, today, changed, setup, kind } = context;
  const { words, inTree, sharedPython } = launch;
  const requirements = changedRequirements(context)[0]?.file;
  const refuse = (what: string, file: string | undefined) => {
    if (file) throw new BaseRefusal(`would run with today's ${what}, though ${quote(file)} has changed`);
  };
  if (sharedPython && words.some((word) => /^-[a-z]*[IE]/.test(word)))
    refuse("installed packages, as it ignores PYTHONPATH", changed[0]);
  if (setup) {
    const venv = sharedPython && requirements && unusedVenv(context);
    if (!venv) return;
    const interpreter = quote(`${nameIn(base.folder, venv)}/bin/python`);
    throw new BaseRefusal(`would not use the packages that \`setup\` installed. Start its command with ${interpreter}`);
  }
  if (kind === "folder") {
    // Whoever builds a folder and gives it another interpreter has chosen that interpreter's packages.
    if (sharedPython && sharedPython === launchOf(today).sharedPython) refuse("packages", requirements);
    return;
  }
  // A program that only a build makes is missing from the base, and a later error names it.
  if (inTree && !isFile(resolvePath(base.folder, words[0]!))) return;
  const needsBuild = (path: string) => BUILD_INPUT.test(path) && !(sharedPython && changesOnlyTasks(context, path));
  const setsUpMachine = (path: string) => MACHINE_INPUT.test(path);
  const isSubmodule = (path: string) => isFolder(join(base.root, path));
  refuse("packages", requirements);
  refuse("build", changed.find(needsBuild));
  refuse("software", changed.find(setsUpMachine));
  refuse("submodule", changed.find(isSubmodule));
}
