import type { Command } from "commander";
import { DEFAULT_OUT, DEFAULT_SPEC } from "../defaults.ts";
import type { RunOptions } from "../index.ts";
import { ACCEPTABLE } from "../results/kinds.ts";
import { jobsOption, library, log } from "./options.ts";

export function addRunCommand(program: Command): void {
  program
    .command("run")
    .description("run a spec, write the reports and print the verdict")
    .argument("[spec]", "the spec's file", DEFAULT_SPEC)
    .option("--out <dir>", "the folder for the reports", DEFAULT_OUT)
    .option("--against <ref-or-dir>", "run the hashers of this commit or folder too, and compare")
    .option("--baseline <file>", "compare with this results.json, or with a history folder's last passing run")
    .option("--accept <kinds>", `do not fail on these: ${ACCEPTABLE.join(", ")}`, (kinds, earlier: string[] = []) => [
      ...earlier,
      kinds,
    ])
    .option("--scores <file>", "write every score, all pairs included, as CSV")
    .option("--no-cache", "neither read nor write the cache")
    .addOption(jobsOption())
    .action(async (spec: string, options: RunOptions) => {
      const { run, renderTerminal } = await library();
      const bar = process.stderr.isTTY ? (await import("./progress.ts")).progressBar() : undefined;
      const results = await run({ ...options, spec, log, onProgress: bar?.update }).finally(() => bar?.stop());
      process.exitCode = results.status === "pass" ? 0 : 1;
      process.stdout.write(renderTerminal(results, Boolean(process.stdout.isTTY) && process.stdout.hasColors()));
    });
}
