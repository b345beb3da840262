// Calls to functions in a forked process.
import type { ChildProcess } from "node:child_process";

type Reply<Failure> = { value: unknown } | { error: Failure };
type Exit = { status: number | null; signal: string | null };

let lastId = 0;

/** Gives the reply of the child's `serve`, or how the child exited without one. */
export function request<Failure>(child: ChildProcess, name: string, argument: unknown): Promise<Reply<Failure> | Exit> {
  const id = ++lastId;
  let stopListening: () => void;
  return new Promise<Reply<Failure> | Exit>((resolve, reject) => {
    // A user's module may send messages of its own.
    const onMessage = (reply: (Reply<Failure> & { id: number }) | null) => reply?.id === id && resolve(reply);
    const onExit = (status: Exit["status"], signal: Exit["signal"]) => resolve({ status, signal });
    child.on("message", onMessage).on("exit", onExit).on("error", reject);
    stopListening = () => child.off("message", onMessage).off("exit", onExit).off("error", reject);
    // Sending fails if the child has died, and its exit then says why.
    child.send({ id, name, argument }, () => {});
  }).finally(() => stopListening());
}

export const hasEnded = (child: ChildProcess) => child.killed || child.exitCode !== null || child.signalCode !== null;

/** In the child: answers each `request`. `encodeError` turns what a handler throws into data that can be sent. */
export function serve(
  handlers: Record<string, (argument: never) => unknown>,
  encodeError: (error: unknown) => unknown,
) {
  process.on("message", async ({ id, name, argument }: { id: number; name: string; argument: never }) => {
    try {
      process.send!({ id, value: await handlers[name]!(argument) });
    } catch (error) {
      process.send!({ id, error: encodeError(error) });
    }
  });
}
