import { type Message } from "../../support/message.ts";
import { type CaseChange } from "../changes.ts";
import type { Effect } from "./define.ts";
export declare const FIX_OR_RELAX = "Fix the hasher, or change the spec if this is acceptable.";
export declare const regression: Effect;
export declare const afterCase: (id: string | undefined) => Message;
/** `against` is the other hasher, if the comparison is not with the baseline. */
export declare function describeLoss({ figure, before, after, case: id }: CaseChange, against?: string): Message;
export declare const missedLimit: Effect;
