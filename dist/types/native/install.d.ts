import { type NativePackage } from "./pinned.ts";
/** Installs a native package from its lockfile, unless it is already there. */
export declare function provide(name: NativePackage, log?: (line: string) => void): Promise<void>;
