import { expect, test } from "vitest";
import { lengthOf, unfolded } from "../support/comment.ts";
import { project, runIn } from "../support/workspace.ts";

test("the example's bad quantisation is one finding, in at most 15 lines and 150 words", async () => {
  const example = ["examples/model-upgrade/after/hashproof.yml", "--against", "examples/model-upgrade/before"];
  const { status, summary } = await runIn(".", [...example, "--no-pictures"]);
  expect(status).toBe(1);
  expect(unfolded(summary)).toContain("(`float32` → `int8`) gives different images nearly the same hash.");
  expect(unfolded(summary)).toMatch(/`neural`: model [\d.]+ MB → [\d.]+ MB; takes [\d.]+× the time \(/);
  expect(summary).not.toMatch(/\.\.\/|stricter/);
  expect(lengthOf(summary).lines).toBeLessThanOrEqual(15);
  expect(lengthOf(summary).words).toBeLessThanOrEqual(150);
});

test("without versions, the finding names the option that changed; a private run shows neither that nor a hash", async () => {
  const tests = [{ transform: "grayscale" }];
  const [before, after] = ["phash", "dhash"].map((type) => project({ hashers: { h: { type } }, tests }));
  const open = await runIn(after, ["--against", before]);
  const [{ before: old, after: now }] = open.results.comparisons[0].compatibility.examples;
  expect(unfolded(open.summary)).toContain("`h` (`type`: `phash` → `dhash`)");
  expect(open.results.hashers.h.originals).toContain(now);
  expect((await runIn(before)).results.hashers.h.originals).toContain(old);

  const closed = await runIn(after, ["--against", before, "--private"]);
  expect(closed.summary).toContain("bits apart");
  expect(closed.summary + closed.stdout + JSON.stringify(closed.results)).not.toMatch(
    new RegExp(`${old}|${now}|phash`),
  );
});
