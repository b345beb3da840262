// The `setup` that a repository's files suggest.
import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { foldersUpTo, nameIn, readText } from "../../../paths.ts";
import type { Side } from "../../base-rule.ts";
import { type LaunchOptions, launchOf } from "./launch.ts";
import { installFolderOf, installLineFor, readManifest } from "./node.ts";

const VENV_PYTHON = ".venv/bin/python";

const shellWord = (word: string) => (/^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

export function suggestSetup(today: Side<LaunchOptions>): { lines: string[]; program?: string } {
  const { runtime, words, inTree } = launchOf(today);
  const nearest = (name: string) => foldersUpTo(today.root, today.folder).find((each) => existsSync(join(each, name)));
  const pathTo = (folder: string, name = "") => posix.join(nameIn(today.folder, folder), name);
  const inFolder = (folder: string, line: string) =>
    folder === today.folder ? line : `cd ${shellWord(pathTo(folder))} && ${line}`;

  if (runtime === "python") {
    const [uv, requirements, pyproject] = ["uv.lock", "requirements.txt", "pyproject.toml"].map(nearest);
    if (uv) return { lines: ["uv sync --locked"], program: pathTo(uv, VENV_PYTHON) };
    const isPackage = pyproject && /^\[(project|tool\.poetry)\]/m.test(readText(join(pyproject, "pyproject.toml")));
    const project = isPackage ? pyproject : nearest("setup.py");
    const targets = [
      ...(requirements ? [`-r ${shellWord(pathTo(requirements, "requirements.txt"))}`] : []),
      ...(project ? [shellWord(pathTo(project))] : []),
    ];
    if (targets.length === 0) return { lines: [] };
    const program = inTree ? words[0]! : VENV_PYTHON;
    const create = `${inTree ? "python3" : shellWord(words[0]!)} -m venv ${shellWord(posix.join(program, "../.."))}`;
    return { lines: [create, `${shellWord(program)} -m pip install ${targets.join(" ")}`], program };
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
    return { lines: [`go build -o ${shellWord(program)} ${shellWord(main)}`], program };
  }
  if (cargo) return { lines: ["cargo build --release"], program: pathTo(cargo, `target/release/${name}`) };
  return { lines: make && inTree ? [inFolder(make, "make")] : [] };
}
