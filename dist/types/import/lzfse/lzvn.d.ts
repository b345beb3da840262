import { type Cursor } from "../cursor.ts";
import type { Output } from "./output.ts";
/** Decodes the payload of a `bvxn` block. LZVN is the simpler coding that LZFSE uses for short inputs. */
export declare function decodeLzvn(payload: Cursor, output: Output): void;
