// A change to the hasher, as the steps in which it differs from the base.

import type { Random } from "../../src/support/seeded-random.ts";
import type { PipelineName } from "./pipelines.ts";
import type { Form } from "./spec.ts";

/** One image of a draw. */
export interface DrawnImage {
  /** Its photo's place in the shuffled corpus. The draw's fixtures come first. */
  position: number;
  /** 0 for the original, and from 1 for each case's copy. */
  variant: number;
}

export interface DrawFacts {
  fixtures: number;
  random: Random;
}

export interface Change {
  name: string;
  /** True for a new model, whose users would hash their images again. It never depends on the outcome. */
  acceptsCompatibility: boolean;
  /** What is hashed in this image's place. */
  source?(image: DrawnImage, draw: DrawFacts): Partial<DrawnImage> & { pipeline?: PipelineName };
  pipeline?: PipelineName;
  center?: false;
  /** Applied to the centred embedding. */
  embedding?(values: Float32Array, draw: DrawFacts): Float32Array;
  /** Another random projection for bits, and a random rotation for embeddings. */
  reprojected?: true;
  /** Applied last: to the projection's scores, whose signs are the bits, or to the embedding. */
  output?(values: Float32Array, form: Form): Float32Array;
  thresholds?: Record<Form, number>;
}

/** Whether it may give other hashes than the base, and so has another fingerprint. */
export function changesHashes({ name, acceptsCompatibility, thresholds, ...steps }: Change): boolean {
  return Object.keys(steps).length > 0;
}
