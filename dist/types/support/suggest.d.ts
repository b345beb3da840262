/** The name that was probably meant, or else the choices. */
export declare function suggest(typed: string, choices: readonly string[]): string;
