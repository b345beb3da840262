/** An image whose pixels, rows of 8-bit RGB, are at the start of the file at `PIXELS_DESCRIPTOR`. */
interface Size {
    width: number;
    height: number;
}
declare const requests: {
    load({ file, name, exportName }: {
        file: string;
        name: string;
        exportName: string;
    }): Promise<void>;
    hash({ input, options }: {
        input: string | Size;
        options: unknown;
    }): Promise<unknown>;
    edit({ image, seed, ...settings }: {
        image: Size;
        seed: bigint;
        strength?: number;
        options: unknown;
    }): Promise<Uint8Array<ArrayBufferLike> | {
        width: unknown;
        height: unknown;
        data: unknown;
    }>;
};
export type Requests = typeof requests;
export {};
