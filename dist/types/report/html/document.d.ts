import type { Pictures, View } from "./view.ts";
/** The bundled script and style sheet of `./page`. */
interface PageAssets {
    script: string;
    style: string;
}
/** Users' text occurs only in the embedded JSON, which the page renders as text. The headline contains none of it. */
export declare function renderDocument(view: View, pictures: Pictures, page: PageAssets): string;
export {};
