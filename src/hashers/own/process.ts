// Runs a user's program, which reads and writes one line for each image.
import { createInterface } from "node:readline";
import { execa } from "execa";
import { type Environment, withEnvironment } from "../../support/environment.ts";
import { HashproofError } from "../../support/errors.ts";
import { joinMessages, type Message, message } from "../../support/message.ts";
import { DRAIN_MS, describeExit, describeOutput, OUTPUT_KEPT } from "../../support/program-output.ts";
import { quote } from "../../support/text.ts";
import { asAnswer } from "./notation.ts";

/** The most bytes that a program may print on stdout between two answers. */
const MAX_OUTPUT = 32 << 20;
/** Python buffers its output to a pipe, and on Windows reads paths in a legacy code page. */
const PYTHON = { PYTHONUNBUFFERED: "1", PYTHONIOENCODING: "utf-8" };

export interface Program {
  /** Writes a line, and gives the line that comes back, which may be empty. */
  ask(line: string): Promise<string>;
  /** Closes the program's input, and gives its only line once it has exited with success. */
  result(): Promise<string>;
  /** Kills the program, and gives the end of its stderr as a paragraph for an error. */
  stop(): Promise<Message>;
}

export function start([executable, ...args]: string[], cwd: string, changes?: Environment): Program {
  const env = withEnvironment(process.env, { ...changes, ...PYTHON });
  // The pool ends every process of a worker, so execa needs no signal handlers for that.
  const child = execa(executable!, args, { cwd, env, extendEnv: false, buffer: false, reject: false, cleanup: false });
  const lines: string[] = [];
  let stderr = "";
  let unread = 0;
  let emptyLines = 0;
  /** Set once the program has printed an empty line that was no answer. */
  let hasStrayLines = false;
  /** Resumes `ask`. Racing each question against `ended` instead would keep every one in memory. */
  let wake = () => {};
  child.stdin.on("error", () => {});
  child.stderr.setEncoding("utf8").on("data", (text) => (stderr = (stderr + text).slice(-OUTPUT_KEPT)));
  child.stdout.on("data", (chunk) => {
    unread += chunk.length;
    if (unread > MAX_OUTPUT) child.kill("SIGKILL");
  });
  createInterface({ input: child.stdout }).on("line", (line) => {
    if (unread > MAX_OUTPUT) return;
    if (!line.trim()) emptyLines++;
    else if (lines.length < 2) lines.push(line.trim());
    wake();
  });

  /** How the program ended, or nothing if it succeeded. */
  const ended = new Promise<string | undefined>((done) => {
    const exited = (status?: number | null, signal?: string | null) => {
      if (unread > MAX_OUTPUT) done(`printed more than ${MAX_OUTPUT >> 20} MiB`);
      else done(status === 0 ? undefined : describeExit(status, signal));
    };
    child.on("exit", (status, signal) => setTimeout(exited, DRAIN_MS, status, signal));
    child.then(({ exitCode, signal, code }) => {
      if (exitCode !== undefined || signal) return exited(exitCode, signal);
      done(`cannot be started (${code}). Name a program on the PATH, or an executable file by a path such as ./hash`);
    });
  });
  const failure = (how = "exited without an answer") => new HashproofError(`${quote(executable!)} ${how}.`);
  let exitError: HashproofError | undefined;
  ended.then((how) => {
    exitError = failure(how);
    wake();
  });
  const onlyLine = () => {
    if (lines.length > 1) throw extraLinesError(lines);
    unread = 0;
    return lines.pop() ?? "";
  };

  const until = async (isReady: () => boolean) => {
    while (!isReady()) {
      if (exitError) throw exitError;
      await new Promise<void>((resolve) => (wake = resolve));
    }
  };

  return {
    async ask(line) {
      if (lines.length > 0) throw extraLinesError(lines);
      hasStrayLines ||= emptyLines > 0;
      child.stdin.write(`${line}\n`);
      await until(() => lines.length > 0 || (emptyLines > 0 && !hasStrayLines));
      if (lines.length > 0) return onlyLine();
      // An empty line declines the image, unless it merely came before or after an answer, which would then be paired
      // with the next image. Asking again tells the two apart: a program that declines does so twice.
      child.stdin.write(`${line}\n`);
      await until(() => lines.length > 0 || emptyLines > 1);
      if (lines.length === 0) {
        [emptyLines, unread] = [emptyLines - 2, 0];
        return "";
      }
      await until(() => lines.length > 1);
      lines.pop();
      return onlyLine();
    },
    async result() {
      child.stdin.end();
      const how = await ended;
      if (how || lines.length + emptyLines === 0) throw failure(how);
      return onlyLine();
    },
    async stop() {
      child.kill("SIGKILL");
      await ended;
      return describeOutput("stderr", stderr);
    },
  };
}

/** A line too many would pair every later answer with the wrong image. */
function extraLinesError(lines: string[]): HashproofError {
  const printed = joinMessages(lines.map(asAnswer), ", ");
  const advice = "Send all but the answers to stderr.";
  return new HashproofError(message`it printed more than one line for a file: ${printed}. ${advice}`);
}
