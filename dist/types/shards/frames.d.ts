export declare const frameHeaderOf: (body: Uint8Array) => string;
/** The bodies of the frames from `position` on. It ends before the first that is damaged or cut short. */
export declare function framesOf(file: string, position: number): Generator<Buffer, undefined>;
/** Gives fewer bytes if the file ends first. */
export declare function readRange(file: string, position: number, length: number): Buffer;
