export interface KeyOptions {
    /** A secret that seals a private run's hashes; `$HASHPROOF_PRIVATE_KEY` by default. Without one the fixtures do. */
    privateKey?: string;
}
