import { execFileSync } from "node:child_process";
import { resolve } from "node:path";

if (!process.env.HASHPROOF_DATA) throw new Error("Set HASHPROOF_DATA to the data folder; see docs/development.md.");

export const DATA = resolve(process.env.HASHPROOF_DATA);

/** A Python with test/golden/requirements.txt installed. */
export const PYTHON = process.env.PYTHON ?? "python3";

export const python = (...args) => execFileSync(PYTHON, args, { encoding: "utf8", maxBuffer: 1 << 28 });
