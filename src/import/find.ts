import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { HashproofError } from "../support/errors.ts";
import { quote, someNames } from "../support/text.ts";

const FRAMEWORK = "/System/Library/Frameworks/Vision.framework";

/** Where the model is, relative to the framework: at the top on iOS, and in a Resources folder on macOS. */
const MODEL_FOLDERS = [".", "Resources", "Versions/A/Resources"];

/** In order of preference. The reference pipeline was made from the float32 model. */
const KNOWN_NAMES = ["NeuralHashv3b-current.espresso.net", "NeuralHashv3b_fp16-current.espresso.net"];

/** Finds NeuralHash's `.espresso.net` file, or else the folder's only one, since some guides say to rename it. */
export async function findNetwork(from: string | undefined): Promise<string> {
  const advice = `Name a folder that holds the NeuralHash files from ${FRAMEWORK}/Resources on a Mac.`;
  if (from === undefined && process.platform !== "darwin") throw new HashproofError(`This is not a Mac. ${advice}`);
  const root = from ?? FRAMEWORK;
  for (const place of MODEL_FOLDERS) {
    const folder = join(root, place);
    const networks = (await namesIn(folder)).filter((name) => /^[^.].*\.espresso\.net$/.test(name)).sort();
    const known = KNOWN_NAMES.find((name) => networks.includes(name));
    if (known) return join(folder, known);
    const named = networks.filter((name) => /^neuralhash/i.test(name));
    const candidates = named.length > 0 || from === undefined ? named : networks;
    if (candidates.length === 1) return join(folder, candidates[0]!);
    if (candidates.length > 1) {
      throw new HashproofError(
        `${quote(folder)} has no ${KNOWN_NAMES[0]}, but several other networks: ${someNames(candidates)}. ` +
          "Copy the one to import into a folder of its own.",
      );
    }
  }
  throw new HashproofError(`Found no NeuralHash*.espresso.net in ${quote(root)}. ${advice}`);
}

function namesIn(folder: string): Promise<string[]> {
  return readdir(folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "ENOENT" || error.code === "ENOTDIR") return [];
    throw error;
  });
}
