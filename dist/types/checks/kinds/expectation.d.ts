import type { CheckKind } from "../define.ts";
/** The spec's own limits: each test's `expect` and `holds-to`, `distinct.expect`, and the pairs that must match. */
export declare const expectation: CheckKind;
