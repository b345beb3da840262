import type { CheckInput, FoundFailure } from "../define.ts";
export declare function datasetLoosenings({ earlierDatasets, figures: { datasets } }: CheckInput): FoundFailure[];
