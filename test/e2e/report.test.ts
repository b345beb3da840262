import { cpSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { beforeAll, describe, expect, it } from "vitest";
import { renderDocument } from "../../src/report/html/document.ts";
import { listingOf } from "../../src/report/html/listing.ts";
import { imageKey } from "../../src/report/html/view.ts";
import { textOf } from "../../src/support/message.ts";
import { embeddedIn } from "../support/report.ts";
import { cli, folderWith, PHOTOS, photo, project, runIn, write } from "../support/workspace.ts";

const NOISE = "gaussian-noise(sigma=0.4)";
const SPEC = {
  fixtures: "photos",
  seed: 7,
  hashers: { phash: { type: "phash" } },
  tests: [
    { transform: { blur: { sigma: 6 } } },
    { transform: { "gaussian-noise": { sigma: 0.4 } } },
    { transform: { rotate: { degrees: 20 } }, expect: { "match-rate": 1 } },
    { transform: "flip", expect: { "max-similarity": 0.1 } },
  ],
};
const DOG = "photos/animals/dog.jpg";

const htmlIn = (folder) => readFileSync(join(folder, "report.html"), "utf8");
const reportIn = (folder) => embeddedIn(htmlIn(folder));
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((file) => statSync(file).isFile());
const holdsJpeg = (file) => /JFIF|\xff\xd8\xff\xdb|\/9j\//.test(readFileSync(file, "latin1"));

describe("a run's report", () => {
  let folder;
  let ran;
  const env = { HASHPROOF_CACHE: folderWith() };
  beforeAll(async () => {
    const exif = { IFD0: { Artist: "Secret Artist" } };
    const tagged = await sharp(photo("cats/chelsea.jpg")).withExif(exif).withIccProfile("p3").toBuffer();
    folder = project(SPEC, { "photos/tagged.jpg": tagged });
    ran = await runIn(folder, [], env);
  });
  const again = async (cwd, ...args) => {
    const out = folderWith();
    const done = await cli(["report", ran.out, "--out", join(out, "report.html"), ...args], cwd);
    expect(done.status).toBe(0);
    return { ...done, ...reportIn(out) };
  };
  const copy = () => {
    const twin = folderWith();
    cpSync(folder, twin, { recursive: true });
    return twin;
  };

  it("pictures each failure's worst fixtures, which are the most similar where the hash must change", () => {
    const { view, pictures } = reportIn(ran.out);
    const [, , rotate, flip] = ran.results.hashers.phash.cases;
    const failures = view.findings.flatMap(({ failures }) => failures);
    const [turned, flipped] = [rotate, flip].map(({ id }) => failures.find((failure) => failure.case === id));
    expect(turned.evidence.map((each) => each.similarity)).toEqual(rotate.similarities.toSorted().slice(0, 3));
    expect(flipped.evidence[0].similarity).toBe(flip.max);
    for (const { images } of [...turned.evidence, ...flipped.evidence])
      for (const image of images) expect(pictures.byImage).toHaveProperty([imageKey(image)]);
  });

  it("shows the edit that was hashed, not an edit of the thumbnail", async () => {
    const { data, width, height } = reportIn(ran.out).pictures.byImage[imageKey({ path: DOG, case: "blur(sigma=6)" })];
    expect([width, height]).toEqual([768, 576]);
    const pixels = (image) => image.raw().toBuffer();
    const shown = await pixels(sharp(Buffer.from(data, "base64")));
    const gap = async (image) =>
      (await pixels(image)).reduce((sum, value, at) => sum + Math.abs(value - shown[at]), 0) / shown.length;
    const blurred = await sharp(photo("animals/dog.jpg")).blur({ sigma: 6, minAmplitude: 0.01 }).png().toBuffer();
    expect(await gap(sharp(blurred).resize(256))).toBeLessThan(2.5);
    expect(await gap(sharp(photo("animals/dog.jpg")).resize(256).blur(6))).toBeGreaterThan(4);
  });

  it("keeps metadata out of thumbnails", async () => {
    const { data } = reportIn(ran.out).pictures.byImage[imageKey({ path: "photos/tagged.jpg" })];
    const { format, exif, icc, xmp, iptc, comments } = await sharp(Buffer.from(data, "base64")).metadata();
    expect([format, exif, icc, xmp, iptc, comments].filter(Boolean)).toEqual(["jpeg"]);
  });

  it("is the same from a warm cache, without a worker", async () => {
    // No worker can start without a temporary folder.
    const nowhere = join(folder, "nowhere");
    const warm = await runIn(folder, [], { ...env, TMPDIR: nowhere, TMP: nowhere, TEMP: nowhere });
    expect(htmlIn(warm.out) === htmlIn(ran.out)).toBe(true);
  });

  it("is rendered again with the run's own seed, whatever the spec says by then", async () => {
    const twin = copy();
    write(twin, { "hashproof.yml": { ...SPEC, seed: 8 } });
    const { view, pictures } = await again(twin);
    expect(view).toEqual(reportIn(ran.out).view);
    expect(pictures).toEqual(reportIn(ran.out).pictures);
  });

  it("says which fixtures and cases it can no longer picture", async () => {
    const twin = copy();
    write(twin, { [DOG]: photo("birds/macaw.jpg"), "hashproof.yml": { ...SPEC, tests: SPEC.tests.toSpliced(1, 1) } });
    rmSync(join(twin, "photos/birds"), { recursive: true });
    const { view, pictures, stderr } = await again(twin);
    expect(pictures.notes).toEqual([
      `Not pictured, as changed since the run: 1 fixture ("${DOG}").`,
      'Not pictured, as not at hand: 1 fixture ("photos/birds/owl.jpg").',
      `Not pictured, as the spec no longer makes the same edit: 1 case ("${NOISE}").`,
    ]);
    expect(stderr).toContain(pictures.notes[0]);
    expect(Object.keys(pictures.byImage)).toHaveLength(3 * 4);
    expect(Object.keys(pictures.byImage).join()).not.toMatch(/dog|owl|noise/);
    // They stay in the lists, by name.
    const { listed } = listingOf(pictures);
    for (const { worst } of view.hashers[0].cells) expect(listed(worst)).toEqual(worst);
  });

  it.each([
    ["no spec", {}, [], /no "hashproof.yml" here/],
    ["no fixtures", { "hashproof.yml": SPEC }, [], /not at hand/],
    ["a private spec", { "hashproof.yml": { ...SPEC, private: true } }, [], /private/],
    ["--no-pictures", {}, ["--no-pictures"], /switched off/],
  ])("has no pictures with %s, and says so", async (_, files, args, note) => {
    expect((await again(folderWith(files), ...args)).pictures).toEqual({
      byImage: {},
      notes: [expect.stringMatching(note)],
    });
  });

  it("renders the other formats as the run did", async () => {
    const text = async (format) => (await cli(["report", join(ran.out, "results.json"), "--format", format])).stdout;
    expect(await text("markdown")).toBe(ran.summary);
    expect(await text("junit")).toBe(readFileSync(join(ran.out, "junit.xml"), "utf8"));
    expect(await text("terminal")).toBe(ran.stdout);
  });

  it.each([
    [() => ["absent.json"], /no such file/],
    [() => [ran.out, "--spec", "absent.yml"], /no spec file/],
    [() => [ran.out, "--out", join(ran.out, "results.json")], /overwrite/],
    [() => [ran.out, "--out", ran.out], /is a folder/],
  ])("refuses bad arguments (%#)", async (args, message) => {
    expect(await cli(["report", ...args()], folder)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
  });

  it("has the trend when the baseline is a history", async () => {
    const [twin, history] = [copy(), folderWith()];
    await cli(["history", history, "--record", join(ran.out, "results.json"), "--commit", "abc"]);
    expect((await again(twin, "--history", history, "--no-pictures")).view.hashers[0].trend).toMatchObject([
      { commit: "abc", runs: 1, hasThisRun: true },
    ]);
    write(twin, { "hashproof.yml": { ...SPEC, hashers: { phash: { type: "phash", version: "v2" } } } });
    const [before, now] = reportIn((await runIn(twin, ["--baseline", history], env)).out).view.hashers[0].trend;
    expect(now).toMatchObject({ figures: before.figures, version: "v2", runs: 0, hasThisRun: true });
  });

  it("is the same after a merge of shards", async () => {
    const [parts, out] = [folderWith(), folderWith()];
    for (const shard of ["1/2", "2/2"]) await cli(["run", "--shard", shard, "--out", parts], folder, env);
    await cli(["merge", parts, "--out", out], folder);
    expect(htmlIn(out) === htmlIn(ran.out)).toBe(true);
  });

  it("has no pixel in any output or in the cache when the run is private", async () => {
    expect(filesIn(ran.out).some(holdsJpeg) && filesIn(env.HASHPROOF_CACHE).some(holdsJpeg)).toBe(true);
    const cache = folderWith();
    const { out } = await runIn(project({ ...SPEC, private: true }), [], { HASHPROOF_CACHE: cache });
    await cli(["report", out, "--out", join(out, "again.html")], folder, { HASHPROOF_CACHE: cache });
    expect(reportIn(out).pictures).toEqual({ byImage: {}, notes: ["No pictures: the run is private."] });
    expect(readFileSync(join(out, "again.html"), "utf8") === htmlIn(out)).toBe(true);
    expect(htmlIn(out).includes("dog.jpg") || htmlIn(out).includes(ran.results.hashers.phash.originals[0])).toBe(false);
    expect(filesIn(cache).filter(holdsJpeg)).toEqual([]);
  });

  it("leaves out the least needed pictures to stay under 15 MB", () => {
    const byImage = Object.fromEntries(Array.from({ length: 20 }, (_, at) => [`p${at}`, { data: "A".repeat(1e6) }]));
    const html = renderDocument(reportIn(ran.out).view, { byImage, notes: [] }, { script: "", style: "" });
    expect(html.length).toBeLessThan(15e6);
    const { pictures } = embeddedIn(html);
    expect(Object.keys(pictures.byImage)).toEqual(Object.keys(byImage).slice(0, 13));
    expect(pictures.notes).toEqual(["Left out 7 pictures to keep this file small."]);
  });
});

it("has both pictures and bits for the grid's featured fixtures, among more than the results sample", async () => {
  const folder = folderWith({ "hashproof.yml": { ...SPEC, fixtures: ["photos", "more"], distinct: false } });
  cpSync(PHOTOS, join(folder, "photos"), { recursive: true });
  write(folder, { "more/a.png": await sharp(photo("birds/owl.jpg")).resize(64).png().toBuffer() });
  const { view, pictures } = reportIn((await runIn(folder)).out);
  expect(view.gridFixtures).toHaveLength(16);
  for (const { hex } of view.hashers[0].cells[1].grid) expect(hex).toMatch(/^[\da-f]{16}$/);
  const isComplete = (path) => view.cases.every(({ id }) => pictures.byImage[imageKey({ path, case: id })]);
  expect(view.gridFixtures.filter(isComplete).length).toBeGreaterThanOrEqual(6);
});

it("calls a picture a preview where it cannot vouch for the pixels", async () => {
  const folder = project({ distinct: { extra: "extra" } }, { "extra/cat.jpg": photo("cats/chelsea.jpg") });
  const { out } = await runIn(folder);
  const previews = () =>
    Object.entries(reportIn(out).pictures.byImage).flatMap(([key, { preview }]) => (preview ? key : []));
  expect(previews()).toEqual([]);
  await cli(["report", out], folder);
  expect(previews()).toEqual([imageKey({ path: "extra/cat.jpg" })]);
});

it("finds the evidence for a listed pair, a false match and a changed hash", async () => {
  const [folder, owl] = [project(), "photos/birds/owl.jpg"];
  const before = await runIn(folder);
  const hashers = { phash: { type: "dhash", threshold: 0.1 } };
  write(folder, { "hashproof.yml": { fixtures: "photos", hashers, pairs: { differ: [[DOG, owl]] } } });
  const { out, results } = await runIn(folder, ["--baseline", join(before.out, "results.json")]);
  const { view, pictures } = reportIn(out);
  const shown = (words) => {
    const { target, evidence } = view.findings
      .flatMap(({ failures }) => failures)
      .find(({ message }) => textOf(message).includes(words));
    for (const image of evidence[0].images) expect(pictures.byImage).toHaveProperty([imageKey(image)]);
    return [target.section, ...evidence[0].images.map(({ path }) => path)];
  };
  const [{ a, b }] = results.hashers.phash.distinct.closest;
  expect(shown("must not match")).toEqual(["pairs", DOG, owl]);
  expect(shown("of different images")).toEqual(["pairs", a, b]);
  expect(shown("hashes changed")).toEqual(["changes", results.comparisons[0].compatibility.examples[0].path]);
});
