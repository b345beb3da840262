/** Whether two files have the same content, or are both absent. */
export declare function sameContent(one: string, other: string): boolean;
