import { dirname, join, resolve } from "node:path";
import { type Command, Option } from "commander";
import type { HtmlOptions } from "../index.ts";
import { renderers } from "../report/index.ts";
import { writeAtomically } from "../support/atomic-write.ts";
import { DEFAULT_OUT } from "../support/defaults.ts";
import { HashproofError } from "../support/errors.ts";
import { isFolder } from "../support/paths.ts";
import { oneLine, quote } from "../support/text.ts";
import { jobsOption, library, log, resultsAt } from "./options.ts";

type ReportOptions = HtmlOptions & { format: string; out?: string };

export function addReportCommand(program: Command): void {
  program
    .command("report")
    .description("render a report again from stored results")
    .argument("[results]", "a results.json, or the folder that holds one", DEFAULT_OUT)
    .addOption(new Option("--format <format>", "what to render").choices(Object.keys(renderers)).default("html"))
    .option("--out <file>", "where to write (default: report.html beside the results, or stdout for other formats)")
    .option("--spec <file>", "the spec whose fixtures give the pictures (default: hashproof.yml)")
    .option("--history <dir>", "a history folder, for the trend")
    .option("--no-pictures", "leave the pictures out")
    .option("--no-cache", "neither read nor write the cache")
    .addOption(jobsOption())
    .action(async (given: string, { format, out, ...options }: ReportOptions) => {
      const { readResults } = await library();
      const file = resultsAt(given);
      const results = await readResults(file);
      const target = out ?? (format === "html" ? join(dirname(file), "report.html") : undefined);
      if (target !== undefined && resolve(target) === resolve(file))
        throw new HashproofError(`That would overwrite ${quote(file)}. Give --out another file.`);
      if (target !== undefined && isFolder(target))
        throw new HashproofError(`${quote(target)} is a folder. Give --out a file's name.`);
      const colour = target === undefined && Boolean(process.stdout.isTTY) && process.stdout.hasColors();
      const text = await renderers[format]!.render(results, { ...options, colour, log: (line) => log(oneLine(line)) });
      if (target === undefined) return void process.stdout.write(text);
      writeAtomically([[target, text]]);
      log(`Wrote ${target}`);
    });
}
