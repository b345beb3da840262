/** A sentence of ours in pieces. `literal` ones were marked by `quote` or by backticks. */
export declare function wordsOf(sentence: string): {
    text: string;
    literal: boolean;
}[];
