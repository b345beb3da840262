// The thread in which the user's `compare` function runs. It answers the requests of compare.ts.
import { inspect } from "node:util";
import { workerData } from "node:worker_threads";
import { attemptAsync, once } from "es-toolkit";
import { messageOf } from "../support/errors.ts";
import type { CompareReply, CompareRequest, ThreadData } from "./compare.ts";
import { loadFunction } from "./load.ts";

const { file, name, port, state }: ThreadData = workerData;
const load = once(() => loadFunction(file, name, "default"));

function reply(answer: CompareReply): void {
  port.postMessage(answer);
  Atomics.store(state, 0, 1);
  Atomics.notify(state, 0);
}

const isSimilarity = (value: unknown): value is number => typeof value === "number" && value >= 0 && value <= 1 + 1e-9;

async function score({ queries, references, mayBeForeign }: CompareRequest): Promise<CompareReply> {
  const compare = await load();
  const scores = references.map(() => 0);
  for (const [at, reference] of references.entries()) {
    for (const query of queries) {
      // Each call gets answers of its own, since the function may sort or otherwise change them.
      const [error, similarity] = await attemptAsync(async () => compare(JSON.parse(query), JSON.parse(reference)));
      if (!isSimilarity(similarity) && !mayBeForeign) {
        if (error) throw error;
        const given = { kind: "answer" as const, text: inspect(similarity).slice(0, 200) };
        return { error: ["returned ", given, ", which is not a similarity from 0 to 1."] };
      }
      scores[at] = Math.max(scores[at]!, isSimilarity(similarity) ? similarity : Number.NaN);
      Atomics.add(state, 1, 1);
    }
  }
  return { scores };
}

// What it prints would mix with the results on stdout, and could show hashes in a private run.
for (const stream of [process.stdout, process.stderr]) stream.write = () => true;
process.on("exit", () => reply({ error: ["ended its thread."] }));
port.on("message", async (request: CompareRequest) =>
  reply(await score(request).catch((error) => ({ error: ["failed: ", { kind: "answer", text: messageOf(error) }] }))),
);
