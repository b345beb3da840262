// The changes that the gate should fail.

import type { Change, DrawFacts, DrawnImage } from "./change.ts";
import { CASES, type Form } from "./spec.ts";
import { int8Step, withNoise } from "./vectors.ts";

const JPEG_75 = 1 + CASES.findIndex(({ id }) => id.startsWith("jpeg"));

/** Whether the image's photo is in a share of the fixtures, rounded to a whole photo and at least one. */
const isAmong = (share: number, { position }: DrawnImage, { fixtures }: DrawFacts) =>
  position < Math.max(1, Math.round(share * fixtures));

/** The same edit of a photo that is no fixture. */
const unrelated = ({ position }: DrawnImage, { fixtures }: DrawFacts) => ({ position: fixtures + position });

/** Faults in a hasher whose stored hashes are meant to stay in use. */
const SAME_MODEL: Omit<Change, "acceptsCompatibility">[] = [
  {
    name: "7 in 30 photos match none of their copies",
    source: (image, draw) => (image.variant > 0 && isAmong(7 / 30, image, draw) ? unrelated(image, draw) : {}),
  },
  {
    name: "One case loses 7 in 8 of its copies",
    source: (image, draw) => (image.variant === JPEG_75 && isAmong(7 / 8, image, draw) ? unrelated(image, draw) : {}),
  },
  {
    name: "One constant hash for 10% of photos",
    source: (image, draw) => (isAmong(0.1, image, draw) ? { position: draw.fixtures, variant: 0 } : {}),
  },
  { name: "One constant hash for all photos", source: () => ({ position: 0, variant: 0 }) },
  {
    name: "A batch is off by one for 20% of originals",
    source: (image, draw) => (image.variant === 0 && isAmong(0.2, image, draw) ? { position: image.position + 1 } : {}),
  },
  { name: "A threshold at which most photos match another", thresholds: { bits: 0.65, embeddings: 0.45 } },
  { name: "A threshold too strict for most copies", thresholds: { bits: 0.97, embeddings: 0.99 } },
  { name: "An added centre crop", pipeline: "cropped" },
  { name: "Added padding to a square", pipeline: "padded" },
  {
    // An editor applies the tag to the pixels, so the copies stay upright.
    name: "EXIF orientation ignored for 20% of originals",
    source: (image, draw) => (image.variant === 0 && isAmong(0.2, image, draw) ? { pipeline: "turned" } : {}),
  },
  {
    name: "20% of photos turned, with their copies",
    source: (image, draw) => (isAmong(0.2, image, draw) ? { pipeline: "turned" } : {}),
  },
  { name: "Swapped channels (BGR)", pipeline: "bgr" },
  { name: "Normalised to 0..255", pipeline: "range255" },
  { name: "Normalised to 0..1", pipeline: "range1" },
  { name: "Normalised as for ImageNet", pipeline: "imagenet" },
  { name: "Nearest-neighbour resize", pipeline: "nearest" },
  { name: "Transposed input", pipeline: "transposed" },
  { name: "Upside-down input", pipeline: "upsideDown" },
  { name: "Wrong layout (HWC read as CHW)", pipeline: "wrongLayout" },
  { name: "A 64-pixel thumbnail as input", pipeline: "thumbnail" },
  { name: "Dark images only: gamma applied twice", pipeline: "darkCrushed" },
  { name: "Grey images only: one channel filled", pipeline: "greyAsRed" },
  { name: "Tall images only: width and height swapped", pipeline: "tallGarbled" },
  { name: "Small images only: padded, not enlarged", pipeline: "smallPadded" },
  { name: "Missing centring", center: false },
  { name: "Half of the embedding zeroed", embedding: (values) => values.slice().fill(0, values.length / 2) },
  { name: "A quarter of the bits or values stuck", output: stuck },
  { name: "Wrong byte order", output: byteSwapped },
  {
    name: "Nondeterministic noise, 30% of the length",
    embedding: (values, { random }) => withNoise(values, 0.3, random),
  },
  {
    name: "Dropout of 20% left on",
    embedding: (values, { random }) => values.map((value) => (random() < 0.2 ? 0 : value)),
  },
  { name: "int8 storage that overflows", embedding: overflowed },
];

/** Faults in a new model. With compatibility accepted, only its quality can fail it. */
const NEW_MODEL: Omit<Change, "acceptsCompatibility">[] = [
  { name: "A bad quantisation", pipeline: "collapsed" },
  {
    name: "A new model with 16 of its 256 values",
    reprojected: true,
    embedding: (values) => values.slice().fill(0, 16),
  },
  { name: "A new model without centring", reprojected: true, center: false },
  { name: "A new model normalised to 0..255", reprojected: true, pipeline: "range255" },
];

export const FAULTS: Change[] = [
  ...SAME_MODEL.map((change) => ({ ...change, acceptsCompatibility: false })),
  ...NEW_MODEL.map((change) => ({ ...change, acceptsCompatibility: true })),
];

/** Stuck at 1, which for the embedding is an ordinary value. */
function stuck(values: Float32Array): Float32Array {
  return values.slice().fill(1, 0, values.length / 4);
}

/** Reverses the bytes of each 32-bit word. A float that is then not finite becomes 0. */
function byteSwapped(values: Float32Array, form: Form): Float32Array {
  if (form === "bits") return values.map((_, bit) => values[bit ^ 24]!);
  const swapped = values.slice();
  Buffer.from(swapped.buffer).swap32();
  return swapped.map((value) => (Number.isFinite(value) ? value : 0));
}

/** Scaled for uint8 but stored as int8, so that the largest values wrap round. */
function overflowed(values: Float32Array): Float32Array {
  const step = int8Step(values) / 2;
  return Float32Array.from(Int8Array.from(values, (value) => Math.round(value / step)));
}
