import type { Report } from "../report.ts";
import type { HasherView, View } from "./view.ts";
export declare function failuresOf({ failureGroups, partsOf }: Report, hashers: HasherView[]): View["failures"];
