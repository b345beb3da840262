// The user's `compare` function runs in a thread of its own. The checks can then call it without waiting on promises, a
// loop that never ends can be stopped, and the base's version shares no globals with today's.
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from "node:worker_threads";
import { LRUCache } from "lru-cache";
import { withEnvironment, withoutSecrets } from "../support/environment.ts";
import { HashproofError } from "../support/errors.ts";
import { asName, type Message, message } from "../support/message.ts";
import type { Comparer } from "./comparer.ts";

/** Answers as JSON. The reply is, for each of `references`, its best score with any of `queries`. */
export interface CompareRequest {
  queries: string[];
  references: string[];
  /** Set if some answers are another hasher's. A pair that the function cannot score then gets NaN. */
  mayBeForeign: boolean;
}

export type CompareReply = { scores: number[] } | { error: Message };

export interface ThreadData extends Pick<Comparer, "file" | "name"> {
  port: MessagePort;
  /** Index 0 becomes 1 when a reply is ready. Index 1 counts the pairs scored. */
  state: Int32Array;
}

const threads = new LRUCache<string, ThreadData & { worker: Worker }>({
  max: 16,
  dispose: ({ worker }) => void worker.terminate(),
});

function start({ file, name, env }: Comparer) {
  const { port1, port2 } = new MessageChannel();
  const data: ThreadData = { file, name, port: port2, state: new Int32Array(new SharedArrayBuffer(8)) };
  const worker = new Worker(new URL("./compare-host.js", import.meta.url), {
    workerData: data,
    transferList: [port2],
    env: withEnvironment(withoutSecrets(process.env), env),
    execArgv: [],
  });
  // The host reports its own faults through the port.
  worker.on("error", () => {}).unref();
  return { ...data, port: port1, worker };
}

export function compareAll(comparer: Comparer, request: CompareRequest): number[] {
  const { id, name, timeout } = comparer;
  if (!threads.has(id)) threads.set(id, start(comparer));
  const { port, state } = threads.get(id)!;
  const fail = (fault: Message | string): never => {
    threads.delete(id);
    throw new HashproofError(message`The ${asName(name)} of "compare" ${fault}`);
  };
  Atomics.store(state, 0, 0);
  port.postMessage(request);
  for (let scored = Atomics.load(state, 1); Atomics.wait(state, 0, 0, timeout * 1000) === "timed-out"; ) {
    if (Atomics.load(state, 1) === scored) fail(`gave no answer within ${timeout} s.`);
    scored = Atomics.load(state, 1);
  }
  const reply: CompareReply = receiveMessageOnPort(port)!.message;
  return "error" in reply ? fail(reply.error) : reply.scores;
}
