import type { Pictures, View } from "./view.ts";
/** The bundled script and style sheet of `../page`. */
export interface Page {
    script: string;
    style: string;
}
/** Users' words are only in the data, which the page sets as text. The headline is ours alone. */
export declare function renderDocument(view: View, pictures: Pictures, page: Page): string;
