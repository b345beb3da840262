// What report.html costs a run, and how a very large one opens. Needs `npm run bundle` and Chromium.
//   npx tsx bench/report.ts SPEC...
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { markdownTable } from "markdown-table";
import { percent } from "../src/text.ts";
import { embeddedIn, inflated, largeSpec, launchChromium } from "../test/support/report.ts";

const ROUNDS = Number(process.env.ROUNDS ?? 5);
const LIBRARY = pathToFileURL(resolve(process.env.BUNDLE ?? "dist", "index.js")).href;
const scratch = mkdtempSync(join(tmpdir(), "hashproof-bench-"));
const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]!;
const megabytes = (file: string) => `${(statSync(file).size / 1e6).toFixed(1)} MB`;

/** A whole process. Without `out` it writes no report of any kind. */
function timed(options: { spec: string; out?: string }, cache: string): number {
  const script = `await (await import(${JSON.stringify(LIBRARY)})).run(${JSON.stringify(options)})`;
  const start = performance.now();
  execFileSync(process.execPath, ["--input-type=module", "--eval", script], {
    env: { ...process.env, HASHPROOF_CACHE: cache },
  });
  return (performance.now() - start) / 1000;
}

function costOf(spec: string): string[] {
  const out = join(scratch, "out");
  const rounds = Array.from({ length: ROUNDS }, () => {
    const [bare, full] = [0, 1].map(() => mkdtempSync(join(scratch, "cache-"))) as [string, string];
    return [timed({ spec }, bare), timed({ spec, out }, full), timed({ spec, out }, full)];
  });
  const [bare, cold, warm] = [0, 1, 2].map((at) => median(rounds.map((round) => round[at]!))) as [
    number,
    number,
    number,
  ];
  const seconds = (value: number) => `${value.toFixed(2)} s`;
  return [
    basename(spec),
    seconds(bare),
    seconds(cold),
    percent(cold / bare - 1, 1),
    seconds(warm),
    `${(cold / warm).toFixed(1)}×`,
    megabytes(join(out, "report.html")),
  ];
}

async function openLarge(): Promise<string> {
  const { renderHtml, run }: typeof import("../src/index.ts") = await import(LIBRARY);
  const [spec, file] = [join(scratch, "large.yml"), join(scratch, "large.html")];
  writeFileSync(spec, JSON.stringify(largeSpec(resolve("fixtures/photos"))));
  const html = await renderHtml(inflated(await run({ spec, cache: false }), 5000), { spec, cache: false });
  writeFileSync(file, html);
  const browser = await launchChromium();
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const page = await browser.newPage();
    const start = performance.now();
    await page.goto(pathToFileURL(file).href);
    // Charts are drawn last, and get their width then.
    await page.waitForFunction(`[...document.querySelectorAll("canvas")].every((each) => each.style.width)`);
    times.push((performance.now() - start) / 1000);
    await page.close();
  }
  await browser.close();
  const { view, pictures } = embeddedIn(html);
  const what = `${view.verdict.scope} ${Object.keys(pictures.byShot).length} pictures`;
  return `${what}, ${megabytes(file)} (limit 15), open in ${median(times).toFixed(2)} s (limit 2)`;
}

try {
  const header = ["Spec", "No reports", "Cold", "Added (limit 15%)", "Warm", "Cold/warm (at least 5)", "report.html"];
  console.log(`Median of ${ROUNDS}\n\n${markdownTable([header, ...process.argv.slice(2).map(costOf)])}\n`);
  console.log(await openLarge());
} finally {
  rmSync(scratch, { recursive: true });
}
