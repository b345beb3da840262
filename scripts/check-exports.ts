// Runs the export commands that hashproof's errors give, and the timm and transformers examples, and compares
// hashproof's embeddings with PyTorch's. PyTorch is too large for CI, so this is run by hand:
//   pip install torch torchvision timm transformers    (in a conda environment, which the exports' venvs build on)
//   npx tsx scripts/bundle.ts build
//   npx tsx scripts/check-exports.ts FOLDER            (keeps the venvs and the exported models in FOLDER)
import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { markdownTable } from "markdown-table";
import { globSync } from "tinyglobby";
import { exportRecipe } from "../src/hashers/onnx/export-commands.ts";

/** Rounding in float32 stays far below this. Another resizing filter or crop does not. */
const TOLERANCE = 0.001;

const EXPORTED = { model: "exported/model.onnx", preprocessor: "exported/preprocessor_config.json" };
const IMAGENET = { mean: [0.485, 0.456, 0.406], std: [0.229, 0.224, 0.225] };

const MODELS = [
  {
    repository: "timm/resnet18.a1_in1k",
    library: "timm",
    options: { model: "model.onnx", input: { fit: "crop", resize: 235, filter: "bicubic", ...IMAGENET } },
    example: "examples/pytorch",
  },
  {
    repository: "facebook/dinov2-small",
    library: "transformers",
    options: { ...EXPORTED, pooling: "cls" },
    example: "examples/transformers",
  },
  { repository: "random/clip", library: "transformers", options: EXPORTED },
  { repository: "random/siglip", library: "transformers", options: EXPORTED },
];

if (!process.argv[2]) throw new Error("Give a folder to work in.");
const folder = resolve(process.argv[2]);
mkdirSync(folder, { recursive: true });
const run = execa({ cwd: folder, stderr: "inherit" });
const { hashImages }: typeof import("../src/index.ts") = await import(pathToFileURL("build/index.js").href);
const photos = globSync("fixtures/photos/**/*.jpg", { absolute: true })
  .sort()
  .filter((_, index) => index % 3 === 0);
const expected: Record<string, number[][]> = JSON.parse(
  (await run("python", [resolve("scripts/check-exports.py"), ...photos])).stdout,
);

/** Runs a recipe as a user would, in a venv for its library, and gives a spec for the result. */
async function exportedSpec({ repository, library, options }: (typeof MODELS)[number]): Promise<string> {
  const venv = join(folder, `venv-${library}`);
  await run("python", ["-m", "venv", "--system-site-packages", venv]);
  const env = { PATH: join(venv, "bin") + delimiter + process.env.PATH };
  for (const command of exportRecipe(repository, library)!.commands) await run(command, { shell: true, env });
  const kept = join(folder, "models", repository);
  rmSync(kept, { recursive: true, force: true });
  mkdirSync(kept, { recursive: true });
  const made = options.model.split("/")[0]!;
  renameSync(join(folder, made), join(kept, made));
  const spec = join(kept, "hashproof.yml");
  writeFileSync(spec, JSON.stringify({ fixtures: ".", hashers: { it: { type: "onnx", threshold: 0.9, ...options } } }));
  return spec;
}

async function largestDifference(spec: string, reference: number[][]): Promise<number> {
  const found = (await hashImages(photos, { spec, decode: "stored", jobs: 1 })) as Float32Array[];
  const gaps = reference.map((values, photo) =>
    values.length === found[photo]!.length
      ? Math.max(...values.map((value, at) => Math.abs(value - found[photo]![at]!)))
      : Number.POSITIVE_INFINITY,
  );
  return Math.max(...gaps);
}

const rows = [["Model", "Run as", "Largest difference"]];
for (const model of MODELS) {
  const specs = {
    onnx: await exportedSpec(model),
    ...(model.example && { command: `${model.example}/hashproof.yml` }),
  };
  for (const [type, spec] of Object.entries(specs)) {
    const difference = await largestDifference(spec, expected[model.repository]!);
    rows.push([model.repository, type, difference.toPrecision(2)]);
    if (!(difference < TOLERANCE)) process.exitCode = 1;
  }
}
console.log(
  `${markdownTable(rows)}\n\n${photos.length} photos. ${process.exitCode ? "Not all" : "All"} are within ${TOLERANCE}.`,
);
