// What the report's pictures cost a run, and how a very large report opens. Needs `npm run bundle` and Chromium.
//   npx tsx bench/report.ts SPEC...
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { percent } from "../src/support/text.ts";
import { launchChromium, openFile } from "../test/support/browser.ts";
import { embeddedIn, inflated, largeSpec } from "../test/support/report.ts";
import { bundled, medians, printTable, roundsOr, seconds, temporary, timedLibrary } from "./timing.ts";

const ROUNDS = roundsOr(5);
const megabytes = (file: string) => `${(statSync(file).size / 1e6).toFixed(1)} MB`;

async function costOf(spec: string): Promise<string[]> {
  const out = temporary();
  const cold = (options: object) =>
    timedLibrary(`await hashproof.run(${JSON.stringify({ spec, out, ...options })})`, { HASHPROOF_CACHE: temporary() });
  const { bare, full } = await medians(ROUNDS, async () => ({
    bare: await cold({ pictures: false }),
    full: await cold({}),
  }));
  const file = join(out, "report.html");
  const pictures = Object.keys(embeddedIn(readFileSync(file, "utf8")).pictures.byImage).length;
  return [basename(spec), seconds(bare), seconds(full), percent(full / bare - 1, 1), `${pictures}`, megabytes(file)];
}

async function openLarge(): Promise<string> {
  const { renderHtml, run }: typeof import("../src/index.ts") = await import(pathToFileURL(bundled("index.js")).href);
  const scratch = temporary();
  const [spec, file] = [join(scratch, "large.yml"), join(scratch, "large.html")];
  writeFileSync(spec, JSON.stringify(largeSpec(resolve("fixtures/photos"))));
  const html = await renderHtml(inflated(await run({ spec, cache: false }), 5000), { spec, cache: false });
  writeFileSync(file, html);
  const browser = await launchChromium();
  const { opening } = await medians(ROUNDS, async () => {
    const start = performance.now();
    const page = await openFile(browser, file, []);
    const opening = (performance.now() - start) / 1000;
    await page.close();
    return { opening };
  });
  await browser.close();
  const { view, pictures } = embeddedIn(html);
  const what = `${view.verdict.scope} ${Object.keys(pictures.byImage).length} pictures`;
  return `${what}, ${megabytes(file)} (limit 15), open in ${seconds(opening)} (limit 2)`;
}

const rows = [["Spec", "No pictures", "With them", "Added (limit 30%)", "Pictures", "report.html"]];
for (const spec of process.argv.slice(2)) rows.push(await costOf(spec));
printTable(rows, `cold, median of ${ROUNDS}`);
console.log(await openLarge());
