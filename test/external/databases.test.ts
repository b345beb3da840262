// Hits in a list of real hashes, against NumPy's comparison of all pairs.
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { expect, onTestFinished, test } from "vitest";
import { pdqOfCrops } from "../../bench/databases/pdq-of-crops.ts";
import { hashImages } from "../../build/index.js";
import { launchChromium, openFile, violationsOn } from "../support/browser.ts";
import { DATA, python } from "../support/external.ts";
import { folderWith, runIn, write } from "../support/workspace.ts";

const CORPUS = join(DATA, "corpus");

/** Saves the list as .npy too, and prints what a lookup must find. */
const BRUTE_FORCE = `
import json, sys, numpy as np
folder, limit = sys.argv[1], int(sys.argv[2])
def read(name):
    return np.array([list(bytes.fromhex(line)) for line in open(f"{folder}/{name}").read().split()], np.uint8)
entries, probes = read("list.txt"), read("probes.txt")
np.save(f"{folder}/list.npy", entries)
signs = lambda packed: np.unpackbits(packed, axis=1).astype(np.float32) * 2 - 1
distances = ((256 - signs(probes) @ signs(entries).T) / 2).reshape(-1, 8, len(entries)).min(axis=1)
images = (distances <= limit).sum(axis=0)
top = [int(at) for at in np.argsort(-images, kind="stable")[:10] if images[at] > 1]
nearest, counts = np.unique(1 - distances.min(axis=1) / 256, return_counts=True)
print(json.dumps({
    "size": len(entries),
    "hits": int((distances.min(axis=1) <= limit).sum()),
    "nearest": list(zip(nearest.tolist(), counts.tolist())),
    "attractors": [{"entry": {"number": at + 1}, "images": int(images[at])} for at in top],
    "duplicates": len(entries) - len(np.unique(entries, axis=0)),
}))`;

test("the corpus in all orientations, in a list of its own crops", async () => {
  const hashers = { pdq: { type: "pdq", dihedral: true, "max-distance": 80 } };
  const databases = { text: { file: "list.txt" }, npy: { file: "list.npy" } };
  const folder = folderWith({
    "hashproof.yml": { fixtures: CORPUS, hashers, distinct: false, databases },
    "list.txt": (await pdqOfCrops(CORPUS, 3000, 1n)).toString("hex").replace(/.{64}/g, "$&\n"),
  });
  const files = globSync("**/*.jpg", { cwd: CORPUS, absolute: true });
  const hashes = await hashImages(files, { spec: join(folder, "hashproof.yml") });
  write(folder, { "probes.txt": hashes.flatMap(({ hex, orientations }) => [hex, ...orientations]).join("\n") });
  const expected = JSON.parse(python("-c", BRUTE_FORCE, folder, "80"));
  expect(expected.hits).toBeGreaterThan(20);
  expect(expected.hits).toBeLessThan(files.length);
  const { text, npy } = (await runIn(folder)).results.hashers.pdq.databases;
  expect(text).toMatchObject({ ...expected, queries: files.length });
  expect(npy).toEqual(text);
});

test("the report pictures a hit and names its entry, on a page without faults", async () => {
  const { out } = await runIn("examples/hash-list");
  const [browser, faults] = [await launchChromium(), []];
  onTestFinished(() => browser.close());
  const page = await openFile(browser, join(out, "report.html"), faults, { viewport: { width: 390, height: 800 } });
  expect(await page.locator("#lists figure:has(img)").innerText()).toContain('matches entry 9 ("R-109")');
  expect([...faults, ...(await violationsOn(page))]).toEqual([]);
});
