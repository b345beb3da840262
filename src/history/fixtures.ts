import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import type { LiveBase } from "../judge/judge.ts";
import { isLfsPointer } from "../lfs.ts";
import { type Fixture, findFixtures } from "../spec/fixtures.ts";
import type { Outline } from "../spec/schema.ts";
import { parseSource, SpecError } from "../spec/source.ts";
import type { Spec } from "../spec/spec.ts";

/** The images that a base's spec covered, so that their removal can be told. */
export async function gatedFixtures(
  specFile: string,
  find: Spec["findFixtures"],
  todaysFolder: string,
): Promise<LiveBase["fixtures"]> {
  const fixtures = await find().then(
    (found) => found.fixtures,
    (error) => (error instanceof SpecError ? findOutsideGit(specFile, todaysFolder) : Promise.reject(error)),
  );
  return fixtures.map(({ path, file }) => {
    const bytes = readFileSync(file);
    // A pointer states its content's digest, which saves fetching the image.
    const stated = isLfsPointer(bytes) ? /^oid sha256:(\w+)/m.exec(bytes.toString())?.[1] : undefined;
    return { path, sha256: stated ?? createHash("sha256").update(bytes).digest("hex") };
  });
}

/** Where the base lacks images, they are kept outside git. Its entries then show what they cover among today's. */
async function findOutsideGit(specFile: string, todaysFolder: string): Promise<Fixture[]> {
  const source = { ...parseSource(readFileSync(specFile, "utf8"), specFile), report() {}, throwIfReported() {} };
  const byPath = new Map<string, Fixture>();
  for (const folder of [todaysFolder, dirname(specFile)]) {
    for (const fixture of (await findFixtures(source, folder, (source.value as Outline).fixtures)).fixtures)
      byPath.set(fixture.path, fixture);
  }
  return [...byPath.values()];
}
