// The files in examples/ that no page's commands run.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { digestFile } from "../../src/hashers/content.ts";
import { readSpec } from "../../src/spec/spec.ts";
import { clone, shell } from "./docs/reader.ts";

test("quantise.py makes the committed 8-bit model", async () => {
  const [folder, model] = [clone(), "examples/model-upgrade/after/mobilenetv3-int8.onnx"];
  rmSync(join(folder, model));
  await shell("python examples/model-upgrade/quantise.py", folder);
  expect(await digestFile(join(folder, model), model)).toBe(await digestFile(model, model));
});

test("what needs PyTorch, which is too large to install here, is valid as a spec and as Python", async () => {
  for (const example of ["pytorch", "transformers"])
    expect((await readSpec(`examples/${example}/hashproof.yml`)).hashers).toHaveLength(1);
  await shell(
    "python -m py_compile examples/{pytorch,transformers}/embed.py examples/neuralhash-study/export-dinov2.py",
    clone(),
  );
});
