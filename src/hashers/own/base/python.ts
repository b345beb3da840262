// The Python packages of a base.
import { existsSync, writeFileSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { globSync } from "tinyglobby";
import type { Environment } from "../../../environment.ts";
import { foldersUpTo, isFile, isInside, readText } from "../../../paths.ts";
import type { BaseContext } from "../../base-rule.ts";

const PROJECT_FILES = ["pyproject.toml", "setup.py", "setup.cfg"];
const REQUIREMENTS = /(requirements|constraints)[^/]*\.(txt|in|pip)$|(^|\/)requirements\/[^/]+\.(txt|in)$/i;
const OTHER_MANIFEST =
  /^((uv|poetry|pdm|pixi|pipfile|requirements.*)\.lock|pipfile|pixi\.toml|pylock.*\.toml|(environment|conda).*\.ya?ml|\.python-version)$/i;
/** Sections of setup.cfg and pyproject.toml that configure a tool which installs nothing. */
const TOOL_SECTION =
  /^\[+(tool[.:])?(ruff|black|isort|flake8|pylint|mypy|pyright|pytest|coverage|codespell|pycodestyle|bumpversion)\b/;
/** Sections in which `version` is the project's own. */
const PROJECT_SECTION = /^(\[(project|metadata|tool\.poetry)\])?$/;
/** Requirements that check or publish code, and that no hasher imports. */
const DEVELOPMENT_TOOL =
  /^"?(ruff|black|isort|flake8|pylint|mypy|pyright|pytest|coverage|tox|nox|sphinx|mkdocs|pre-commit|twine)(-[\w-]+)?([=<>~!][\w.*=<>~!,]*)?"?,?$/i;

export function isPythonManifest(path: string): boolean {
  return PROJECT_FILES.includes(basename(path)) || REQUIREMENTS.test(path) || OTHER_MANIFEST.test(basename(path));
}

/** Without comments, white space and differences in quotation marks. */
function significantLines(file: string): string[] {
  const lines = (isFile(file) ? readText(file) : "").split("\n");
  return lines.map((line) => line.replace(/(^|\s)#.*|^\s*;.*|\s/gs, "").replaceAll("'", '"')).filter(Boolean);
}

/** A manifest without the lines that cannot change what a hasher imports. */
function installingLines(file: string): string[] {
  const isProject = PROJECT_FILES.includes(basename(file));
  let section = "";
  return significantLines(file).flatMap((line) => {
    if (isProject && !file.endsWith(".py") && /^\[+[\w.:-]+\]+$/.test(line)) section = line;
    const isOwnVersion = isProject && PROJECT_SECTION.test(section) && /^version="?\d[\w.+-]*"?,?$/.test(line);
    return isOwnVersion || TOOL_SECTION.test(section) || DEVELOPMENT_TOOL.test(line) ? [] : line;
  });
}

/** A changed file that asks for other Python packages. */
export function changedRequirements({ base, today, changed }: BaseContext<unknown>): string | undefined {
  return changed.filter(isPythonManifest).find((path) => {
    const [before, after] = [installingLines(join(base.root, path)), installingLines(join(today.root, path))];
    // An installer takes the newest version that it may, so a lower bound that is dropped changes nothing.
    const relaxed = before.map((line) => (after.includes(line) ? line : line.replace(/>=[\d.]+(?="?,?$)/, "")));
    return !isDeepStrictEqual(new Set(relaxed), new Set(after));
  });
}

/** A Python project's Makefile is mostly a list of tasks. Only its variables and its lines that install or build count. */
export function changesOnlyTasks({ base, today }: BaseContext<unknown>, path: string): boolean {
  const building = (root: string) =>
    significantLines(join(root, path)).filter((line) => /install|sync|build|\$\(C|g?cc|^\w+[:?+]?=/.test(line));
  return /(^|\/)makefile$/i.test(path) && isDeepStrictEqual(building(base.root), building(today.root));
}

/**
 * The folders from which a tree's changed modules and packages are imported. On PYTHONPATH they come before a copy that
 * `pip install .` or `-e .` installed. An unchanged package is left to that copy, which may have compiled parts.
 */
export function importRoots(root: string, changed: string[]): string[] {
  const isPackage = (folder: string) => existsSync(join(folder, "__init__.py"));
  const isProject = (folder: string) => PROJECT_FILES.some((name) => existsSync(join(folder, name)));
  const roots = changed.flatMap((path) => {
    const folders = foldersUpTo(root, dirname(join(root, path)));
    const project = folders.find(isProject) ?? root;
    const top = folders.findLast((folder) => folder !== project && isInside(project, folder) && isPackage(folder));
    if (!top && (!path.endsWith(".py") || isPythonManifest(path))) return [];
    // Single modules and namespace packages have no __init__.py to go by.
    const usual = ["src", "lib", "python", "."].map((name) => join(project, name));
    return [...(top ? [dirname(top)] : []), usual.find((folder) => folders.includes(folder))!];
  });
  return [...new Set(roots)].filter(existsSync);
}

export function pythonPath(first: string[], existing: string | undefined): Environment {
  return first.length === 0 ? {} : { PYTHONPATH: [...first, ...(existing ? [existing] : [])].join(delimiter) };
}

/** A top-level package of today's that `text` names and the base lacks. Python would import the installed one. */
export function packageOnlyInToday({ base, today, changed }: BaseContext<unknown>, text: string): string | undefined {
  const namesIn = (root: string) =>
    importRoots(root, changed).flatMap((cwd) =>
      globSync(["*.py", "*/__init__.py"], { cwd, deep: 2 }).map((file) => file.replace(/(\/__init__)?\.py$/, "")),
    );
  const [old, words] = [new Set(namesIn(base.root)), new Set(text.match(/(?<=\b(import|from)\s+)\w+/g))];
  return namesIn(today.root).find((name) => words.has(name) && !old.has(name));
}

const venvOf = ({ scratch }: BaseContext<unknown>) => join(scratch, "venv");

/** The site-packages of `isolatePip`'s environment, if there is one. */
export function isolatedPackages(context: BaseContext<unknown>): string[] {
  const patterns = ["lib/*/site-packages", "Lib/site-packages"];
  return globSync(patterns, { cwd: venvOf(context), onlyDirectories: true, absolute: true, expandDirectories: false });
}

const CREATE_VENV = `import os, site, subprocess, sys, venv
folder = sys.argv[1]
venv.create(folder, with_pip=True, symlinks=os.name != "nt")
python = os.path.join(folder, "Scripts" if os.name == "nt" else "bin", "python")
packages = subprocess.check_output([python, "-c", "import sysconfig; print(sysconfig.get_path(\\"purelib\\"))"])
shared = [path for path in sys.path if path.endswith("-packages")]
with open(os.path.join(os.fsdecode(packages).strip(), "~shared.pth"), "w") as file:
    file.write("import site; list(map(site.addsitedir, %s))\\n" % ascii(shared))`;

/**
 * A `pip install` in the base's setup would replace today's packages, and leave the base's behind. It gets a virtual
 * environment instead, which still sees the shared packages that the setup does not install.
 */
export async function isolatePip(context: BaseContext<unknown>, python: string): Promise<Environment> {
  const folder = venvOf(context);
  const quoted = (word: string) => `'${word.replaceAll("'", "'\\''")}'`;
  const script = join(context.scratch, "create_venv.py");
  writeFileSync(script, CREATE_VENV);
  await context.run([[python, script, folder].map(quoted).join(" ")], context.base.folder);
  return {
    VIRTUAL_ENV: folder,
    PATH: join(folder, process.platform === "win32" ? "Scripts" : "bin") + delimiter + context.variables.PATH,
    // Today's version of a package may satisfy the base's requirement, and still not be the one that it would get.
    ...(changedRequirements(context) && { PIP_IGNORE_INSTALLED: "1" }),
  };
}

/** A virtual environment in the base's tree that is not on its PATH. */
export function unusedVenv({ base, variables }: BaseContext<unknown>): string | undefined {
  const onPath = (venv: string) => variables.PATH?.split(delimiter).some((entry) => isInside(venv, entry));
  return foldersUpTo(base.root, base.folder)
    .flatMap((cwd) => globSync("*/pyvenv.cfg", { cwd, dot: true, deep: 2 }).map((file) => join(cwd, dirname(file))))
    .find((venv) => !onPath(venv));
}
