import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { table } from "./options.ts";

type Entries = Record<string, { description: string; default?: string }>;

const { inputs, outputs }: { inputs: Entries; outputs: Entries } = parse(readFileSync("action.yml", "utf8"));

export const actionBlocks = {
  "action-inputs": table([
    ["Input", "Default", "Meaning"],
    ...Object.entries(inputs).map(([name, input]) => [
      `\`${name}\``,
      input.default ? `\`${input.default}\`` : "",
      input.description,
    ]),
  ]),
  "action-outputs": table([
    ["Output", "Meaning"],
    ...Object.entries(outputs).map(([name, { description }]) => [`\`${name}\``, description]),
  ]),
};
