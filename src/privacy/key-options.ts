// This is not in encryption.ts, because that file's declarations need Node's types, which a user of the library may not have.
export interface KeyOptions {
  /** A secret that seals a private run's hashes; `$HASHPROOF_PRIVATE_KEY` by default. Without one the fixtures do. */
  privateKey?: string;
}
