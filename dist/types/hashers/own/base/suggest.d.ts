import type { Side } from "../../base-rule.ts";
import { type LaunchOptions } from "./launch.ts";
export declare function suggestSetup(today: Side<LaunchOptions>): {
    lines: string[];
    command?: string[];
};
