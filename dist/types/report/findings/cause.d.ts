import { type Message } from "../../support/message.ts";
import type { Subject } from "./define.ts";
/** Where to look for the cause of a loss that a comparison found. */
export declare function whereToLook({ hasher, comparison }: Subject): Message;
