import { type BaseContext } from "../../base-rule.ts";
import { type Launch, type LaunchOptions } from "./launch.ts";
/** Files that a program can only see through a build or an install: compiled sources, and their manifests. */
export declare const BUILD_INPUT: RegExp;
export declare function assertSameInstalls(context: BaseContext<LaunchOptions>, launch: Launch): void;
