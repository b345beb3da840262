import type { Command } from "commander";
import { assertFinished } from "../results/unfinished.ts";
import { DEFAULT_HISTORY } from "../support/defaults.ts";
import { library, resultsAt } from "./options.ts";

export function addHistoryCommand(program: Command): void {
  program
    .command("history")
    .description("print the trend across model versions, after recording a run if one is given")
    .argument("[dir]", "the history's folder", DEFAULT_HISTORY)
    .option("--record <results>", "add this results.json, or the one in this folder")
    .option("--commit <sha>", "the commit to record it under (default: HEAD)")
    .option("--run <id>", "the CI run, so that a job that is run again keeps its place")
    .option("--json", "print the entries as JSON")
    .action(async (folder: string, options: { record?: string; commit?: string; run?: string; json?: boolean }) => {
      const { readHistory, readResults, recordRun, renderTrend } = await library();
      if (options.record !== undefined) {
        const file = resultsAt(options.record);
        assertFinished(file);
        const { openGit } = await import("../support/git.ts");
        const commit = options.commit ?? (await (await openGit(".")).ask(["rev-parse", "--verify", "HEAD"]));
        await recordRun(folder, await readResults(file), { commit, run: options.run });
      }
      const history = await readHistory(folder);
      process.stdout.write(options.json ? `${JSON.stringify(history, null, 2)}\n` : renderTrend(history));
    });
}
