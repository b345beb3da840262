import { type Cursor } from "../cursor.ts";
import type { Output } from "./output.ts";
/** The payload of a `bvxn` block, the simpler coding that short inputs get. */
export declare function decodeLzvn(payload: Cursor, output: Output): void;
