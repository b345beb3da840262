import { existsSync } from "node:fs";
import type { Command } from "commander";
import type { Imported } from "../index.ts";
import { quote } from "../support/text.ts";
import { library } from "./options.ts";

export function addImportCommand(program: Command): void {
  program
    .command("import")
    .description("convert a hasher's own files into ones that a spec can name")
    .command("neuralhash")
    .description("convert Apple's NeuralHash to ONNX, and write a spec that runs the study on it")
    .argument("[dir]", "the folder with Apple's files (default: the system's, on a Mac)")
    .requiredOption("--out <dir>", "the folder for the model, the seed and the spec")
    .option("--fixtures <dir>", "the images for the spec to run on (default: photos, in the output folder)")
    .action(async (from: string | undefined, options: { out: string; fixtures?: string }) => {
      const imported = await (await library()).importNeuralHash({ ...options, from });
      console.log(`Converted ${quote(imported.network)} to ${quote(imported.model)}.\n${advice(imported).join("\n")}`);
    });
}

function advice({ input, output, neuralhash }: Imported): string[] {
  if (!neuralhash) {
    return [
      `It is not NeuralHash: it turns [${input.join(", ")}] into [${output.join(", ")}]. No seed or spec was written.`,
      "To test it, use `type: onnx`, with the pixel range that its `transform_params` give.",
      "If it is Apple's, it does not belong in a public repository.",
    ];
  }
  const { spec, entry, fixtures, kept } = neuralhash;
  const lines = [
    "The model and the seed are Apple's. They do not belong in a public repository.",
    ...kept.map((file) => `${quote(file)} was there already, and was left as it is.`),
    ...(kept.some((file) => file !== spec) ? ["Make sure that git ignores the model and the seed."] : []),
  ];
  if (kept.includes(spec))
    return [...lines, "Its `hashers` need this entry, and it needs `decode: stored`:", `  ${entry}`];
  const next = existsSync(fixtures)
    ? "Run the study with:"
    : `Put some images in ${quote(fixtures)}, and run the study with:`;
  return [...lines, next, `  hashproof run ${/^[\w./\\:-]+$/.test(spec) ? spec : `"${spec}"`}`];
}
