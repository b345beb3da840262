import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { DATA } from "../support/external.ts";
import { rowsUnder } from "../support/pages.ts";
import { folderWith, runIn } from "../support/workspace.ts";

const { neural } = parse(readFileSync(join(DATA, "../workloads/neural.yml"), "utf8")).hashers;
const model = join(DATA, "models/mobilenet-v1-025.onnx");

test("over 1,000 draws, at least 95% of advised thresholds meet their target on the photos left out", async () => {
  const hashers = {
    ...Object.fromEntries(["ahash", "phash", "pdq"].map((type) => [type, { type }])),
    cosine: { ...neural, model, projection: undefined, threshold: 0.9 },
  };
  const { out } = await runIn(folderWith({ "hashproof.yml": { fixtures: join(DATA, "corpus"), hashers } }));
  const args = ["--import", "tsx", "bench/calibrate-advice.ts", join(out, "results.json")];
  const lines = execFileSync(process.execPath, args, { encoding: "utf8" }).trim().split("\n").slice(2);
  const rows = lines.map((line) => line.split(/\s*\|\s*/).slice(1, -1));
  expect(rows).toHaveLength(16);
  for (const [name, target, photos, advised, met] of rows) {
    const trial = `${name} at ${target} from ${photos} photos`;
    expect(Number(advised), trial).toBeGreaterThan(100);
    expect(Number.parseFloat(met), trial).toBeGreaterThanOrEqual(95);
  }
  // A model's last decimals differ between processors.
  const ofBits = (table) => table.filter(([name]) => name !== "cosine");
  expect(ofBits(rowsUnder("docs/false-matches.md", "Lines advised"))).toEqual(ofBits(rows));
});
