// What a private run must keep, but may not show, is encrypted: AES-256-GCM under a key that its readers can derive.

import { createCipheriv, createDecipheriv, createHmac, hkdfSync } from "node:crypto";
import { sha256Of } from "../support/digest.ts";
import { HashproofError } from "../support/errors.ts";
import type { KeyOptions } from "./key-options.ts";

const MIN_SECRET = 16;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

export const KEY_ADVICE = "HASHPROOF_PRIVATE_KEY (in the Action, the input `private-key`)";

export function secretOf({ privateKey }: KeyOptions): string | undefined {
  const secret = (privateKey || process.env.HASHPROOF_PRIVATE_KEY)?.trim() || undefined;
  if (secret && secret.length < MIN_SECRET) {
    throw new HashproofError(
      `The private key needs at least ${MIN_SECRET} characters. Make one with \`openssl rand -hex 32\`.`,
    );
  }
  return secret;
}

/** A run encrypts with the first key; decryption tries each key. The last is derived from the digests of all images. */
export function keysOf(secret: string | undefined, digests: string[]): string[] {
  const ofFixtures = sha256Of([...new Set(digests)].sort().join());
  return secret ? [secret, ofFixtures] : [ofFixtures];
}

const derive = (key: string, use: string) => Buffer.from(hkdfSync("sha256", key, "hashproof", use, 32));

/** A digest that only a holder of the key can check a guess against. */
export const keyedDigest = (key: string, text: string) =>
  createHmac("sha256", derive(key, "digest")).update(text).digest("hex");

/** The nonce comes from the content, so that equal runs give equal files. */
export function seal(key: string, content: Uint8Array): Buffer {
  const nonce = createHmac("sha256", derive(key, "nonce")).update(content).digest().subarray(0, NONCE_BYTES);
  const cipher = createCipheriv("aes-256-gcm", derive(key, "cipher"), nonce);
  return Buffer.concat([nonce, cipher.update(content), cipher.final(), cipher.getAuthTag()]);
}

/** Nothing if no key fits. */
export function unseal(keys: string[], sealed: Uint8Array): Buffer | undefined {
  for (const key of keys) {
    try {
      const decipher = createDecipheriv("aes-256-gcm", derive(key, "cipher"), sealed.subarray(0, NONCE_BYTES), {
        authTagLength: TAG_BYTES,
      });
      decipher.setAuthTag(sealed.subarray(-TAG_BYTES));
      return Buffer.concat([decipher.update(sealed.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]);
    } catch {
      // The next key may fit.
    }
  }
  return undefined;
}
