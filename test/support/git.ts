import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { folderWith, write } from "./workspace.ts";

const IDENTITY = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];

export const git = (cwd, ...args) =>
  execFileSync("git", [...IDENTITY, ...args], { cwd, encoding: "utf8", stdio: "pipe" }).trim();

/** Writes `files`, commits everything, and returns the commit. The first call makes the repository. */
export function commit(folder, files = {}) {
  write(folder, files);
  git(folder, "init", "--quiet", "--initial-branch=main");
  git(folder, "add", "--all");
  git(folder, "commit", "--quiet", "--allow-empty", "-m", "change");
  return git(folder, "rev-parse", "HEAD");
}

/** A checkout with one commit, as actions/checkout makes. */
export function shallowClone(origin, ...options) {
  const folder = folderWith();
  git(folder, "clone", "--quiet", "--depth=1", ...options, pathToFileURL(origin).href, ".");
  return folder;
}

/** A git server for the repository o/r: its URL, and the bare repository. */
export function gitServer() {
  const root = folderWith();
  git(root, "init", "--quiet", "--bare", "--initial-branch=main", "o/r");
  return { url: pathToFileURL(root).href, repository: join(root, "o/r") };
}
