import { type BaseRule } from "../../base-rule.ts";
import { type LaunchOptions } from "./launch.ts";
export declare const ownBaseRule: BaseRule<LaunchOptions>;
