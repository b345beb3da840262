// The `setup` that a repository's files suggest.
import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { foldersUpTo, nameIn, readText } from "../../../support/paths.ts";
import { shellWord } from "../../../support/text.ts";
import type { Side } from "../../base-rule.ts";
import { type LaunchOptions, launchOf } from "./launch.ts";
import { installFolderOf, installLineFor, readManifest } from "./node.ts";

const VENV_PYTHON = ".venv/bin/python";

export function suggestSetup(today: Side<LaunchOptions>): { lines: string[]; command?: string[] } {
  const { runtime, words, inTree, sharedPython } = launchOf(today);
  /** A script that names its interpreter in its first line becomes the argument of the new one. */
  const startedBy = (program: string) => [program, ...words.slice(runtime === "program" && sharedPython ? 0 : 1)];
  const nearest = (name: string) => foldersUpTo(today.root, today.folder).find((each) => existsSync(join(each, name)));
  const pathTo = (folder: string, name = "") => posix.join(nameIn(today.folder, folder), name);
  const inFolder = (folder: string, line: string) =>
    folder === today.folder ? line : `cd ${shellWord(pathTo(folder))} && ${line}`;

  if (runtime === "python" || sharedPython) {
    const [uv, requirements, pyproject] = ["uv.lock", "requirements.txt", "pyproject.toml"].map(nearest);
    if (uv) return { lines: ["uv sync --locked"], command: startedBy(pathTo(uv, VENV_PYTHON)) };
    const isPackage = pyproject && /^\[(project|tool\.poetry)\]/m.test(readText(join(pyproject, "pyproject.toml")));
    const project = isPackage ? pyproject : nearest("setup.py");
    const targets = [
      ...(requirements ? [`-r ${shellWord(pathTo(requirements, "requirements.txt"))}`] : []),
      ...(project ? [shellWord(pathTo(project))] : []),
    ];
    if (targets.length === 0) return { lines: [] };
    const program = sharedPython ? VENV_PYTHON : words[0]!;
    const create = `${shellWord(sharedPython ?? "python3")} -m venv ${shellWord(posix.join(program, "../.."))}`;
    const install = `${shellWord(program)} -m pip install ${targets.join(" ")}`;
    return { lines: [create, install], command: startedBy(program) };
  }
  const [npm, go, cargo, make] = ["package.json", "go.mod", "Cargo.toml", "Makefile"].map(nearest);
  if (runtime === "node" && npm) {
    const project = installFolderOf(today.root, npm);
    const builds = readManifest(join(npm, "package.json")).scripts?.build;
    return { lines: [inFolder(project, installLineFor(project)), ...(builds ? [inFolder(npm, "npm run build")] : [])] };
  }
  if (runtime !== "program") return { lines: [] };
  const name = posix.basename(words[0]!);
  if (go) {
    const program = inTree ? words[0]! : `./${name}`;
    const main = existsSync(join(go, "cmd", name)) ? `./${pathTo(go, `cmd/${name}`)}` : ".";
    return { lines: [`go build -o ${shellWord(program)} ${shellWord(main)}`], command: startedBy(program) };
  }
  if (cargo) {
    const workspace = foldersUpTo(today.root, cargo).findLast((each) => existsSync(join(each, "Cargo.toml")))!;
    const program = inTree ? words[0]! : pathTo(workspace, `target/release/${name}`);
    const build = program.includes("debug/") ? "cargo build" : "cargo build --release";
    return { lines: [build], command: startedBy(program) };
  }
  return { lines: make && inTree ? [inFolder(make, "make")] : [] };
}
