import type { Command } from "commander";
import type { Hash, HashOptions, TransformOptions } from "../index.ts";
import { membersOf } from "../metrics/sets.ts";
import { HashproofError } from "../support/errors.ts";
import { oneLine, percent } from "../support/text.ts";
import { decodeOption, jobsOption, library, log, wholeNumber } from "./options.ts";

function withHasherOptions(command: Command): Command {
  return command
    .option("--hasher <name>", "a built-in hasher, or one of the spec's (default: pdq, or the spec's only one)")
    .option("--spec <file>", "the spec that defines the hasher")
    .addOption(decodeOption())
    .addOption(jobsOption());
}

export function addImageCommands(program: Command): void {
  withHasherOptions(program.command("hash"))
    .description("print each file's hash and path")
    .argument("<file...>", "images")
    .option("--quality", "print PDQ's quality, from 0 to 100, between the two")
    .action(async (files: string[], options: HashOptions & { quality?: boolean }) => {
      const { hashImages } = await import("../commands/hash.ts");
      const { formatHash } = await import("../metrics/hash.ts");
      const hashes = await hashImages(files, { ...options, log, inProcess: true });
      const columns = (hash: Hash) =>
        `${formatHash(hash) || "declined"}${options.quality ? `  ${qualityOf(hash)}` : ""}`;
      process.stdout.write(hashes.map((hash, index) => `${columns(hash)}  ${oneLine(files[index]!)}\n`).join(""));
    });

  withHasherOptions(program.command("compare"))
    .description("print the similarity of two images or hex hashes, or a matrix for more")
    .argument("<a>", "an image or a hex hash")
    .argument("<b...>", "the others")
    .action(async (first: string, others: string[], options: HashOptions) => {
      const items = [first, ...others];
      const { compare } = await import("../commands/compare.ts");
      const matrix = await compare(items, { ...options, log, inProcess: true });
      console.log(items.length === 2 ? percent(matrix[0]![1]!) : renderMatrix(items, matrix));
    });

  program
    .command("transform")
    .description("apply a transform or a chain to an image, to look at the result")
    .argument("<yaml>", "as in a spec, such as '{ rotate: { degrees: 10 } }'")
    .argument("<in>", "the image")
    .argument("<out>", "the file to write: .png, .webp, .tiff or .jpg")
    .option("--seed <n>", "the spec's seed (default: 0)", wholeNumber)
    .addOption(decodeOption())
    .action(async (yaml: string, input: string, output: string, options: TransformOptions) => {
      await (await library()).transformImage(yaml, input, output, { ...options, log });
    });
}

function qualityOf(hash: Hash): number {
  const { quality } = (membersOf(hash)[0] ?? hash) as { quality?: number };
  if (quality !== undefined) return quality;
  throw new HashproofError("Only PDQ has a quality. Drop --quality, or use a hasher of type pdq.");
}

function renderMatrix(items: string[], matrix: number[][]): string {
  const digits = String(items.length).length;
  const line = (label: string, cells: string[]) =>
    label.padStart(digits) + cells.map((cell) => cell.padStart(9)).join("");
  const numbers = items.map((_, index) => `${index + 1}`);
  const cells = matrix.map((row) => row.map((value) => percent(value)));
  const rows = cells.map((row, index) => `${line(numbers[index]!, row)}  ${oneLine(items[index]!)}`);
  return [line("", numbers), ...rows].join("\n");
}
