import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { contentDigest, coverageOf } from "../dataset/coverage.ts";
import { findDataset, isFixture } from "../dataset/dataset.ts";
import { SpecError } from "../spec/source.ts";
import type { ParsedSpec } from "../spec/spec.ts";
import { isInside } from "../support/paths.ts";
import type { LiveBaseline } from "./baseline.ts";

export type Covered = Pick<LiveBaseline, "fixtures" | "coverage">;

/** What a base's spec covered, so that a loss can be detected. `tree` holds the files of its commit, if it is one. */
export async function coveredBy(base: ParsedSpec, todaysFolder: string, tree?: string): Promise<Covered> {
  const datasets = await findDataset(base).then(
    (dataset) => [dataset],
    (error) => {
      if (!(error instanceof SpecError)) throw error;
      // Images that are kept outside git are missing from the base, so its entries are also applied to today's folder.
      return Promise.all([todaysFolder, base.folder].map((folder) => findDataset(base, folder)));
    },
  );
  const fixtures = datasets.flatMap(({ items }) => items.filter(isFixture));
  const found = [...new Map(fixtures.map((each) => [each.path, each])).values()];
  return {
    fixtures: found.map(({ path, file }) => {
      // A commit may hold only a link to the image.
      const content = [file, resolve(todaysFolder, path)].find(existsSync);
      return { path, sha256: content ? contentDigest(content) : "", untracked: !(tree && isInside(tree, file)) };
    }),
    coverage: coverageOf(base, datasets[0]!),
  };
}
