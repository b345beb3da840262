// Draws the pictures of docs/transforms.md. Apart from `generate`, because codecs give other bytes on other machines.
import { readFile, rm } from "node:fs/promises";
import { globSync } from "tinyglobby";
import { decode } from "../src/media/decode.ts";
import { toSharp } from "../src/media/encode.ts";
import { parseChain } from "../src/spec/spec.ts";
import { applyChain } from "../src/transforms/chain.ts";
import { examples } from "./docs/examples.ts";
import { compileKernels } from "./kernels.ts";
import { bundleModuleHost } from "./module-host.ts";

await compileKernels();
await bundleModuleHost();
for (const old of globSync("docs/gallery/*.webp")) await rm(old);
const photo = await decode(await readFile("fixtures/photos/objects/coffee.jpg"), "viewer");
for (const { label, transform } of [{ label: "original", transform: [] }, ...examples]) {
  const steps = parseChain(JSON.stringify([{ fit: { size: 256 } }, transform].flat()));
  const image = await applyChain(photo, steps, { seed: 0, folder: ".", sha256: "" });
  await toSharp(image).webp({ quality: 60, effort: 6, smartSubsample: true }).toFile(`docs/gallery/${label}.webp`);
}
