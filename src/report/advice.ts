import type { Failure } from "../results/results.ts";

const accept = (kind: string) =>
  `add the label \`hashproof:accept-${kind}\` and run the job again, or pass \`--accept ${kind}\``;

/** What to do about each kind of failure. Markdown that also reads well as it is. */
export const ADVICE: Record<Failure["kind"], string> = {
  expectation: "Fix the hasher, or change the spec if the new figure is acceptable.",
  distinct: "Raise the hasher's `threshold`, or group views of one item under `distinct.same`.",
  control:
    "Make the hasher's answer depend on the image alone: seed whatever is random, and let a file that it cannot read be an error. Edited copies reach a command as PNG files.",
  snapshot: "Commit the file that it writes. A pull request is still compared with its base's snapshot.",
  regression: `If the loss of robustness is meant, ${accept("regression")}.`,
  separation: `Check the model for a collapse, as after a bad export or quantisation. If it is meant, ${accept("separation")}.`,
  compatibility: `Stored hashes need a re-index. To accept that, ${accept("compatibility")}.`,
  loosened: `If the weaker gate is meant, ${accept("loosened")}.`,
};
