import type { BaselineOptions } from "../baseline/find.ts";
import type { StudioOptions } from "../measure/studio.ts";
import type { Results } from "../results/results.ts";
import { type PictureSource } from "./pictures.ts";
export interface HtmlOptions extends StudioOptions {
    /** The spec whose fixtures give the pictures; `hashproof.yml` by default, if it is there. */
    spec?: string;
    /** A history folder, for the trend. */
    history?: string;
    /** `false` leaves all pictures out. */
    pictures?: boolean;
}
/** report.html, with pictures where the fixtures are at hand and unchanged. `log` hears why any are missing. */
export declare function renderHtml(results: Results, options?: HtmlOptions): Promise<string>;
/** A run's own report.html. The run has its verdict by now, so a fault in the pictures is only a note. */
export declare function renderRunHtml(results: Results, options: HtmlOptions & BaselineOptions, source?: PictureSource): Promise<string>;
