import type { Figures } from "../../checks/define.ts";
import { type Message } from "../../support/message.ts";
import type { Snapshot } from "./format.ts";
/** Describes what differs, if anything. Fixtures are matched by content, since a private run renames them. */
export declare function snapshotDifference(old: Snapshot, results: Figures): Message | undefined;
