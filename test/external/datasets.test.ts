import { join } from "node:path";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { copyOf, ISC } from "../support/datasets.ts";
import { DATA, python } from "../support/external.ts";
import { folderWith, MODEL, MODEL_INPUT, runIn } from "../support/workspace.ts";

const CROPS = [0.01, 0.03, 0.06, 0.12, 0.3];

test("each layout's figures on the corpus are scikit-learn's, with the challenge's rule for ties", async () => {
  const corpus = globSync("*/*.{jpg,png,webp}", { cwd: join(DATA, "corpus"), absolute: true }).sort();
  const files = { "truth.csv": "" };
  for (const [index, file] of corpus.entries()) {
    const copy = (offset) => copyOf(file, CROPS[(index + offset) % CROPS.length], 40);
    const isDistractor = index % 7 === 0;
    if (!isDistractor) files[`references/R${index}.jpg`] = await copyOf(file);
    if (index % 2 === 0) {
      files[`queries/Q${index}.jpg`] = await copy(0);
      files["truth.csv"] += `Q${index},${isDistractor ? "" : `R${index}`}\n`;
    }
    for (const number of index % 6 === 0 ? [0, 1, 2] : []) {
      files[`clusters/${index}/${number}.jpg`] = await copy(number);
      files[`holidays/${1000 + index}0${number}.jpg`] = await copy(number);
    }
  }
  const hashers = {
    pdq: { type: "pdq" },
    ahash: { type: "ahash", "max-distance": 8 },
    model: { type: "onnx", model: MODEL, input: MODEL_INPUT, threshold: 0.8 },
  };
  const holidays = { images: "holidays", "group-pattern": "^\\d{4}", "query-pattern": "00$" };
  const folder = folderWith({
    ...files,
    "hashproof.yml": { hashers, datasets: { isc: ISC, clusters: { clusters: "clusters/*" }, holidays } },
  });
  const { results, out } = await runIn(folder);
  const expected = JSON.parse(python("test/external/datasets.py", folder, join(out, "results.json")));
  expect(expected.ahash.isc.falseMatches).toBeGreaterThan(0);
  for (const name of Object.keys(hashers)) {
    for (const dataset of ["isc", "clusters", "holidays"]) {
      for (const [figure, value] of Object.entries(expected[name][dataset])) {
        // Cosines are kept to five decimals, which makes a few ties.
        const digits = name === "model" && figure === "averagePrecision" ? 4 : 12;
        expect(results.hashers[name].datasets[dataset][figure], `${name} ${dataset} ${figure}`).toBeCloseTo(
          value,
          digits,
        );
      }
    }
  }
});
