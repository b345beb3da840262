import type { Results } from "../../results/results.ts";
import { type PoolOptions } from "../../workers/pool.ts";
import { type PictureSource } from "./pictures.ts";
export interface HtmlOptions extends PoolOptions {
    /** The spec through which the fixtures are found for pictures. The default is `hashproof.yml`, if it exists. */
    spec?: string;
    /** A history folder, for the trend. */
    history?: string;
    /** `false` leaves all pictures out. */
    pictures?: boolean;
    /** `false` neither reads nor writes cached thumbnails. */
    cache?: boolean;
}
export interface RunHtmlOptions {
    /** Set for a run's own report, whose pictures may cost only a small share of the run, and never cause an error. */
    partOfRun?: boolean;
    /** The run's images and thumbnails. If absent, the images are found through the spec. */
    pictureSource?: PictureSource;
}
/** Renders report.html, with pictures of the fixtures that exist and are unchanged. Logs why any are missing. */
export declare function renderHtml(results: Results, options?: HtmlOptions & RunHtmlOptions): Promise<string>;
