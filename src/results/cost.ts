import * as Type from "typebox/type";
import { number, text, whole } from "./fields.ts";

/** The spec's key, and the name of its check. */
export const MAX_SLOWDOWN = "max-slowdown";

export const Size = Type.Object({
  hashBytes: number("What one image's hash takes to store, with 4 bytes for each value of an embedding."),
  modelBytes: Type.Optional(whole("The model's file, and the files that hold its weights.")),
});

const Untimed = Type.Enum(["unchanged", "same-fingerprint", "stored", "failed", "interference", "too-slow"], {
  description:
    "Why there is no ratio. `same-fingerprint` and `stored`: the baseline cannot be run. `failed`: a hasher gave an error. `interference`: a hasher behaved differently beside the other. `too-slow`: too few rounds fit in the time.",
});

const Slowdown = Type.Object({
  ratio: number("This hasher's time over the other's: the geometric mean over the rounds."),
  low: number("The lower end of its 99% interval."),
  high: number("The upper end."),
});

export const Timing = Type.Object({
  hasher: Type.String(),
  against: Type.Optional(text("The other hasher of this spec; absent for the baseline's hasher of the same name.")),
  slowdown: Type.Optional(Slowdown),
  rounds: Type.Optional(
    Type.Array(Type.Object({ before: Type.Number(), after: Type.Number() }), {
      description: "The milliseconds that the other hasher and this one took for one image.",
    }),
  ),
  untimed: Type.Optional(Untimed),
});

export type Size = Type.Static<typeof Size>;
export type Slowdown = Type.Static<typeof Slowdown>;
export type Timing = Type.Static<typeof Timing>;
export type Round = NonNullable<Timing["rounds"]>[number];
