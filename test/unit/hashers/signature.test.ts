import { join } from "node:path";
import { expect, test } from "vitest";
import { graphModel } from "../../support/onnx.ts";
import { hasherOf, imageOf } from "../../support/pixels.ts";
import { folderWith } from "../../support/workspace.ts";

const IMAGE = ["float32", ["batch", 3, 1, 1]];
const TEXT = { input_ids: ["int64", ["texts", "length"]], pixel_values: IMAGE, attention_mask: ["int32", [1, 77]] };
const branch = (name, operand) => ({ nodes: [[name, "Identity", [operand]]], outputs: [name] });

/** Two towers, and what can be computed from them. */
const NODES = [
  ["image_embeds", "Flatten", ["pixel_values"]],
  ["negated", "Neg", ["image_embeds"]],
  ["doubled", "Add", ["image_embeds", "image_embeds"]],
  ["text_embeds", "Cast", ["input_ids"], { to: 1 }],
  ["logits", "Mul", ["image_embeds", "text_embeds"]],
  ["total", "ReduceSum", ["image_embeds"]],
  ["any", "Cast", ["total"], { to: 9 }],
  // Its only listed input comes from the image. The text comes in through a branch.
  ["branched", "If", ["any"], { then_branch: branch("a", "logits"), else_branch: branch("b", "image_embeds") }],
];

async function embed(model, entry = {}) {
  const file = join(folderWith({ "m.onnx": model }), "m.onnx");
  const input = { range: 255, mean: 0, std: 1, layout: "nchw" };
  const hash = await hasherOf({ type: "onnx", model: file, threshold: 0.9, input, ...entry });
  return [...(await hash(imageOf(1, 1, [1, 2, 3])))];
}

test.each([
  [["logits", "text_embeds", "image_embeds"], undefined, [1, 2, 3]],
  [["negated", "image_embeds", "logits"], undefined, [1, 2, 3]],
  [["logits", "branched", "negated", "text_embeds"], undefined, [-1, -2, -3]],
  [["image_embeds", "doubled"], "doubled", [2, 4, 6]],
])("a model with text inputs and the outputs %j, asked for %s, gives %j", async (outputs, output, expected) => {
  expect(await embed(graphModel(TEXT, NODES, outputs), { output })).toEqual(expected);
});

test.each([
  [["image_embeds", "logits"], "logits", /"logits" depends on "input_ids".*image alone: "image_embeds"\./],
  [["image_embeds", "text_embeds"], "text_embeds", '"text_embeds" depends on "input_ids"'],
  [["image_embeds", "branched"], "branched", '"branched" depends on "input_ids"'],
  [["logits", "text_embeds", "branched"], undefined, "no output of the model depends on the image alone"],
  [["logits", "negated", "doubled"], undefined, 'holds the embedding: "negated", "doubled".'],
  [["logits", "image_embeds"], "typo", 'holds the embedding: "image_embeds".'],
])("a model with text inputs and the outputs %j, asked for %s, is refused", async (outputs, output, message) => {
  await expect(embed(graphModel(TEXT, NODES, outputs), { output })).rejects.toThrow(message);
});

test("an output is not trusted for its name", async () => {
  const nodes = [
    ["flat", "Flatten", ["pixel_values"]],
    ["text", "Cast", ["input_ids"], { to: 1 }],
    ["image_embeds", "Add", ["flat", "text"]],
  ];
  expect(await embed(graphModel(TEXT, nodes, ["image_embeds", "flat"]))).toEqual([1, 2, 3]);
});

test.each([
  ["two images", { a: IMAGE, b: IMAGE }],
  ["text alone", { a: TEXT.input_ids, b: TEXT.input_ids }],
])("a model that takes %s is refused", async (_, inputs) => {
  const model = graphModel(inputs, [["out", "Cast", ["a"], { to: 1 }]], ["out"]);
  await expect(embed(model)).rejects.toThrow('must take one image, but its inputs are "a", "b"');
});
