import { type BaseContext } from "../../base-rule.ts";
type Roots = Pick<BaseContext<unknown>, "base" | "today">;
type Manifest = Record<string, any>;
/** Drops the project's own version. A file that is absent or not JSON reads as empty: npm would not take it either. */
export declare function readManifest(file: string): Manifest;
/** Whether a changed file differs only in the version that `npm version` sets. */
export declare function isVersionBump(roots: Roots, path: string): boolean;
export declare const installLineFor: (folder: string) => string;
/** Where a package's dependencies are installed from: its own folder, or the root of its workspace. */
export declare function installFolderOf(root: string, folder: string): string;
/** Gives the base the packages that it asks for: today's if it asks for the same, and else an install of its own. */
export declare function providePackages(context: BaseContext<unknown>, runsNode: boolean): Promise<void>;
export {};
