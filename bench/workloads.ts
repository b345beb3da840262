// Times hashproof beside its peers on the same specs, as whole processes, in turn, and checks that their answers agree.
//   PYTHON=.venv/bin/python npm run bench -- SPEC...
// PEER=bench/thorn.py takes Thorn's perception in place of tuned.py.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Results } from "../src/index.ts";
import { timedAction } from "./runner.ts";
import {
  bundled,
  medians,
  PYTHON,
  printTable,
  roundsOr,
  seconds,
  temporary,
  timed,
  timedLibrary,
  times,
} from "./timing.ts";

const ROUNDS = roundsOr(3);
const PEER = process.env.PEER ?? "bench/tuned.py";

async function round(spec: string) {
  const out = temporary();
  const env = { HASHPROOF_CACHE: temporary() };
  const cli = async () => (await timed(process.execPath, [bundled("cli.js"), "run", spec, "--out", out], env)).seconds;
  const peer = await timed(PYTHON, [PEER, spec]);
  const [cold, warm] = [await cli(), await cli()];
  const { hashers }: Results = JSON.parse(readFileSync(join(out, "results.json"), "utf8"));
  const gaps = Object.entries<number[]>(JSON.parse(peer.stdout)).flatMap(([name, means]) =>
    means.map((mean, index) => Math.abs(hashers[name]!.cases[index]!.mean - mean)),
  );
  const isModel = Object.values(hashers).every(({ type }) => type === "onnx");
  return {
    peer: peer.seconds,
    cold,
    warm,
    floor: isModel ? Number((await timed(PYTHON, [PEER, spec, "--inference-floor"])).stdout) : Number.NaN,
    library: await timedLibrary(`await hashproof.run(${JSON.stringify({ spec })})`, { HASHPROOF_CACHE: temporary() }),
    action: await timedAction(spec),
    gap: Math.max(...gaps),
  };
}

const against = (ours: number, other: number) => `${seconds(ours)} (${times(other / ours)})`;
const rows = [["Spec", basename(PEER), "CLI", "Library", "Action", "Warm, against cold", "Model alone", "Largest gap"]];
for (const spec of process.argv.slice(2)) {
  // Installs the Action's native packages, and reads the files into the system's cache.
  await timedAction(spec);
  const { peer, cold, warm, library, action, floor, gap } = await medians(ROUNDS, () => round(spec));
  rows.push([
    basename(spec, ".yml"),
    seconds(peer),
    ...[cold, library, action].map((ours) => against(ours, peer)),
    against(warm, cold),
    Number.isNaN(floor) ? "" : seconds(floor),
    gap.toFixed(3),
  ]);
}
printTable(rows, `median of ${ROUNDS}`);
