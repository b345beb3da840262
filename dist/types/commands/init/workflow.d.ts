import type { Repository } from "./repository.ts";
export declare function checkAction(action: string): void;
export declare function workflowFile({ root, prefix }: Repository): string;
export declare function workflowText(action: string, { prefix: folder, lfs }: Repository): string;
