// Compares the job that runs hashproof in the base's GitHub workflows and in today's. Both sides run in today's job.
import { join, posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { globSync } from "tinyglobby";
import { parse } from "yaml";
import type { Environment } from "../support/environment.ts";
import { HashproofError } from "../support/errors.ts";
import { readText } from "../support/paths.ts";
import { quote } from "../support/text.ts";

type Variables = Record<string, unknown> | undefined;

interface Workflow {
  env?: Variables;
  jobs?: Record<string, Record<string, unknown> & { env?: Variables; steps?: Step[] }>;
}

interface Step {
  uses?: string;
  run?: string;
  with?: Variables;
  env?: Variables;
}

interface Job {
  file: string;
  id: string;
  /** The environment variables of the step that runs hashproof. */
  variables: Record<string, string>;
  /** The job's settings and earlier steps, which decide what software is installed when hashproof runs. */
  preparation: unknown;
  /** The words of the earlier steps' shell lines. */
  words: string[];
}

export interface WorkflowChange {
  /** The changes that give the base the environment variables that its own workflow set. */
  env: Environment;
  /** The path of the workflow, or of a script that it runs, if it may install other software than the base's did. */
  changedWorkflow?: string;
}

const EXPRESSION = /\$\{\{/;
const SECRET = /\$\{\{\s*(secrets\.|github\.token)/;
const NON_INSTALLING_ACTION = /^actions\/(checkout|cache|upload-artifact)\b/;
const TEST_COMMAND =
  /^((npm|pnpm|yarn) (run )?(test|lint)|(go|cargo) (test|vet|clippy|fmt)|(python3? -m )?(pytest|flake8|ruff|mypy|black))\b[^\n;&|]*\s*$/;
const INSTALL_SCRIPT = /\.(sh|bash|ps1)$|(install|bootstrap|deps|fetch|download)[^/]*$/i;

const installsNothing = ({ uses = "", run = "", with: inputs }: Step) =>
  (NON_INSTALLING_ACTION.test(uses) && !inputs?.repository) || TEST_COMMAND.test(run);

const runsHashproof = ({ uses = "", run = "" }: Step) => /hashproof/i.test(uses) || /hashproof\S* +run\b/.test(run);

/** `changed` are the files that differ between the two trees. */
export function compareWorkflows(baseRoot: string, todayRoot: string, changed: string[]): WorkflowChange {
  const [before, after] = [jobsIn(baseRoot), jobsIn(todayRoot)];
  const running = after.filter(({ id }) => id === process.env.GITHUB_JOB);
  const change: WorkflowChange = { env: {} };
  for (const job of running.length > 0 ? running : after) {
    const sameId = before.filter(({ id }) => id === job.id);
    const isRenamed = ({ id }: Job) => !after.some((each) => each.id === id);
    const old = sameId.find(({ file }) => file === job.file) ?? sameId[0] ?? before.find(isRenamed);
    if (!old) continue;
    if (!isDeepStrictEqual(old.preparation, job.preparation)) change.changedWorkflow = job.file;
    change.changedWorkflow ??= changed.find((path) => INSTALL_SCRIPT.test(path) && job.words.includes(path));
    for (const name of new Set([old, job].flatMap(({ variables }) => Object.keys(variables)))) {
      const [was, is] = [old.variables[name], job.variables[name]];
      // Outside the job, the caller's value is meant for both sides, unless it is the value that today's workflow sets.
      const applies = running.length > 0 || (is !== undefined && process.env[name] === is);
      if (was === is || !applies || [was, is].some((value) => SECRET.test(value ?? ""))) continue;
      if (EXPRESSION.test(was ?? "")) {
        throw new HashproofError(
          `its workflow set the variable ${quote(name)} to ${quote(was!)}, which only GitHub can evaluate, and today's sets another value.`,
        );
      }
      change.env[name] = was ?? null;
    }
  }
  return change;
}

/** Whether this process is running in the job `id` of the workflow `file`. */
function isRunning(file: string, id: string): boolean {
  const { GITHUB_JOB, GITHUB_WORKFLOW_REF = `/${file}@` } = process.env;
  return id === GITHUB_JOB && GITHUB_WORKFLOW_REF.includes(`/${file}@`);
}

/** The jobs that run hashproof. An invalid workflow is skipped, since GitHub does not run it. */
function jobsIn(root: string): Job[] {
  const files = globSync(".github/workflows/*.{yml,yaml}", { cwd: root, dot: true }).sort();
  return files.flatMap((file) => {
    try {
      const { env, jobs = {} }: Workflow = parse(readText(join(root, file)), { logLevel: "error" });
      return Object.entries(jobs).flatMap(([id, { steps = [], ...job }]): Job[] => {
        const named = steps.findLastIndex(runsHashproof);
        if (named < 0 && !isRunning(file, id)) return [];
        // A job may start hashproof through a script of the user's, from any of its steps.
        const [earlier, own] = named < 0 ? [steps, steps] : [steps.slice(0, named), [steps[named]!]];
        const given = Object.entries<unknown>(Object.assign({}, env, job.env, ...own.map((step) => step.env)));
        const variables = Object.fromEntries(given.map(([name, value]) => [name, String(value ?? "")]));
        const installing = earlier.filter((step) => !installsNothing(step));
        const preparation = [
          [job["runs-on"], job.container, job.services, job.strategy],
          installing.map((step) => [step.uses?.split("@")[0], step.run, step.with, step.env]),
        ];
        const words = installing.flatMap(({ run = "" }) => run.split(/[\s"';&|]+/));
        return [{ file, id, variables, preparation, words: words.map((word) => posix.normalize(word)) }];
      });
    } catch {
      return [];
    }
  });
}
