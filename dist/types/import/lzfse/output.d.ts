/** The decoded bytes. Their number is known beforehand, so a stream cannot make them grow. */
export declare class Output {
    readonly bytes: Buffer;
    length: number;
    constructor(size: number);
    append(literals: Uint8Array): void;
    /** Copies byte by byte, because a match may overlap what it writes. */
    repeat(distance: number, length: number): void;
    assertRoom(length: number): void;
}
