import type { Command } from "commander";
import { once } from "es-toolkit";
import { assertFinished } from "../results/unfinished.ts";
import { writeAtomically } from "../support/atomic-write.ts";
import { DEFAULT_HISTORY } from "../support/defaults.ts";
import { HashproofError } from "../support/errors.ts";
import { quote } from "../support/text.ts";
import { library, log, resultsAt } from "./options.ts";

interface HistoryOptions {
  record?: string;
  commit?: string;
  run?: string;
  json?: boolean;
  html?: string;
}

export function addHistoryCommand(program: Command): void {
  program
    .command("history")
    .description("print the trend across model versions, after recording a run if one is given")
    .argument("[dir]", "the history's folder", DEFAULT_HISTORY)
    .option("--record <results>", "add this results.json, or the one in this folder")
    .option("--commit <sha>", "the commit to record it under (default: HEAD)")
    .option("--run <id>", "the CI run, so that a job that is run again keeps its place")
    .option("--json", "print the entries as JSON")
    .option("--html <file>", "also write the trend as a page of its own")
    .action(async (folder: string, options: HistoryOptions) => {
      if (options.html !== undefined && !/\.html?$/i.test(options.html))
        throw new HashproofError(`Give --html a file name that ends in .html, not ${quote(options.html)}.`);
      const { readHistory, readResults, recordRun, renderTrend, renderTrendHtml } = await library();
      if (options.record !== undefined) {
        const file = resultsAt(options.record);
        assertFinished(file);
        const { openGit } = await import("../support/git.ts");
        const commit = options.commit ?? (await (await openGit(".")).ask(["rev-parse", "--verify", "HEAD"]));
        await recordRun(folder, await readResults(file), { commit, run: options.run });
      }
      const history = once(() => readHistory(folder));
      const { readEntries } = await import("../baseline/history/folder.ts");
      process.stdout.write(
        options.json ? `${JSON.stringify(await readEntries(folder), null, 2)}\n` : renderTrend(await history()),
      );
      if (options.html === undefined) return;
      writeAtomically([[options.html, await renderTrendHtml(await history())]]);
      log(`Wrote ${options.html}`);
    });
}
