import type { Results } from "../../src/results/results.ts";
import { textOf } from "../../src/support/message.ts";

/** The view and the pictures that a report.html carries. */
export function embeddedIn(html: string) {
  const [view, pictures] = ["view", "pictures"].map((id) =>
    JSON.parse(new RegExp(`id="${id}">([^<]*)`).exec(html)![1]!),
  );
  return { view, pictures: { ...pictures, notes: pictures.notes.map(textOf) } };
}

/** The results with made-up fixtures added. They score as well as the best real one, so the worst can be pictured. */
export function inflated(results: Results, length: number): Results {
  const repeated = <Item>(list: Item[]) => Array.from({ length }, (_, index) => list[index % list.length]!);
  const fixtures = repeated(results.fixtures).map((fixture, index) =>
    index < results.fixtures.length ? fixture : { ...fixture, path: `more/of/a/large/collection/photo-${index}.jpg` },
  );
  const hashers = Object.entries(results.hashers).map(([name, hasher]) => {
    const cases = hasher.cases.map((each) => ({
      ...each,
      similarities: Array.from({ length }, (_, index) => each.similarities[index] ?? each.max),
    }));
    return [name, { ...hasher, originals: repeated(hasher.originals), cases }];
  });
  return { ...results, fixtures, hashers: Object.fromEntries(hashers) };
}

/** Four hashers and a hundred cases, for `inflated`. */
export function largeSpec(fixtures: string) {
  const range = (from: number, to: number) => ({ from, to, steps: 24 });
  return {
    fixtures,
    hashers: Object.fromEntries(["pdq", "phash", "dhash", "ahash"].map((type) => [type, { type }])),
    tests: [
      { transform: { rotate: { degrees: range(1, 25) } }, expect: { "match-rate": 0.9 } },
      { transform: { brightness: { factor: range(1.02, 1.5) } } },
      { transform: { crop: { amount: range(0.01, 0.25) } } },
      { transform: { "gaussian-noise": { sigma: range(0.01, 0.25) } } },
    ],
  };
}
