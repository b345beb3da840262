import type { LiveBase } from "../judge/judge.ts";
import { contentDigest, coverageOf } from "../measure/coverage.ts";
import { SpecError } from "../spec/source.ts";
import type { Spec } from "../spec/spec.ts";

/** What a base's gate covered, so that a loss can be told. */
export async function coveredBy(base: Spec, todaysFolder: string): Promise<Pick<LiveBase, "fixtures" | "coverage">> {
  const lists = await base.findFixtures().then(
    (found) => [found],
    // Where the base lacks images, they are kept outside git. Its entries then also show what they cover among today's.
    (error) =>
      error instanceof SpecError
        ? Promise.all([todaysFolder, base.folder].map(base.findFixtures))
        : Promise.reject(error),
  );
  const byPath = new Map(lists.flatMap(({ fixtures }) => fixtures.map(({ path, file }) => [path, file])));
  return {
    fixtures: [...byPath].map(([path, file]) => ({ path, sha256: contentDigest(file) })),
    coverage: coverageOf(base, lists[0]!),
  };
}
