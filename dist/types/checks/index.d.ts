import { type CheckKind } from "./define.ts";
export declare const checkKinds: ReadonlyMap<string, CheckKind>;
