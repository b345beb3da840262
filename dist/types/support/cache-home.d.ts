/** hashproof's folder in the user's cache, such as ~/.cache/hashproof. */
export declare const CACHE_HOME: string;
