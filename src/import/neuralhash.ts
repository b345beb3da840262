import { existsSync } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { aboutFile, DIMENSIONS, parseSeed, SEED_FILE, SIDE } from "../hashers/neuralhash-format.ts";
import { MAX_WEIGHTS_MIB } from "../native/onnx-graph.ts";
import { writeAtomically } from "../support/atomic-write.ts";
import { DEFAULT_SPEC } from "../support/defaults.ts";
import { HashproofError } from "../support/errors.ts";
import { isLfsPointer, LFS_ADVICE } from "../support/lfs.ts";
import { nameIn } from "../support/paths.ts";
import { quote } from "../support/text.ts";
import { convert } from "./espresso/convert.ts";
import { type PixelTransform, parseNet, parseShapes, parseWeights } from "./espresso/files.ts";
import { sizeOf } from "./espresso/operators.ts";
import { findNetwork } from "./find.ts";

export interface ImportOptions {
  /** The folder with Apple's files; on a Mac, the system's by default. */
  from?: string;
  /** The folder to write to. */
  out: string;
  /** The folder of images that the spec runs on; `photos` in `out` by default. */
  fixtures?: string;
}

export interface Imported {
  /** The `.espresso.net` file that was converted. */
  network: string;
  /** The ONNX file, and the shapes of its input and output. */
  model: string;
  input: number[];
  output: number[];
  /** Left out if the network does not have NeuralHash's shapes, in which case only the model is written. */
  neuralhash?: {
    spec: string;
    /** The spec's entry under `hashers`, as YAML. */
    entry: string;
    fixtures: string;
    /** Which of the spec and `.gitignore` already existed with other content, and were left alone. */
    kept: string[];
  };
}

const MODEL_FILE = "model.onnx";
const ENTRY = `neuralhash: { type: neuralhash, model: ${MODEL_FILE}, seed: ${SEED_FILE} }`;

export async function importFiles({ from, out, fixtures = join(out, "photos") }: ImportOptions): Promise<Imported> {
  const network = await findNetwork(from);
  const part = (extension: string) => network.replace(/net$/, extension);
  const espresso = {
    net: await parseFile(network, parseNet),
    shapes: await parseFile(part("shape"), parseShapes),
    blobs: await parseFile(part("weights"), parseWeights),
  };
  const { onnx, input, output, pixels } = aboutFile(quote(network), () => convert(espresso));
  const imported = { network, model: join(out, MODEL_FILE), input, output };
  if (String(input) !== String([1, 3, SIDE, SIDE]) || sizeOf(output) !== DIMENSIONS) {
    await writeAll(out, { [MODEL_FILE]: onnx });
    return imported;
  }
  if (pixels && !isReferenceRange(pixels)) {
    throw new HashproofError(
      `${quote(network)} does not take RGB pixels from -1 to 1, as NeuralHash does, so its hashes would be wrong.`,
    );
  }
  const seed = await parseFile(join(dirname(network), SEED_FILE), (bytes) => parseSeed(bytes) && bytes);
  const kept = await writeAll(
    out,
    { [MODEL_FILE]: onnx, [SEED_FILE]: seed },
    {
      ".gitignore": `# Apple's files, which may not be published.\n/${MODEL_FILE}\n/${SEED_FILE}\n`,
      [DEFAULT_SPEC]: specFor(nameIn(out, fixtures) || "."),
    },
  );
  return { ...imported, neuralhash: { spec: join(out, DEFAULT_SPEC), entry: ENTRY, fixtures, kept } };
}

function isReferenceRange({ scale = 1, bias_r, bias_g, bias_b, is_network_bgr, center_mean }: PixelTransform): boolean {
  const near = (value: number | undefined, wanted: number) => Math.abs((value ?? 0) - wanted) < 1e-4;
  return (
    near(scale * 255, 2) && [bias_r, bias_g, bias_b].every((bias) => near(bias, -1)) && !is_network_bgr && !center_mean
  );
}

function specFor(fixtures: string): string {
  return `fixtures: ${quote(fixtures)}

# As the reference pipeline reads files: without their orientation or colour profile.
decode: stored

hashers:
  ${ENTRY}

tests:
  - preset: neuralhash-study
`;
}

async function parseFile<Result>(file: string, parse: (bytes: Buffer) => Result): Promise<Result> {
  const refuse = (reason: string) => new HashproofError(`${quote(file)} ${reason}`);
  if (!existsSync(file)) throw refuse("is missing. Copy it from the same folder as the network.");
  if ((await stat(file)).size > MAX_WEIGHTS_MIB << 20) throw refuse(`is over the limit of ${MAX_WEIGHTS_MIB} MiB.`);
  const bytes = await readFile(file);
  if (isLfsPointer(bytes)) throw refuse(`is a Git LFS pointer. ${LFS_ADVICE}`);
  return aboutFile(quote(file), () => parse(bytes));
}

/**
 * Writes the files that are missing. An existing file with other content is an error if it is in `exact`. If it is in
 * `editable` it is left alone, and its path is returned.
 */
async function writeAll(
  folder: string,
  exact: Record<string, Uint8Array>,
  editable: Record<string, string> = {},
): Promise<string[]> {
  const missing = new Map<string, Buffer>();
  const kept: string[] = [];
  for (const [name, content] of Object.entries({ ...editable, ...exact })) {
    const [file, bytes] = [join(folder, name), Buffer.from(content)];
    if (!existsSync(file)) missing.set(file, bytes);
    else if (bytes.equals(await readFile(file))) continue;
    else if (name in editable) kept.push(file);
    else throw new HashproofError(`${quote(file)} exists, with other content. Remove it, or write to another folder.`);
  }
  writeAtomically(missing);
  return kept;
}
