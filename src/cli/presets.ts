import type { Command } from "commander";
import { HashproofError } from "../support/errors.ts";

export function addPresetCommand(program: Command): void {
  program
    .command("preset")
    .description("list the presets, or print one as YAML to copy into a spec")
    .argument("[name]", "the preset to print")
    .action(async (name?: string) => {
      const { presetNames, presetSummary, presetText, unknownPreset } = await import("../spec/presets.ts");
      if (name === undefined) {
        const names = presetNames();
        const width = Math.max(...names.map(({ length }) => length));
        for (const each of names) console.log(`${each.padEnd(width)}  ${presetSummary(each)}`);
        return;
      }
      const text = presetText(name);
      if (!text) throw new HashproofError(unknownPreset(name));
      process.stdout.write(text);
    });
}
