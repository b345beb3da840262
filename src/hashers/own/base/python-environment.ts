// The variables that make a base's Python import the base's own packages.
import { cpSync, existsSync, mkdtempSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { groupBy } from "es-toolkit";
import { globSync } from "tinyglobby";
import type { Environment } from "../../../support/environment.ts";
import { foldersUpTo, isFile, isInside } from "../../../support/paths.ts";
import { quote, shellWord } from "../../../support/text.ts";
import { type BaseContext, BaseRefusal } from "../../base-rule.ts";
import { type Launch, type LaunchOptions, launchOf } from "./launch.ts";
import { changedRequirements, isPythonManifest, PROJECT_FILES } from "./python-requirements.ts";

const helper = (name: string) => fileURLToPath(new URL(`./python-helpers/${name}`, import.meta.url));

/**
 * Each side imports the repository's changed Python packages from its own tree, whichever copy of them is installed. Any
 * hasher may start Python, so every base gets the guard against importing today's code.
 */
export function pythonVariables(context: BaseContext<LaunchOptions>, launch: Launch, usesMachine: boolean) {
  const { base, today, changed, setup, kind, copied, variables } = context;
  const built = setup !== undefined || kind === "folder";
  // A built base finds its own packages, unless a shared interpreter runs it.
  const fromSource = built ? launch.sharedPython !== undefined : usesMachine;
  const lacking = fromSource && copied.length > 0 && packageOnlyInToday(context, launch.text);
  if (lacking) throw new BaseRefusal(`imports ${quote(lacking)}, which the base does not have`);
  const [program = ""] = launch.words;
  const hasOwnPython =
    kind === "folder" && (program !== (launchOf(today).words[0] ?? "") || /poetry|pipenv/.test(program));
  const first = fromSource ? [...isolatedPackages(context), ...importRoots(base.root, changed)] : [];
  return {
    env: pythonPath([importGuard(context, !hasOwnPython), ...first], variables.PYTHONPATH),
    // Today's installed copy may be older than today's source.
    todayEnv: fromSource && !setup ? pythonPath(importRoots(today.root, changed), process.env.PYTHONPATH) : undefined,
  };
}

/**
 * The folders from which a tree's changed modules and packages are imported. On PYTHONPATH they come before a copy that
 * `pip install .` or `-e .` installed. An unchanged package is left to that copy, which may have compiled parts.
 */
function importRoots(root: string, changed: string[]): string[] {
  const isPackage = (folder: string) => existsSync(join(folder, "__init__.py"));
  const isProject = (folder: string) => PROJECT_FILES.some((name) => existsSync(join(folder, name)));
  const roots = changed.flatMap((path) => {
    const folders = foldersUpTo(root, dirname(join(root, path)));
    const project = folders.find(isProject) ?? root;
    const top = folders.findLast((folder) => folder !== project && isInside(project, folder) && isPackage(folder));
    // Single modules and namespace packages have no __init__.py to go by.
    const isSource = path.endsWith(".py") ? !isPythonManifest(path) : folders.includes(join(project, "src"));
    if (!top && !isSource) return [];
    const usual = ["src", "lib", "python", "."].map((name) => join(project, name));
    return [...(top ? [dirname(top)] : []), usual.find((folder) => folders.includes(folder))!];
  });
  return [...new Set(roots)].filter(existsSync);
}

function pythonPath(first: string[], existing: string | undefined): Environment {
  return first.length === 0 ? {} : { PYTHONPATH: [...first, ...(existing ? [existing] : [])].join(delimiter) };
}

/** A top-level package of today's that `text` names and the base lacks. Python would import the installed one. */
function packageOnlyInToday({ base, today, changed }: BaseContext<unknown>, text: string): string | undefined {
  const namesIn = (root: string) =>
    importRoots(root, changed).flatMap((cwd) =>
      globSync(["*.py", "*/__init__.py"], { cwd, deep: 2 }).map((file) => file.replace(/(\/__init__)?\.py$/, "")),
    );
  const [old, words] = [new Set(namesIn(base.root)), new Set(text.match(/(?<=\b(import|from)\s+)\w+/g))];
  return namesIn(today.root).find((name) => words.has(name) && !old.has(name));
}

const venvOf = ({ scratch }: BaseContext<unknown>) => join(scratch, "venv");

/** The site-packages of `isolateInstalls`'s environment, if there is one. */
function isolatedPackages(context: BaseContext<unknown>): string[] {
  const patterns = ["lib/*/site-packages", "Lib/site-packages"];
  return globSync(patterns, { cwd: venvOf(context), onlyDirectories: true, absolute: true, expandDirectories: false });
}

/**
 * What the base's setup installs for a Python from the PATH would replace today's packages, and outlast the run. The setup
 * gets a virtual environment instead, which still sees the shared packages that the setup does not install.
 */
export async function isolateInstalls(context: BaseContext<unknown>, python: string): Promise<Environment> {
  // Today's version of a package may satisfy the base's requirement, and still not be the one that it would get.
  const reinstall: Environment = changedRequirements(context).length > 0 ? { PIP_IGNORE_INSTALLED: "1" } : {};
  // pip refuses --user in a virtual environment.
  if (context.setup!.lines.some((line) => /\s--user\b/.test(line)))
    return { ...reinstall, PYTHONUSERBASE: join(context.scratch, "user") };
  const folder = venvOf(context);
  await context.run([[python, helper("create_venv.py"), folder].map(shellWord).join(" ")], context.base.folder);
  const programs = join(folder, process.platform === "win32" ? "Scripts" : "bin");
  return { ...reinstall, VIRTUAL_ENV: folder, PATH: programs + delimiter + context.variables.PATH };
}

/** Below this size two files can be equal by chance, as empty ones are. */
const DISTINCTIVE_BYTES = 8;

/**
 * A folder for PYTHONPATH that holds sitecustomize.py, which ends a process of the base that imports today's code.
 * `sharesPackages` is false where the user has given the base an interpreter of its own.
 */
function importGuard(context: BaseContext<unknown>, sharesPackages: boolean): string {
  const { base, today, changed, scratch, setup } = context;
  const isDistinctive = (file: string) => isFile(file) && statSync(file).size >= DISTINCTIVE_BYTES;
  const distinctive = changed.filter((path) => isDistinctive(join(today.root, path)));
  const folder = mkdtempSync(join(scratch, "guard-"));
  const facts = {
    own: [base.root, realpathSync.native(scratch)],
    today: today.root,
    changed: groupBy(distinctive, (path) => basename(path)),
    requirements: sharesPackages ? [...new Set(changedRequirements(context).flatMap(({ names }) => names))] : [],
    setupStart: (setup?.start ?? Date.now()) / 1000,
  };
  cpSync(helper("sitecustomize.py"), join(folder, "sitecustomize.py"));
  writeFileSync(join(folder, "facts.json"), JSON.stringify(facts));
  return folder;
}

/** A virtual environment in the base's tree that is not on its PATH. */
export function unusedVenv({ base, variables }: BaseContext<unknown>): string | undefined {
  const onPath = (venv: string) => variables.PATH?.split(delimiter).some((entry) => isInside(venv, entry));
  return foldersUpTo(base.root, base.folder)
    .flatMap((cwd) => globSync("*/pyvenv.cfg", { cwd, dot: true, deep: 2 }).map((file) => join(cwd, dirname(file))))
    .find((venv) => !onPath(venv));
}
