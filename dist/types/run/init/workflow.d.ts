export interface WorkflowPlan {
    /** What `uses` names. */
    action: string;
    /** The spec's folder from the repository's root; empty for the root. */
    folder: string;
    lfs: boolean;
}
export declare function workflowText({ action, folder, lfs }: WorkflowPlan): string;
