// Control checks on a user's own hasher, which test that its answer depends on the image and on nothing else.
import type { HasherSetup } from "../../hashers/setup.ts";
import { sameAnswer } from "../../metrics/hash.ts";
import type { Hash } from "../../metrics/index.ts";
import { sha256Of } from "../../support/digest.ts";
import { caseId, type Step } from "../../transforms/chain.ts";
import { type EditTask, withEdit } from "./edits.ts";
import { startHash } from "./hashing.ts";
import { type ImageTask, withImage } from "./image.ts";

/** An image for the hasher. With `steps` it is sent as an edited copy; without, as the fixture's own file. */
export interface Probe extends Pick<ImageTask, "input" | "name"> {
  steps?: Step[];
}

export interface ControlTask extends Omit<EditTask, "input"> {
  hashers: HasherSetup[];
  /** A few fixtures. The first is sent before and after the copies. */
  originals: Probe[];
  /** For each hasher, in the order in which to send them. Neighbours show different pictures where there are any. */
  copies: Probe[][];
}

export interface ControlFault {
  /** `unstable`: one image got two answers. `repeats`: an image got the answer of the one before it. */
  problem: "unstable" | "repeats";
  path: string;
  case?: string;
}

export interface ControlAnswer {
  /** The hash of the first original, for comparing with another worker's. */
  hash: Hash;
  fault?: ControlFault;
}

/** Images that differ in size, colour and layout, for a run whose fixtures all get the same answer. */
const DRAWINGS = [
  '<svg xmlns="http://www.w3.org/2000/svg" width="320" height="240"><circle r="200" fill="#036"/><circle cx="260" cy="170" r="50" fill="#c00"/></svg>',
  '<svg xmlns="http://www.w3.org/2000/svg" width="256" height="384"><path d="M0 0h256v384H0z" fill="#210"/><path d="M30 350L140 40l100 260z" fill="#9f4"/></svg>',
].map((svg): Probe => ({ input: Buffer.from(svg), name: "a drawing", steps: [] }));

class UnreadableProbe extends Error {}

/** One answer for each hasher, or nothing if a fixture cannot be read: the `hash` task reports that. */
export async function runControls(task: ControlTask): Promise<ControlAnswer[] | undefined> {
  try {
    const answers: ControlAnswer[] = [];
    for (const [index, hasher] of task.hashers.entries()) {
      const ask = (probe: Probe) => hashProbe({ ...task, ...probe }, hasher);
      const hash = await ask(task.originals[0]!);
      answers.push({ hash, fault: await findFault(ask, hash, task.originals, task.copies[index]!) });
    }
    return answers;
  } catch (error) {
    if (error instanceof UnreadableProbe) return undefined;
    throw error;
  }
}

/** `first` is the answer that `ask` has just given for the first of the originals. */
export async function findFault(
  ask: (probe: Probe) => Promise<Hash>,
  first: Hash,
  originals: Probe[],
  copies: Probe[],
): Promise<ControlFault | undefined> {
  const fault = (problem: ControlFault["problem"], { name, steps }: Probe): ControlFault => ({
    problem,
    path: name,
    ...(steps?.length && { case: caseId(steps) }),
  });
  /** Sends images until the hasher's last answer differs from `answer`. False if none makes it differ. */
  const getOtherAnswer = async (answer: Hash) => {
    for (const other of originals) if (!sameAnswer(await ask(other), answer)) return true;
    // A hasher may refuse a drawing, which also shows that it read the image.
    for (const other of DRAWINGS) {
      if (await ask(other).then((hash) => !sameAnswer(hash, answer), Boolean)) return true;
    }
    return false;
  };

  let previous = first;
  for (const [index, copy] of copies.entries()) {
    const answer = await ask(copy);
    if (sameAnswer(answer, previous)) {
      // Two pictures may truly share a hash. The copy then keeps that hash when it follows another answer.
      if (!(await getOtherAnswer(answer)) || !sameAnswer(await ask(copy), answer)) return fault("repeats", copy);
    } else if (index === 0 && !sameAnswer(await ask(copy), answer)) {
      return fault("unstable", copy);
    }
    previous = answer;
  }
  return sameAnswer(await ask(originals[0]!), first) ? undefined : fault("unstable", originals[0]!);
}

async function hashProbe(task: EditTask & Probe, hasher: HasherSetup): Promise<Hash> {
  const answer = await withImage(task, async (image) => {
    const edits = { ...task, sha256: sha256Of(image.encoded!) };
    const source = task.steps ? { ...image, own: undefined } : image;
    const finish = await withEdit(edits, source, task.steps ?? [], (copy, place) => startHash(hasher, copy, place));
    return { hash: await finish() };
  });
  if ("unreadable" in answer) throw new UnreadableProbe();
  return answer.hash;
}
