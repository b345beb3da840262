/** Returns a function that explains the terms in a text, leaving out those that it has explained before. */
export declare function termExplainer(): (text: string) => string;
