// Fuzzes the converter of Espresso networks. It needs no bundle, but is too slow for the unit tier.
import fc from "fast-check";
import { test } from "vitest";
import { convert } from "../../src/import/espresso/convert.ts";
import { parseNet, parseShapes, parseWeights } from "../../src/import/espresso/files.ts";
import { loadModel, standIn, unlessRefused } from "../support/neuralhash.ts";

const read = () => ({
  net: parseNet(standIn("net")),
  shapes: parseShapes(standIn("shape")),
  blobs: parseWeights(standIn("weights")),
});

test("a network with any one attribute changed is refused, or is a model that loads", async () => {
  const { net, ...rest } = read();
  const places = net.layers.flatMap((layer, index) => Object.keys(layer).map((key) => [index, key]));
  const value = fc.oneof(
    fc.integer({ min: -1, max: 9 }),
    fc.constantFrom(undefined, 2 ** 24, 2 ** 53, 1e300, 0.5),
    fc.jsonValue(),
  );
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...places), value, async ([index, key], changed) => {
      const layers = net.layers.with(index, { ...net.layers[index], [key]: changed });
      const model = unlessRefused(() => convert({ ...rest, net: parseNet(Buffer.from(JSON.stringify({ layers }))) }));
      if (model) await (await loadModel(model.onnx)).release();
    }),
    { numRuns: 1000 },
  );
});
