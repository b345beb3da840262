import { existsSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { context } from "@actions/github";
import { inspectSpec } from "../commands/ci.ts";
import { connect } from "../github/client.ts";
import type { RunOptions } from "../index.ts";
import { openGit } from "../support/git.ts";
import type { Inputs } from "./inputs.ts";
import { logAsText } from "./log.ts";

/** If neither the input nor the spec decides, a run is private whenever it could reveal images or lists that git does not. */
export async function choosePrivacy(inputs: Inputs): Promise<Pick<RunOptions, "private" | "hideUntracked">> {
  if (inputs.private === "true") return { private: true };
  // If the spec or its images cannot be read, the run itself fails with an error that may name an image.
  const spec = await inspectSpec(inputs.spec);
  if (spec?.private !== undefined) return { private: spec.private };
  if (inputs.private === "false" || context.payload.repository?.private === true) return {};
  const found = await spec?.findFiles();
  if (found && (await areTracked(found, spec!.folder))) return { hideUntracked: true };
  if (await isPrivateRepository(inputs)) return {};
  if (found) {
    logAsText(
      "Some fixtures or lists are not tracked by git and the repository is public, so this run is private. " +
        "Set `private: false` to show their names.",
    );
  }
  return { private: true };
}

/** A repository counts as public if the API cannot be asked about it. */
async function isPrivateRepository(inputs: Inputs): Promise<boolean> {
  if (context.payload.repository?.private === false || !inputs.token) return false;
  const answer = await connect(inputs)
    .rest.repos.get(context.repo)
    .catch(() => undefined);
  return answer?.data.private === true;
}

/** Whether this repository tracks all the files. A submodule or a second checkout may be a private repository. */
async function areTracked(files: string[], folder: string): Promise<boolean> {
  const git = await openGit(folder);
  // A filter other than Git LFS, such as git-crypt, may hide a file's content from readers of the repository.
  const list = (which: string) =>
    git.ask(["ls-files", "-z", "--full-name", which, ":(top,attr:!filter)", ":(top,attr:filter=lfs)"]);
  const [root, origin = "", listed = "", changed] = await Promise.all([
    git.ask(["rev-parse", "--show-toplevel"]),
    git.ask(["config", "--get", "remote.origin.url"]),
    list("--cached"),
    list("--modified"),
  ]);
  const hosted = /^(?:https?:\/\/|ssh:\/\/|git@).*[/:]([^/:]+\/[^/]+?)(?:\.git)?\/?$/.exec(origin)?.[1];
  const isOtherRepository = hosted && hosted.toLowerCase() !== process.env.GITHUB_REPOSITORY?.toLowerCase();
  if (!root || changed === undefined || isOtherRepository) return false;
  const top = realpathSync.native(root);
  const tracked = new Set(listed.split("\0").map((path) => resolve(top, path)));
  for (const path of changed.split("\0")) tracked.delete(resolve(top, path));
  return files.every((file) => existsSync(file) && tracked.has(realpathSync.native(file)));
}
