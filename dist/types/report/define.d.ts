import type { Results } from "../results/results.ts";
import type { HtmlOptions, RunHtmlOptions } from "./html/index.ts";
/** The options of all renderers. Each renderer reads only its own. */
export type RenderOptions = HtmlOptions & RunHtmlOptions & {
    colour?: boolean;
};
export interface Renderer {
    /** The file to which a run writes this report, if any. */
    file?: string;
    /** A large renderer imports its code here, so that the CLI can list the formats without loading them all. */
    render(results: Results, options: RenderOptions): Promise<string>;
}
