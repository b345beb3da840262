import { type HasherSetup } from "../hashers/setup.ts";
/** Where a base is. A folder that the user has built is trusted more than a commit. */
export interface Whereabouts {
    root: string;
    /** Today's repository, or else the folder of today's spec. */
    workTree: string;
    built: boolean;
}
export declare function assertIndependent(base: HasherSetup, current: HasherSetup, { root, workTree, built }: Whereabouts): void;
