import type { Figures } from "../../checks/define.ts";
import type { RunPlan } from "../../shards/plan.ts";
import { type Message } from "../../support/message.ts";
export interface SnapshotStatus {
    figures?: Pick<Figures, "snapshot">;
    /** Why it is out of date. */
    problem?: Message;
    notices?: Message[];
}
export declare function compareSnapshot(figures: Figures, plan: RunPlan, keys: string[]): SnapshotStatus;
export declare function updateSnapshot(figures: Figures, { spec, sealsSnapshot }: RunPlan, keys: string[]): SnapshotStatus;
