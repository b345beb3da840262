import { type CheckKind } from "../define.ts";
/** Adds the datasets' checks of one kind to those that it makes on the fixtures. */
export declare function withDatasets(own: CheckKind): CheckKind;
