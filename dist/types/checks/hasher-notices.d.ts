import type { HasherResult } from "../results/results.ts";
import { type Message } from "../support/message.ts";
export declare function hasherNotices(name: string, hasher: HasherResult): Message[];
