// Reads the report of a realistic run, with 60 photos, 3 hashers and 36 cases, in Chromium and in Firefox.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { launchChromium, launchFirefox, openFile, violationsOn } from "../support/browser.ts";
import { DATA } from "../support/external.ts";
import { folderWith, runIn, write } from "../support/workspace.ts";

const spec = (third, matchRate) => `fixtures: photos
hashers:
  pdq: { type: pdq }
  phash: { type: phash, threshold: 0.72 }
  third: { type: ${third}, threshold: 0.8 }
distinct: { target-false-match-rate: 0.05 }
tests:
  - name: JPEG
    transform: { jpeg: { quality: [90, 70, 50, 30, 10] } }
    expect: { match-rate: ${matchRate} }
  - { name: Resize, transform: { resize: { scale: [0.75, 0.5, 0.25] } }, expect: { min-similarity: 0.97 } }
  - { name: Rotation, transform: { rotate: { degrees: { from: 1, to: 11, steps: 5 } } } }
  - transform: { crop: { amount: { from: 0.02, to: 0.22, steps: 5 } } }
  - transform: { brightness: { factor: [0.6, 0.85, 1.15, 1.5] } }
  - transform: { blur: { sigma: [1, 3, 6] } }
  - transform: { gaussian-noise: { sigma: [0.02, 0.1] } }
  - transform: { gamma: { gamma: [0.5, 2] } }
  - transform: { contrast: { factor: [0.7, 1.4] } }
  - transform: grayscale
  - transform: flip
  - { name: Reposted, transform: [{ resize: { scale: 0.9 } }, { jpeg: { quality: 80 } }] }
`;
const HASHERS = ["pdq", "phash", "third"];
const NARROW = { viewport: { width: 390, height: 800 } };

let before;
let ran;
beforeAll(async () => {
  const folder = folderWith({ "hashproof.yml": spec("dhash", 0.9) });
  const corpus = join(DATA, "corpus");
  const photos = globSync("*/*", { cwd: corpus }).sort();
  for (const name of photos.filter((_, at) => at % 4 === 0)) cpSync(join(corpus, name), join(folder, "photos", name));
  const env = { HASHPROOF_CACHE: folderWith() };
  before = await runIn(folder, ["--no-pictures"], env);
  write(folder, { "hashproof.yml": spec("ahash", 0.8) });
  ran = await runIn(folder, ["--baseline", join(before.out, "results.json")], env);
  expect([ran.results.fixtures.length, ran.results.hashers.pdq.cases.length]).toEqual([60, 36]);
}, 300_000);

const percent = (share) => `${(share * 100 + 1e-7).toFixed(1)}%`;
const figure = (scope, label) => scope.locator(`dt:text-is("${label}") + dd`).innerText();
const boxOf = (locator) => locator.evaluate((element) => element.getBoundingClientRect().toJSON());
const hasherMenu = (page) => page.getByRole("navigation").getByRole("combobox");
const menuLink = (page, name) => page.getByRole("navigation").getByRole("link", { name });
const cellOf = (page, id, hasher) =>
  page.locator(".heat tbody tr", { hasText: id }).locator("button").nth(HASHERS.indexOf(hasher));
const agreeing = (a, b) =>
  1 - (BigInt(`0x${a}`) ^ BigInt(`0x${b}`)).toString(2).replaceAll("0", "").length / (a.length * 4);

/** Each card's text and its number of pictures that decode. */
const cardsIn = (scope) =>
  scope.locator("figure.card").evaluateAll((cards) =>
    Promise.all(
      cards.map(async (card) => {
        const pictures = [...card.querySelectorAll("img")].map(({ src }) => Object.assign(new Image(), { src }));
        await Promise.all(pictures.map((picture) => picture.decode()));
        return { text: card.textContent, pictures: pictures.length };
      }),
    ),
  );

describe.each([
  ["Chromium", launchChromium],
  ["Firefox", () => launchFirefox("dark")],
])("in %s", (name, launch) => {
  let browser;
  let faults = [];
  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser?.close());
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    expect(faults).toEqual([]);
    faults = [];
  });
  const open = (options) => openFile(browser, join(ran.out, "report.html"), faults, options);

  it("pictures every cell's worst images, about as many for each hasher", async () => {
    const page = await open();
    // In the page, because 108 real clicks would take a minute.
    const dialogs = await page.locator(".heat tbody tr:not(:first-child) button").evaluateAll(async (cells) => {
      const seen = [];
      for (const cell of cells) {
        cell.click();
        await new Promise((rendered) => setTimeout(rendered));
        const cards = [...document.querySelectorAll("dialog .exhibits:last-of-type figure")];
        seen.push({
          namesOnly: document.querySelectorAll("dialog table").length,
          pictures: cards.map((card) => card.querySelectorAll("img").length),
          scores: cards.map((card) => card.querySelector(".score strong").textContent),
        });
      }
      return seen;
    });
    expect(dialogs).toHaveLength(108);
    const listed = HASHERS.map(() => 0);
    for (const [at, { namesOnly, pictures, scores }] of dialogs.entries()) {
      const { similarities } = ran.results.hashers[HASHERS[at % 3]].cases[Math.floor(at / 3)];
      const worst = similarities.toSorted((a, b) => a - b).slice(0, Math.max(1, scores.length));
      expect({ namesOnly, pictures, scores }).toEqual({
        namesOnly: 0,
        pictures: worst.map(() => 2),
        scores: worst.map(percent),
      });
      listed[at % 3] += scores.length;
    }
    expect(Math.min(...listed)).toBeGreaterThan(Math.max(1.5 * 36, 0.75 * Math.max(...listed)));
  });

  it("shows both pictures of each of the closest pairs", async () => {
    const page = await open();
    for (const hasher of HASHERS) {
      await hasherMenu(page).selectOption({ label: hasher });
      const cards = await cardsIn(page.locator("#pairs"));
      const { closest } = ran.results.hashers[hasher].distinct;
      expect(closest).toHaveLength(10);
      for (const [at, { a, b }] of closest.entries()) expect(cards[at].text).toContain(a + b);
      expect(new Set(cards.map(({ pictures }) => pictures))).toEqual(new Set([2]));
    }
  });

  it("offers under Edits only images with a picture of every edit", async () => {
    const page = await open();
    const offered = await page.locator("#grid option").allTextContents();
    expect(offered.length).toBeGreaterThan(1);
    for (const label of offered) {
      await page.locator("#grid select").selectOption({ label });
      const cards = await cardsIn(page.locator("#grid"));
      expect(cards[0].text).toContain(label);
      expect(cards.map(({ pictures }) => pictures)).toEqual(Array(37).fill(1));
    }
  });

  it("keeps the place for a reload, a sent address, Back and Forward", async () => {
    const placeOn = (page) =>
      page.evaluate(() => ({
        hasher: document.querySelector("#grid h2 code").textContent,
        image: document.querySelector("#grid .names").textContent,
        threshold: document.querySelector("#threshold").value,
        firstRow: document.querySelectorAll(".heat tbody th")[1].textContent,
        dialog: document.querySelector("dialog[open] h2")?.textContent,
      }));
    const page = await open();
    const places = [await placeOn(page)];
    const steps = [
      () => hasherMenu(page).selectOption({ label: "phash" }),
      () => page.locator("#grid select").selectOption({ index: 1 }),
      async () => {
        for (const value of ["50", "48", "40"]) await page.getByRole("slider").fill(value);
      },
      () => page.locator(".heat thead").getByRole("button", { name: "third" }).click(),
      () => cellOf(page, "Reposted", "phash").click(),
    ];
    for (const step of steps) {
      await step();
      places.push(await placeOn(page));
      expect(places.at(-1)).not.toEqual(places.at(-2));
    }
    expect(places.at(-1)).toMatchObject({ hasher: "phash", threshold: "40", dialog: "phash after Reposted" });

    const sent = await open({ at: await page.evaluate(() => location.hash) });
    expect(await placeOn(sent)).toEqual(places.at(-1));
    expect(Math.abs((await boxOf(sent.locator("#cases"))).top)).toBeLessThan(60);
    await sent.close();
    await page.reload();
    expect(await placeOn(page)).toEqual(places.at(-1));
    for (const earlier of places.slice(0, -1).reverse()) {
      await page.evaluate(() => history.back());
      await expect.poll(() => placeOn(page), { timeout: 10_000 }).toEqual(earlier);
    }
    await page.evaluate(() => history.forward());
    await expect.poll(() => placeOn(page), { timeout: 10_000 }).toEqual(places[1]);
  });

  it("comes back to where the reader had scrolled, after Back and after a reload", async () => {
    const page = await open();
    const scrolled = () => page.evaluate(() => Math.round(scrollY));
    await menuLink(page, "Edits").click();
    await page.evaluate(() => scrollBy(0, 500));
    const place = await scrolled();
    // Playwright's own click would first scroll Firefox.
    const { x, y } = await boxOf(menuLink(page, "Pairs"));
    await page.mouse.click(x + 5, y + 15);
    expect(await scrolled()).toBeGreaterThan(place + 500);
    await page.evaluate(() => history.back());
    await expect.poll(scrolled, { timeout: 10_000 }).toBe(place);
    await page.reload();
    await expect.poll(scrolled, { timeout: 10_000 }).toBe(place);
  });

  it("opens as usual at an address that names nothing in it", async () => {
    const at = "#<img src=x>?hasher=__proto__&case=<b>&image=%E0%A4&threshold.pdq=1e9&by=constructor";
    const texts = [];
    for (const options of [{}, { at }]) texts.push(await (await open(options)).locator("#page").textContent());
    expect(texts[1] === texts[0]).toBe(true);
  });

  it("draws the line that a curve crosses at its breaking point", async () => {
    const page = await open({ at: "#curves?hasher=phash" });
    const { points } = ran.results.hashers.phash.curves[0];
    const broken = points.findIndex(({ matchRate }) => matchRate < 0.95);
    expect(broken).toBeGreaterThan(0);
    const chart = page.locator("#curves .chart").first();
    expect(await chart.getAttribute("aria-label")).toContain(
      `95% must match; mean similarity; breaks at ${points[broken].value}°`,
    );
    // The line at the breaking point spans the axis from 100% to 0, which gives the scale for the horizontal one.
    const level = await chart.locator("canvas").evaluate((canvas) => {
      const { width, height } = canvas;
      const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
      const pixelsOf = (name) => {
        const rgb = getComputedStyle(document.body)
          .getPropertyValue(name)
          .match(/\w\w/g)
          .map((hex) => Number.parseInt(hex, 16));
        const isNear = (at) =>
          data[at * 4 + 3] > 100 && rgb.every((value, channel) => Math.abs(data[at * 4 + channel] - value) < 25);
        return [...Array(width * height).keys()]
          .filter(isNear)
          .map((at) => ({ x: at % width, y: Math.floor(at / width) }));
      };
      const fullest = (groups) => Object.values(groups).sort((a, b) => b.length - a.length)[0];
      const upright = fullest(Object.groupBy(pixelsOf("--fail"), ({ x }) => x)).filter(({ y }) => y < height * 0.85);
      const across = fullest(Object.groupBy(pixelsOf("--text"), ({ y }) => y));
      return 1 - (across[0].y - upright[0].y) / (upright.at(-1).y - upright[0].y);
    });
    expect(Math.abs(level - 0.95)).toBeLessThan(0.015);
  });

  it("stays where it is when the menu chooses another hasher", async () => {
    const page = await open();
    for (const [title, key, hasher] of [
      ["Cases", "ArrowDown", "phash"],
      ["Strength", "ArrowUp", "pdq"],
      ["Pairs", "End", "third"],
    ]) {
      await menuLink(page, title).click();
      await page.evaluate(() => scrollBy(0, 40));
      const top = async () => (await boxOf(page.getByRole("region", { name: title }))).top;
      const start = await top();
      await hasherMenu(page).press(key);
      await expect.poll(() => page.locator("#pairs h2 code").innerText(), { timeout: 10_000 }).toBe(hasher);
      expect(Math.abs((await top()) - start)).toBeLessThan(1.5);
    }
  });

  it("gives one answer for the slider, with a rate, and keeps it for each hasher", async () => {
    const page = await open({ at: "#distinct?hasher=phash" });
    const explorer = page.locator("#distinct .explorer");
    const { originals, cases } = ran.results.hashers.phash;
    const pairs = originals.flatMap((a, at) => originals.slice(at + 1).map((b) => agreeing(a, b)));
    const copies = cases.flatMap(({ similarities }) => similarities);
    const above = (scores) => scores.filter((score) => score >= 42 / 64).length;
    expect(await explorer.innerText()).toContain("At 72.0%");
    await page.getByRole("slider").fill("42");
    for (const label of ["pdq", "phash"]) await hasherMenu(page).selectOption({ label });
    expect(await figure(explorer, "Copies found")).toBe(percent(above(copies) / copies.length));
    expect(await figure(explorer, "False matches")).toBe(`${above(pairs)} of 1,770`);
    expect(await figure(explorer, "False-match rate")).toBe(`1 in ${Number((1770 / above(pairs)).toPrecision(2))}`);
    expect(await page.locator("#distinct").innerText()).not.toContain("72.0%");

    await explorer.getByRole("button", { name: "Advised" }).click();
    const { threshold } = ran.results.hashers.phash.distinct.advice;
    expect(await figure(explorer, "For the spec")).toBe(`threshold: ${threshold}`);
    expect(await explorer.locator("dd").first().innerText()).toBe(percent(threshold));
  });

  it("sorts the heat map, keeps its column names in view, and shows the figure that failed", async () => {
    const page = await open();
    const { cases } = ran.results.hashers.phash;
    const resized = cases.find(({ id }) => id === "resize(scale=0.75)");
    expect(resized).toMatchObject({ matchRate: 1, outcome: "fail" });
    expect((await cellOf(page, resized.id, "phash").innerText()).split("\n").slice(0, 2)).toEqual([
      `✗ lowest ${percent(resized.min)}`,
      "needs ≥ 97.0%",
    ]);

    await page.locator(".heat thead").getByRole("button", { name: "phash" }).click();
    const column = await page.locator(".heat tbody tr:not(:first-child) td:nth-of-type(2)").allInnerTexts();
    const passed = cases.filter(({ outcome }) => outcome !== "fail").toSorted((a, b) => a.matchRate - b.matchRate);
    const failed = cases.length - passed.length;
    expect(column.slice(0, failed).map((text) => text[0])).toEqual(Array(failed).fill("✗"));
    expect(column.slice(failed)).toEqual(passed.map(({ matchRate }) => `✓ ${percent(matchRate)}`));

    await page
      .locator(".heat tbody tr")
      .nth(30)
      .evaluate((row) => row.scrollIntoView({ block: "center" }));
    const [bar, names] = [await boxOf(page.getByRole("navigation")), await boxOf(page.locator(".heat thead"))];
    expect(Math.abs(names.top - bar.bottom)).toBeLessThan(4);
  });

  it("leads from a changed hash to the hashes, and from a loosened limit to its line", async () => {
    const page = await open();
    for (const summary of await page.locator("#findings summary").all()) await summary.click();
    const follow = (words) => page.locator(".failure", { hasText: words }).getByRole("button").click();
    await follow("60 of 60 hashes changed");
    const card = page.locator("#changes figure.card").first();
    const [old, now] = [before, ran].map(({ results }) => results.hashers.third.originals);
    const scores = old.map((hash, at) => agreeing(hash, now[at]));
    const furthest = scores.indexOf(Math.min(...scores));
    expect(await card.textContent()).toContain(
      `${64 - scores[furthest] * 64} bits differold${old[furthest]}new${now[furthest]}`,
    );
    expect((await boxOf(card)).bottom).toBeLessThan(400);

    await follow("loosened");
    const diff = page.locator("#changes .diff");
    expect((await diff.innerText()).split("\n")).toEqual([
      "Line 10 of the spec",
      "− match-rate: 0.9",
      "+ match-rate: 0.8",
    ]);
    expect((await boxOf(diff)).top).toBeGreaterThan(0);
  });

  it("shows the whole menu at 390 pixels, and keeps Close in view", async () => {
    const page = await open(NARROW);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
    const links = await page.getByRole("navigation").getByRole("link").all();
    expect(links).toHaveLength(await page.locator("section").count());
    for (const control of [...links, hasherMenu(page)]) expect((await boxOf(control)).right).toBeLessThanOrEqual(390);
    await menuLink(page, "Edits").click();
    expect((await boxOf(page.locator("#grid h2"))).top).toBeGreaterThan(
      (await boxOf(page.getByRole("navigation"))).bottom,
    );

    await cellOf(page, "resize(scale=0.5)", "pdq").click();
    const [dialog, close] = [page.getByRole("dialog"), page.getByRole("button", { name: "Close" })];
    const start = (await boxOf(close)).top;
    await dialog.evaluate((element) => element.scrollBy(0, 9999));
    expect(await dialog.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(200);
    expect((await boxOf(close)).top).toBeCloseTo(start, 0);
    await close.click();
    await dialog.waitFor({ state: "detached" });
  });

  const looks =
    name === "Firefox"
      ? [["dark", {}]]
      : [
          ["light", {}],
          ["dark and narrow", { colorScheme: "dark", ...NARROW }],
        ];
  it.each(looks)("passes axe-core's accessibility rules, %s", async (look, options) => {
    const page = await open(options);
    expect(await page.evaluate(() => matchMedia("(prefers-color-scheme: dark)").matches)).toBe(look !== "light");
    await page.locator("details").evaluateAll((all) => all.map((each) => each.toggleAttribute("open")));
    expect(await violationsOn(page)).toEqual([]);
    await cellOf(page, "resize(scale=0.5)", "pdq").click();
    expect(await violationsOn(page)).toEqual([]);
  });
});
