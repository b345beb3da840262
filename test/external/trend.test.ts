// Drives the trend in Chromium: the page of `history --html`, and the section of report.html.
import { rmSync } from "node:fs";
import { join } from "node:path";
import axe from "axe-core";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { launchChromium, openFile } from "../support/browser.ts";
import { cli, folderWith, project, runIn, write } from "../support/workspace.ts";

const MARKUP = "</script><b>v3</b>";
const spec = (type, version, ...more) => ({
  fixtures: "photos",
  hashers: { changing: { type, version, threshold: 0.9 }, steady: { type: "pdq" } },
  tests: [{ transform: "grayscale", expect: { "match-rate": 1 } }, ...more],
});

let browser;
let folder;
let printed;
const outs = [];
beforeAll(async () => {
  browser = await launchChromium();
  folder = project({}, { "history/README": "" });
  const env = { HASHPROOF_CACHE: folderWith() };
  const record = async (content, ...args) => {
    write(folder, { "hashproof.yml": content });
    outs.push((await runIn(folder, ["--baseline", "history", "--no-pictures", ...args], env)).out);
    const flags = ["--record", outs.at(-1), "--commit", `c${outs.length}`, "--html", "trend.html"];
    printed = (await cli(["history", "history", ...flags], folder)).stdout;
  };
  await record(spec("ahash", "v1"));
  await record(spec("dhash", "v2", { transform: "flip" }));
  rmSync(join(folder, "photos/birds"), { recursive: true });
  await record(spec("ahash", MARKUP), "--accept", "loosened");
});
afterAll(() => browser?.close());

/** Fails the test on a message in the console, such as a broken content policy, and on any request. */
async function open(file, options) {
  const faults = [];
  const page = await openFile(browser, file, faults, options);
  onTestFinished(() => page.close().then(() => expect(faults).toEqual([])));
  return page;
}

/** Oldest first, as the terminal has them. */
const rowsOf = (trend) =>
  trend
    .locator("tbody tr")
    .evaluateAll((rows) => rows.reverse().map((row) => [...row.cells].map((cell) => cell.textContent)));

it("the page has the terminal's figures, each hasher's own status, and users' text as text", async () => {
  const page = await open(join(folder, "trend.html"));
  const [changing, steady] = await Promise.all((await page.locator(".trend").all()).map(rowsOf));
  const inTerminal = printed.match(/^\| \d{4}-.*/gm).map((line) => line.split("|").map((cell) => cell.trim()));
  expect([...changing, ...steady].map((cells) => cells.slice(2, 7))).toEqual(
    inTerminal.map((cells) => cells.slice(7, 12)),
  );
  expect(changing.map(([, status]) => status.includes("failed"))).toEqual([false, true, false]);
  expect(steady.map(([, status]) => status).join()).not.toContain("failed");
  expect(changing[1]).toContain("none in 6");
  expect(changing[2][0]).toContain(MARKUP);
  expect(changing[2][0]).toContain("The images changed");
  expect(changing.flat().join()).not.toMatch(/Infinity|NaN|undefined|0\.00%/);
  expect(await page.locator("#page b").count()).toBe(0);
});

it.each([
  ["light", 1280],
  ["dark", 390],
])("the page fits a %s window of %d px, is accessible, and draws its chart", async (colorScheme, width) => {
  const page = await open(join(folder, "trend.html"), { colorScheme, viewport: { width, height: 800 } });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  const seriesColour = colorScheme === "light" ? "0,114,178" : "86,180,233";
  const isDrawn = await page.locator("canvas").evaluateAll(
    (all, colour) =>
      all.map((canvas) => {
        // The legend is in the lower part.
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height / 2);
        return data.some((_, at) => at % 4 === 0 && data.subarray(at, at + 3).join() === colour);
      }),
    seriesColour,
  );
  // Only v1 and v2 of the first hasher were measured on the same images.
  expect(isDrawn).toEqual([true]);
});

it("a report that is rendered again marks its run in its place", async () => {
  await cli(["report", outs[1], "--history", "history", "--no-pictures"], folder);
  const rows = await rowsOf((await open(join(outs[1], "report.html"))).locator("#trend"));
  expect(rows.map(([model]) => model.includes("this run"))).toEqual([false, true, false]);
});
