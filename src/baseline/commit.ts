// Fetches and checks out a commit without touching the user's work tree, index or branches.

import { execFileSync } from "node:child_process";
import { closeSync, copyFileSync, existsSync, openSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join, resolve } from "node:path";
import { sumBy } from "es-toolkit";
import { HashproofError, messageOf } from "../support/errors.ts";
import { type Git, openGit, settingsAsArgs } from "../support/git.ts";
import { nameIn } from "../support/paths.ts";
import { quote } from "../support/text.ts";

/** The commit that `ref` names, fetched first if a shallow checkout lacks it. */
export async function resolveCommit(git: Git, ref: string): Promise<string> {
  const local = (name: string) => git.ask(["rev-parse", "--verify", "--quiet", "--end-of-options", `${name}^{commit}`]);
  const known = await local(ref);
  if (known) return known;

  const [, name = "", ancestry = ""] = /^(.*?)((?:[~^]\d*)*)$/.exec(ref) ?? [];
  const remotes = (await git.run(["remote"])).split("\n").filter(Boolean);
  const prefixed = remotes.find((remote) => name.startsWith(`${remote}/`));
  const remote = prefixed ?? (remotes.includes("origin") ? "origin" : remotes[0]);
  if (!remote) throw new HashproofError("it is neither a folder with the spec nor a commit of this repository");
  const suffixes = [...ancestry.matchAll(/([~^])(\d*)/g)];
  const steps = sumBy(suffixes, ([, kind, times]) => (kind === "~" && times ? Number(times) : 1));
  // Fetching with --depth would make a full clone shallow.
  const depth = (await git.run(["rev-parse", "--is-shallow-repository"])) === "true" ? [`--depth=${steps + 1}`] : [];
  const wanted = (await local(name)) ?? (prefixed ? name.slice(prefixed.length + 1) : name);
  if (/^[+^-]|[:*]/.test(wanted) || !wanted) throw new HashproofError("it does not name a commit");
  const flags = ["--quiet", "--no-tags", "--no-recurse-submodules", "--refmap=", ...depth];
  await git.run(["fetch", ...flags, "--", remote, wanted]);
  const fetched = await local(`FETCH_HEAD${ancestry}`);
  if (!fetched) throw new HashproofError(`${quote(remote)} has no such commit`);
  return fetched;
}

/** What the spec at `path` was called at `commit`, or nothing if it is new since then. */
export async function pathAt(git: Git, commit: string, path: string): Promise<string | undefined> {
  if (await git.run(["ls-tree", "--full-tree", commit, "--", path], { GIT_LITERAL_PATHSPECS: "1" })) return path;
  if (await git.ask(["check-ignore", "--", path]))
    throw new HashproofError("git ignores the spec, so no commit has it.");
  const diff = ["diff-tree", "-r", "-z", "-M", "--name-status"];
  const changed = async (kind: string) =>
    (await git.ask([...diff, `--diff-filter=${kind}`, commit, "HEAD"]))?.split("\0") ?? [];
  const renames = await changed("R");
  const renamed = renames.find((_, index) => index % 3 === 1 && renames[index + 1] === path);
  if (renamed) return renamed;
  // A spec that was moved and rewritten at once shows as a deletion.
  for (const deleted of (await changed("D")).filter((name) => /\.ya?ml$/i.test(name))) {
    const text = await git.run(["cat-file", "blob", `${commit}:${deleted}`]);
    if (/\b(fixtures|datasets)"?:/.test(text) && /\bhashers"?:/.test(text)) return deleted;
  }
  return undefined;
}

/** Writes a commit's tree into `scratch`, and returns its root. Large files stay pointers until `fetchLargeFile`. */
export async function checkOut(git: Git, commit: string, scratch: string): Promise<string> {
  const tree = join(scratch, "tree");
  await mkdir(tree);
  const plain = settingsAsArgs({
    "core.splitIndex": "false",
    "core.fsmonitor": "false",
    "filter.lfs.process": "",
    "filter.lfs.smudge": "",
    "filter.lfs.required": "false",
  });
  await git.run([...plain, "--work-tree", tree, "read-tree", "--reset", "-u", "--no-recurse-submodules", commit], {
    GIT_INDEX_FILE: join(scratch, "index"),
  });
  return tree;
}

/**
 * Makes the tree that `checkOut` wrote a repository, at its commit and with today's tags and `origin` remote. Builds
 * may ask git for a version or for submodules. The new repository reads today's objects, and never writes to today's.
 */
export async function attachRepository(git: Git, commit: string, scratch: string): Promise<void> {
  const own = await openGit(join(scratch, "tree"));
  const dotGit = join(own.cwd, ".git");
  const [format, common] = (await git.run(["rev-parse", "--show-object-format", "--git-common-dir"])).split("\n");
  const todays = (name: string) => resolve(git.cwd, common!, name);
  await own.run(["init", "--quiet", "--template=", `--object-format=${format}`]);
  writeFileSync(join(dotGit, "objects/info/alternates"), `${todays("objects")}\n`);
  if (existsSync(todays("shallow"))) copyFileSync(todays("shallow"), join(dotGit, "shallow"));
  const tags = await git.run(["for-each-ref", "--format=%(objectname) %(refname)", "refs/tags"]);
  if (tags) writeFileSync(join(dotGit, "packed-refs"), `${tags}\n`);
  writeFileSync(join(dotGit, "HEAD"), `${commit}\n`);
  copyFileSync(join(scratch, "index"), join(dotGit, "index"));
  const origin = await git.ask(["remote", "get-url", "origin"]);
  if (origin) await own.run(["remote", "add", "--", "origin", origin]);
}

/** Replaces a Git LFS pointer in a checked-out tree by its content. */
export function fetchLargeFile(git: Git, tree: string, file: string): void {
  const path = nameIn(tree, file);
  const content = openSync(`${file}.content`, "w", 0o755);
  try {
    const { GIT_LFS_SKIP_SMUDGE, ...env } = git.env;
    const input = readFileSync(file);
    execFileSync("git", ["lfs", "smudge", "--", path], { cwd: git.cwd, env, input, stdio: ["pipe", content, "pipe"] });
  } catch (error) {
    throw new HashproofError(`Git LFS could not fetch ${quote(path)}: ${messageOf(error).trim()}`);
  } finally {
    closeSync(content);
  }
  renameSync(`${file}.content`, file);
}
