import { type PageAssets } from "./shell.ts";
import type { Pictures, View } from "./view.ts";
/** The headline contains none of the users' text. */
export declare function renderDocument(view: View, pictures: Pictures, page: PageAssets): string;
