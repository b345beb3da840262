import type { Failure } from "../../results/results.ts";
import type { Report } from "../report.ts";
import type { DatasetView, Example } from "./view.ts";
export declare function datasetsOf({ results, datasets }: Report, hasher: string): DatasetView[];
/** The images that illustrate a failure on this dataset. */
export declare function datasetEvidence({ lost, misses, wrongHits }: DatasetView, { kind }: Failure): Example[];
