export declare function sha256Of(data: string | Uint8Array): string;
