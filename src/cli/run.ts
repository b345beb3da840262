import { join } from "node:path";
import { type Command, Option } from "commander";
import type { MergeOptions, Results, RunOptions } from "../index.ts";
import { ACCEPTABLE } from "../results/acceptable.ts";
import { markUnfinished } from "../results/unfinished.ts";
import { DEFAULT_OUT, DEFAULT_SPEC } from "../support/defaults.ts";
import { oneLine } from "../support/text.ts";
import { jobsOption, library, log } from "./options.ts";

const outOption = () => new Option("--out <dir>", "the folder for the reports").default(DEFAULT_OUT);

const baselineOption = () =>
  new Option("--baseline <file>", "compare with this results.json, or with a history folder's last passing run");

const acceptOption = () =>
  new Option("--accept <kinds>", `do not fail on these: ${ACCEPTABLE.join(", ")}`).argParser(
    (kinds, earlier: string[] = []) => [...earlier, kinds],
  );

const scoresOption = () =>
  new Option("--scores <file>", "write every score, all pairs included, as CSV").conflicts("shard");

/** A command that writes reports. A mistake in its arguments leaves its run unfinished, like any other error. */
function reportingCommand(program: Command, name: string): Command {
  const command = program.command(name);
  return command.exitOverride((error) => {
    if (error.exitCode !== 0) markUnfinished(command.opts().out);
    throw error;
  });
}

export function addRunCommand(program: Command): void {
  reportingCommand(program, "run")
    .description("run a spec, write the reports and print the verdict")
    .argument("[spec]", "the spec's file", DEFAULT_SPEC)
    .addOption(outOption())
    .option(
      "--against <ref-or-dir>",
      "compare with this commit or folder: with its snapshot, or by running its hashers",
    )
    .addOption(baselineOption())
    .addOption(acceptOption())
    .addOption(scoresOption())
    .option("--shard <i/n>", "measure one part of the images, for `merge` to judge")
    .addOption(new Option("--update", "write the spec's snapshot").conflicts("shard"))
    .option("--no-setup", "skip the spec's `setup` in today's tree")
    .option("--private", "keep file names and the hashes of single images out of all output")
    .option("--no-private", "show them, although the spec says `private: true`")
    .option("--no-pictures", "leave the pictures out of report.html")
    .option("--no-cache", "neither read nor write the cache")
    .addOption(jobsOption())
    .action(async (spec: string, { shard, ...given }: RunOptions & { out: string; shard?: string }) => {
      const { run } = await import("../commands/run.ts");
      const bar = process.stderr.isTTY ? (await import("./progress.ts")).progressBar() : undefined;
      const options = { ...given, spec, log, onProgress: bar?.update };
      const stop = () => bar?.stop();
      if (shard === undefined) return printVerdict(await run(options).finally(stop), given.out);
      const { runShard, describeShard } = await library();
      console.log(describeShard(await runShard({ ...options, shard }).finally(stop)));
    });

  reportingCommand(program, "merge")
    .description("join the shards of a run, judge them, write the reports and print the verdict")
    .argument("<dir...>", "folders that hold the shards, at any depth")
    .addOption(outOption())
    .addOption(baselineOption())
    .addOption(acceptOption())
    .addOption(scoresOption())
    .option("--spec <file>", "the spec whose fixtures give the pictures, and open private shards made without a key")
    .option("--no-pictures", "leave the pictures out of report.html")
    .addOption(jobsOption())
    .action(async (folders: string[], options: MergeOptions & { out: string }) => {
      const { merge } = await library();
      await printVerdict(await merge(folders, { ...options, log }), options.out);
    });
}

async function printVerdict(results: Results, out: string): Promise<void> {
  const { renderTerminal } = await import("../report/terminal/index.ts");
  process.exitCode = results.status === "pass" ? 0 : 1;
  process.stdout.write(renderTerminal(results, Boolean(process.stdout.isTTY) && process.stdout.hasColors()));
  log(oneLine(`Report: ${join(out, "report.html")}`));
}
