import type { Counts } from "../../measure/counts.ts";
import type { Spec } from "../../spec/spec.ts";
import type { Figures } from "../define.ts";
import type { StoredRun } from "./earlier-run.ts";
/** The timings that were measured. Under `max-slowdown`, every other comparison also gets one, which says why it has none. */
export declare function timingsField(spec: Spec, counts: Counts, earlier?: StoredRun): Pick<Figures, "timings">;
