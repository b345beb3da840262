import { type Cursor } from "../cursor.ts";
import type { Header } from "./header.ts";
import type { Output } from "./output.ts";
/** Decodes the two payloads of a `bvx1` or `bvx2` block, which holds `size` bytes. */
export declare function decodeEntropyBlock(input: Cursor, header: Header, size: number, output: Output): void;
