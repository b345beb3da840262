// Which changes to a repository ask for other Python packages.
import { basename, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { difference } from "es-toolkit";
import { isFile, readText } from "../../../support/paths.ts";
import type { BaseContext } from "../../base-rule.ts";

export const PROJECT_FILES = ["pyproject.toml", "setup.py", "setup.cfg"];
const REQUIREMENTS = /(requirements|constraints)[^/]*\.(txt|in|pip)$|(^|\/)requirements[^/]*\/.+\.(txt|in)$/i;
/** A line by which a file of any other name shows that it lists requirements. */
const PIN = /^[a-z][\w.-]*(\[.*\])?[=>~]=\d/i;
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

/** A file's lines without comments, white space and differences in quotation marks. */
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

export interface RequirementsChange {
  file: string;
  /** The words of the lines that differ, as normalised names of packages. */
  names: string[];
}

/** The changed files that ask for other Python packages. */
export function changedRequirements({ base, today, changed }: BaseContext<unknown>): RequirementsChange[] {
  const candidates = changed.filter(
    (path) => !/^docs?\//.test(path) && (isPythonManifest(path) || /\.(txt|in)$/.test(path)),
  );
  return candidates.flatMap((file) => {
    const [old, after] = [installingLines(join(base.root, file)), installingLines(join(today.root, file))];
    if (!isPythonManifest(file) && ![old, after].flat().some((line) => PIN.test(line))) return [];
    const current = new Set(after);
    // An installer takes the newest version that it may, so a lower bound that is dropped changes nothing.
    const before = old.map((line) => (current.has(line) ? line : line.replace(/>=[\d.]+(?="?,?$)/, "")));
    const differing = [...linesOnlyIn(before, after), ...linesOnlyIn(after, before)];
    const words = differing.join(" ").toLowerCase().replace(/[_.]/g, "-");
    const names = words.match(/[a-z][a-z\d-]*/g) ?? [];
    return differing.length > 0 ? [{ file, names }] : [];
  });
}

/** A lockfile gives a version on the line after its package's name, and the two count as one. */
function linesOnlyIn(lines: string[], others: string[]): string[] {
  const joined = (all: string[]) =>
    all.map((line, at) => (/^"?version"?[=:]/.test(line) ? `${all[at - 1]} ${line}` : line));
  return difference(joined(lines), joined(others));
}

/** A Python project's Makefile is mostly a list of tasks. Only its variables and its lines that install or build count. */
export function changesOnlyTasks({ base, today }: BaseContext<unknown>, path: string): boolean {
  const building = (root: string) =>
    significantLines(join(root, path)).filter((line) => /install|sync|build|\$\(C|g?cc|^\w+[:?+]?=/.test(line));
  return /(^|\/)makefile$/i.test(path) && isDeepStrictEqual(building(base.root), building(today.root));
}
