// What report.html costs a run, and how a very large one opens. Needs `npm run bundle` and Chromium.
//   npx tsx bench/report.ts SPEC...
import { statSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { percent } from "../src/support/text.ts";
import { embeddedIn, inflated, largeSpec, launchChromium } from "../test/support/report.ts";
import { bundled, medians, printTable, roundsOr, seconds, temporary, timedLibrary } from "./timing.ts";

const ROUNDS = roundsOr(5);
const megabytes = (file: string) => `${(statSync(file).size / 1e6).toFixed(1)} MB`;

async function costOf(spec: string): Promise<string[]> {
  const out = temporary();
  // Without `out` a run writes no report of any kind.
  const cold = (options: object) =>
    timedLibrary(`await hashproof.run(${JSON.stringify(options)})`, { HASHPROOF_CACHE: temporary() });
  const { bare, full } = await medians(ROUNDS, async () => ({
    bare: await cold({ spec }),
    full: await cold({ spec, out }),
  }));
  return [
    basename(spec),
    seconds(bare),
    seconds(full),
    percent(full / bare - 1, 1),
    megabytes(join(out, "report.html")),
  ];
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
    const page = await browser.newPage();
    const start = performance.now();
    await page.goto(pathToFileURL(file).href);
    // Charts are drawn last, and get their width then.
    await page.waitForFunction(`[...document.querySelectorAll("canvas")].every((each) => each.style.width)`);
    const opening = (performance.now() - start) / 1000;
    await page.close();
    return { opening };
  });
  await browser.close();
  const { view, pictures } = embeddedIn(html);
  const what = `${view.verdict.scope} ${Object.keys(pictures.byImage).length} pictures`;
  return `${what}, ${megabytes(file)} (limit 15), open in ${seconds(opening)} (limit 2)`;
}

const rows = [["Spec", "No reports", "With them", "Added (limit 15%)", "report.html"]];
for (const spec of process.argv.slice(2)) rows.push(await costOf(spec));
printTable(rows, `cold, median of ${ROUNDS}`);
console.log(await openLarge());
