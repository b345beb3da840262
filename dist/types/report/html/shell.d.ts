/** A bundled script of `./page`, and the style sheet. */
export interface PageAssets {
    script: string;
    style: string;
}
interface PageContent {
    /** It is not escaped, and neither is `withoutScript`, so they must hold none of the users' text. */
    title: string;
    /** Where a reader without JavaScript finds the figures. */
    withoutScript: string;
    /** Each value is embedded as JSON, in an element with its key as the id. The page renders it as text. */
    data: Record<string, unknown>;
}
export declare function readAssets(script: string): Promise<PageAssets>;
/** JSON with every "<" escaped, so that the data cannot close its script element. */
export declare const embedded: (value: unknown) => string;
export declare function renderShell({ title, withoutScript, data }: PageContent, page: PageAssets): string;
export {};
