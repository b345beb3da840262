// Drives report.html in Chromium, as a local file.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, expect, it } from "vitest";
import { launchChromium, openFile } from "../support/browser.ts";
import { embeddedIn, inflated, largeSpec } from "../support/report.ts";
import { cli, folderWith, MODEL, MODEL_INPUT, PHOTOS, photo, project, runIn, write } from "../support/workspace.ts";

const FILE = `<img src=x onerror="window.broken=1"> & \`$&\` <!--<script>.jpg`;
const TEST = `</script><script>window.broken=1</script><b>bold</b>`;
const VERSION = "<i>v2</i>";
const spec = (version) => ({
  hashers: {
    phash: { type: "phash", version },
    embedding: { type: "onnx", model: MODEL, input: MODEL_INPUT, threshold: 0.8 },
  },
  tests: [
    { transform: { jpeg: { quality: 50 } }, expect: { "match-rate": 0.5 } },
    {
      name: TEST,
      transform: { rotate: { degrees: 30 } },
      hashers: ["phash"],
      expect: { "match-rate": version === VERSION ? 1 : 0 },
    },
    { transform: { crop: { amount: { from: 0.05, to: 0.35, steps: 3 } } } },
  ],
});

let browser;
let ran;
let faults;
beforeAll(async () => {
  browser = await launchChromium();
  const folder = project(spec("v1"), { [`photos/birds/${FILE}`]: photo("birds/macaw.jpg") });
  const [env, history] = [{ HASHPROOF_CACHE: folderWith() }, folderWith()];
  const { out } = await runIn(folder, [], env);
  await cli(["history", history, "--record", join(out, "results.json"), "--commit", "abc"]);
  write(folder, { "hashproof.yml": { fixtures: "photos", ...spec(VERSION) } });
  ran = await runIn(folder, ["--baseline", history], env);
});
afterAll(() => browser?.close());
afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  expect(faults).toEqual([]);
});

function open(folder = ran.out, options = {}) {
  faults = [];
  return openFile(browser, join(folder, "report.html"), faults, options);
}

const figure = (scope, label) => scope.locator(`dt:text-is("${label}") + dd`).innerText();
const percent = (share) => `${(share * 100 + 1e-7).toFixed(1)}%`;
const pixelsOf = (canvas) => canvas.evaluate((each) => each.toDataURL());

it("leads with the verdict, and a failure is one click from its evidence", async () => {
  const page = await open();
  expect(await page.locator("h1").textContent()).toMatch(/^1 of \d+ checks failed$/);
  expect(await page.locator("section").evaluateAll((all) => all.map(({ id }) => id))).toEqual([
    "findings",
    "cases",
    "changes",
    "grid",
    "curves",
    "distinct",
    "pairs",
    "cost",
    "trend",
  ]);
  await page.getByRole("button", { name: "See the evidence" }).first().click();
  const dialog = page.getByRole("dialog");
  const { similarities, min } = ran.results.hashers.phash.cases[1];
  const worst = dialog.locator("figure").first();
  expect(await worst.innerText()).toContain(ran.results.fixtures[similarities.indexOf(min)].path);
  expect(await worst.innerText()).toContain(percent(min));
  await expect
    .poll(() => worst.locator("img").evaluateAll((all) => all.map((each) => each.naturalWidth > 0)))
    .toEqual([true, true]);
});

it("shows what a regression's fixtures scored before", async () => {
  const folder = project({ hashers: { h: { type: "ahash" } }, tests: [{ transform: { rotate: { degrees: 5 } } }] });
  const before = await runIn(folder);
  write(folder, {
    "hashproof.yml": {
      fixtures: "photos",
      hashers: { h: { type: "pdq" } },
      tests: [{ transform: { rotate: { degrees: 5 } } }],
    },
  });
  const { out, results } = await runIn(folder, ["--baseline", join(before.out, "results.json")]);
  const page = await open(out);
  await page.getByRole("button", { name: "See the evidence" }).first().click();
  const { path } = results.failures.find(({ kind }) => kind === "regression").examples[0];
  const was = before.results.hashers.h.cases[0].similarities[results.fixtures.findIndex((each) => each.path === path)];
  const text = await page.getByRole("dialog").locator("figure").first().innerText();
  for (const part of [path, `was ${percent(was)}`]) expect(text).toContain(part);
});

it("drills down by keyboard, and gives the focus back", async () => {
  const page = await open();
  await page.locator(".heat tbody tr").nth(1).locator("button").first().focus();
  // The second hasher lacks the next case, so the arrow passes over it.
  for (const key of ["ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  expect(await page.locator("dialog h2").innerText()).toBe("embedding after crop (amount 0.05)");
  expect(await figure(page.getByRole("dialog"), "Mean similarity")).toBe(
    percent(ran.results.hashers.embedding.cases[1].mean),
  );
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
  await page.keyboard.press("Enter");
  expect(await page.locator("dialog h2").innerText()).toBe("embedding after crop (amount 0.05)");
});

it("updates recall, false matches and the charts with the slider", async () => {
  const page = await open();
  const section = page.locator("#distinct");
  const { cases, originals, threshold } = ran.results.hashers.phash;
  const copies = cases.flatMap(({ similarities }) => similarities);
  const agreeing = (a, b) => 64 - (BigInt(`0x${a}`) ^ BigInt(`0x${b}`)).toString(2).replaceAll("0", "").length;
  const pairs = originals.flatMap((a, at) => originals.slice(at + 1).map((b) => agreeing(a, b) / 64));
  const expectAt = async (limit) => {
    const above = (scores) => scores.filter((score) => score >= limit).length;
    await expect.poll(() => figure(section, "Copies found")).toBe(percent(above(copies) / copies.length));
    expect(await figure(section, "False matches")).toBe(`${above(pairs)} of 10`);
  };
  await expectAt(threshold);
  const before = await pixelsOf(section.locator("canvas").first());
  await section.getByRole("slider").fill("32");
  await expectAt(0.5);
  expect(await figure(section, "False matches")).not.toBe("0 of 10");
  await expect.poll(async () => (await pixelsOf(section.locator("canvas").first())) === before).toBe(false);
  await section.getByRole("slider").press("End");
  await expectAt(1);
  await section.getByRole("button", { name: "The spec's" }).click();
  await expectAt(threshold);
});

it("marks the bits that an edit flipped, for the chosen fixture and hasher", async () => {
  const page = await open();
  await page.locator("#grid select").selectOption({ label: "photos/birds/owl.jpg" });
  const fixture = ran.results.fixtures.findIndex(({ path }) => path === "photos/birds/owl.jpg");
  const similarity = ran.results.hashers.phash.cases[1].similarities[fixture];
  const card = page.locator("#grid figure", { hasText: TEST });
  expect(await card.locator("img").getAttribute("alt")).toBe(`photos/birds/owl.jpg after ${TEST} (degrees 30)`);
  expect((await card.locator(".flipped").getAttribute("d")).match(/M/g)).toHaveLength(64 - similarity * 64);
  expect(await card.innerText()).toContain(percent(similarity));
  await page.getByRole("navigation").getByRole("combobox").selectOption({ label: "embedding" });
  await expect.poll(() => page.locator("#grid .bits").count()).toBe(0);
  expect(await figure(page.locator("#distinct"), "Similarity from")).toBe("80.0%");
});

it("keeps names full of markup as text", async () => {
  const page = await open();
  await page.getByRole("button", { name: "See the evidence" }).first().click();
  for (const name of [FILE, TEST]) expect(await page.getByRole("dialog").innerText()).toContain(name);
  expect(await page.locator("#trend").innerText()).toContain(VERSION);
  expect(await page.locator("#page :is(b, i, script, img:not([src^='data:']))").count()).toBe(0);
  expect(await page.evaluate(() => window.broken)).toBeUndefined();
});

it("forbids every connection by its policy", async () => {
  const page = await open();
  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  expect(policy.replace(/'sha256-\S+'/g, "HASH")).toBe(
    "default-src 'none'; img-src data:; script-src HASH; style-src HASH; base-uri 'none'; form-action 'none'",
  );
});

it("fits a phone, and follows the colour scheme, charts included", async () => {
  const page = await open(ran.out, { viewport: { width: 360, height: 740 }, colorScheme: "light" });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  const look = async () => [
    await page.evaluate(() => getComputedStyle(document.body).backgroundColor),
    await pixelsOf(page.locator("canvas").first()),
  ];
  const light = await look();
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(async () => (await look()).map((each, at) => each === light[at])).toEqual([false, false]);
});

it("shows a private run with no picture and no hash", async () => {
  const { out } = await runIn(project({ private: true, tests: spec("v1").tests }));
  const page = await open(out);
  await page.locator(".heat tbody tr").nth(1).locator("button").click();
  expect(await page.getByRole("dialog").innerText()).toContain("fixture-1");
  expect(await page.locator("img, .bits").count()).toBe(0);
});

it.each([
  ["no tests", {}, ["cases", "distinct", "pairs", "cost"]],
  ["one fixture", { fixtures: "photos/birds", tests: [{ transform: "flip" }] }, ["cases", "grid", "cost"]],
])("leaves out the sections that a run with %s has nothing for", async (_, overrides, ids) => {
  const page = await open((await runIn(project(overrides))).out);
  expect(await page.locator("section").evaluateAll((all) => all.map(({ id }) => id))).toEqual(ids);
});

it("stays under 15 MB with 5,000 fixtures and 100 cases", async () => {
  const folder = folderWith({ "hashproof.yml": largeSpec(PHOTOS) });
  const env = { HASHPROOF_CACHE: folderWith() };
  const { out, results } = await runIn(folder, [], env);
  writeFileSync(join(out, "results.json"), JSON.stringify(inflated(results, 5000)));
  await cli(["report", out], folder, env);
  const html = readFileSync(join(out, "report.html"));
  expect(html.length).toBeLessThan(15e6);
  expect(Object.keys(embeddedIn(html.toString()).pictures.byImage).length).toBeGreaterThan(500);
  const page = await open(out);
  expect(await page.locator("header").innerText()).toContain("5,000 images, 100 edits");
  expect(await page.locator(".heat td button").count()).toBe(4 * 101);
});
