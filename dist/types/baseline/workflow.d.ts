import type { Environment } from "../environment.ts";
export interface WorkflowChange {
    /** Gives the base the values that its own workflow set. */
    env: Environment;
    /** The workflow, or a script that it runs, if that installs other software than the base's did. */
    changedWorkflow?: string;
}
/** `changed` are the files that differ between the two trees. */
export declare function compareWorkflows(baseRoot: string, todayRoot: string, changed: string[]): WorkflowChange;
