#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { describeError } from "../support/errors.ts";
import { addHistoryCommand } from "./history.ts";
import { addImageCommands } from "./images.ts";
import { addImportCommand } from "./import.ts";
import { addInitCommand } from "./init.ts";
import { addPresetCommand } from "./presets.ts";
import { addReportCommand } from "./report.ts";
import { addRunCommand } from "./run.ts";

const program = new Command("hashproof")
  .description("Regression tests for perceptual image hashes.")
  .version(manifest.version)
  .exitOverride()
  .addHelpText("after", "\nExit status: 0 passed, 1 a check failed, 2 the run could not be done.");
addRunCommand(program);
addInitCommand(program);
addReportCommand(program);
addImageCommands(program);
addImportCommand(program);
addHistoryCommand(program);
addPresetCommand(program);

// With this signal ignored, a write past the file size limit fails with an error that can be reported.
process.on("SIGXFSZ", () => {});

// Node's own status for a crash is 1, which would read as a failed check.
process.on("uncaughtException", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may close the pipe early.
  if (error.code === "EPIPE") return;
  console.error(describeError(error));
  process.exit(2);
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) console.error(describeError(error));
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
}
