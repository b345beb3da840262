export declare const pdq: import("./define.ts").Hasher<"pdq", {}>;
