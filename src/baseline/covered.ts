import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { LiveBase } from "../checks/evaluate.ts";
import { contentDigest, coverageOf } from "../dataset/coverage.ts";
import { SpecError } from "../spec/source.ts";
import type { Spec } from "../spec/spec.ts";
import { isInside } from "../support/paths.ts";

export type Covered = Pick<LiveBase, "fixtures" | "coverage">;

/** What a base's gate covered, so that a loss can be told. `tree` holds its commit's files, if it is one. */
export async function coveredBy(base: Spec, todaysFolder: string, tree?: string): Promise<Covered> {
  const lists = await base.findFixtures().then(
    (found) => [found],
    // Where the base lacks images, they are kept outside git. Its entries then also show what they cover among today's.
    (error) =>
      error instanceof SpecError
        ? Promise.all([todaysFolder, base.folder].map(base.findFixtures))
        : Promise.reject(error),
  );
  const found = [...new Map(lists.flatMap(({ fixtures }) => fixtures.map((each) => [each.path, each]))).values()];
  return {
    fixtures: found.map(({ path, file }) => {
      // A commit may hold only a link to the image.
      const content = [file, resolve(todaysFolder, path)].find(existsSync);
      return { path, sha256: content ? contentDigest(content) : "", untracked: !(tree && isInside(tree, file)) };
    }),
    coverage: coverageOf(base, lists[0]!),
  };
}
