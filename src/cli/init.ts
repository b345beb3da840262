import type { Command } from "commander";
import type { InitOptions } from "../index.ts";
import { DEFAULT_SPEC } from "../support/defaults.ts";
import { quote } from "../support/text.ts";
import { jobsOption, library, log } from "./options.ts";

export function addInitCommand(program: Command): void {
  program
    .command("init")
    .description("write a first spec, with limits measured on the images and models that are here, and a workflow")
    .argument("[dir]", "the folder for the spec, to which the other paths are relative", ".")
    .option("--fixtures <entry...>", "folders or globs of images (default: the folder with the most)")
    .option("--model <file...>", "ONNX models (default: those that are found)")
    .option("--action <uses>", "how the workflow names the Action, such as your-org/hashproof@v1")
    .addOption(jobsOption())
    .action(async (folder: string, options: InitOptions) => {
      const { init } = await library();
      const bar = process.stderr.isTTY ? (await import("./progress.ts")).progressBar() : undefined;
      const stop = () => bar?.stop();
      const { written, notes } = await init({ ...options, folder, log, onProgress: bar?.update }).finally(stop);
      const next = `Next: hashproof run${written[0] === DEFAULT_SPEC ? "" : ` ${quote(written[0]!)}`}`;
      console.log([...written.map((file) => `Wrote ${file}`), ...notes, next].join("\n"));
    });
}
