// Times hashproof beside its peers on the same specs, as whole processes, in turn, and checks that their answers agree.
//   PYTHON=.venv/bin/python npm run bench -- SPEC...
// PEER=bench/thorn.py takes Thorn's perception in place of tuned.py.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { median } from "../src/hashers/median.ts";
import type { Results } from "../src/index.ts";
import { PYTHON, printTable, seconds, temporary, timed, times } from "./timing.ts";

const ROUNDS = Number(process.env.ROUNDS ?? 3);
const PEER = process.env.PEER ?? "bench/tuned.py";
const LIBRARY = 'import { run } from "./dist/index.js"; await run({ spec: process.argv[1] });';

function round(spec: string) {
  const out = temporary();
  const ours = (cache: string, ...args: string[]) =>
    timed(process.execPath, args, { HASHPROOF_CACHE: join(out, cache) }).seconds;
  const cli = () => ours("cli", "dist/cli.js", "run", spec, "--out", out);
  const peer = timed(PYTHON, [PEER, spec]);
  const [cold, warm, library] = [cli(), cli(), ours("library", "--input-type=module", "-e", LIBRARY, spec)];
  const { hashers }: Results = JSON.parse(readFileSync(join(out, "results.json"), "utf8"));
  const gaps = Object.entries<number[]>(JSON.parse(peer.stdout)).flatMap(([name, means]) =>
    means.map((mean, index) => Math.abs(hashers[name]!.cases[index]!.mean - mean)),
  );
  const isModel = Object.values(hashers).every(({ type }) => type === "onnx");
  const floor = isModel ? Number(timed(PYTHON, [PEER, spec, "--inference-floor"]).stdout) : Number.NaN;
  return { peer: peer.seconds, cold, warm, library, floor, gap: Math.max(...gaps) };
}

const rows = process.argv.slice(2).map((spec) => {
  const rounds = Array.from({ length: ROUNDS }, () => round(spec));
  const of = (key: keyof ReturnType<typeof round>) => median(rounds.map((each) => each[key]));
  const against = (ours: number, other: number) => `${seconds(ours)} (${times(other / ours)})`;
  return [
    basename(spec, ".yml"),
    seconds(of("peer")),
    against(of("cold"), of("peer")),
    against(of("library"), of("peer")),
    against(of("warm"), of("cold")),
    Number.isNaN(of("floor")) ? "" : seconds(of("floor")),
    of("gap").toFixed(3),
  ];
});
printTable(
  [
    [
      "Spec",
      basename(PEER),
      "CLI, cold",
      "Library, no reports",
      "CLI, warm, against cold",
      "Model alone",
      "Largest gap",
    ],
    ...rows,
  ],
  `median of ${ROUNDS}`,
);
