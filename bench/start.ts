// How quickly the command answers when there is little to do.
//   npx tsx bench/start.ts SPEC
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundled, medians, printTable, roundsOr, seconds, temporary, timed } from "./timing.ts";

const ROUNDS = roundsOr(21);
const broken = join(temporary(), "hashproof.yml");
writeFileSync(broken, `${readFileSync(process.argv[2]!, "utf8")}  - transform: no-such-edit\n`);

const node = async (status: number, ...args: string[]) => (await timed(process.execPath, args, {}, status)).seconds;
const figures = await medians(ROUNDS, async () => ({
  "Node, with an empty script": await node(0, "-e", "0"),
  "`--help`": await node(0, bundled("cli.js"), "--help"),
  "A spec error": await node(2, bundled("cli.js"), "run", broken),
  "`hash` of one photo": await node(0, bundled("cli.js"), "hash", "fixtures/photos/animals/dog.jpg"),
}));
printTable([Object.keys(figures), Object.values(figures).map(seconds)], `median of ${ROUNDS}`);
