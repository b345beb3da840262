import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { HashproofError } from "../support/errors.ts";
import { quote, someNames } from "../support/text.ts";

const FRAMEWORK = "/System/Library/Frameworks/Vision.framework";

/** iOS keeps the files at the top of the framework, and macOS in one of the others. */
const PLACES = [".", "Resources", "Versions/A/Resources"];

/** Where there are both, the float32 model is the one that the reference pipeline was made from. */
const KNOWN = ["NeuralHashv3b-current.espresso.net", "NeuralHashv3b_fp16-current.espresso.net"];

/** The `.espresso.net` file: NeuralHash's, or else the folder's only one, since guides have it renamed. */
export async function findNetwork(from: string | undefined): Promise<string> {
  const advice = `Name a folder that holds the NeuralHash files from ${FRAMEWORK}/Resources on a Mac.`;
  if (from === undefined && process.platform !== "darwin") throw new HashproofError(`This is not a Mac. ${advice}`);
  const root = from ?? FRAMEWORK;
  for (const place of PLACES) {
    const folder = join(root, place);
    const networks = (await namesIn(folder)).filter((name) => /^[^.].*\.espresso\.net$/.test(name)).sort();
    const known = KNOWN.find((name) => networks.includes(name));
    if (known) return join(folder, known);
    const named = networks.filter((name) => /^neuralhash/i.test(name));
    const candidates = named.length > 0 || from === undefined ? named : networks;
    if (candidates.length === 1) return join(folder, candidates[0]!);
    if (candidates.length > 1) {
      throw new HashproofError(
        `${quote(folder)} has no ${KNOWN[0]}, but several other networks: ${someNames(candidates)}. ` +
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
