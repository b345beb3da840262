// What a change to a GitHub workflow does to the job that runs hashproof. Both sides run in today's job.
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { globSync } from "tinyglobby";
import { parse } from "yaml";
import type { Environment } from "../environment.ts";
import { HashproofError } from "../errors.ts";
import { readText } from "../paths.ts";
import { quote } from "../text.ts";

type Variables = Record<string, unknown> | undefined;

interface Workflow {
  env?: Variables;
  jobs?: Record<string, Record<string, unknown> & { env?: Variables; steps?: Step[] }>;
}

interface Step {
  uses?: string;
  run?: string;
  with?: unknown;
  env?: Variables;
}

interface Job {
  file: string;
  id: string;
  /** As hashproof's step gets them. */
  variables: Record<string, string>;
  /** What decides the software that the step finds. */
  preparation: unknown;
}

export interface WorkflowChange {
  /** Gives the base the values that its own workflow set. */
  env: Environment;
  /** The workflow's file, if it installs other software than the base's did. */
  changedWorkflow?: string;
}

const EXPRESSION = /\$\{\{/;
const SECRET = /\$\{\{\s*(secrets\.|github\.token)/;
/** Steps that install nothing. */
const PLUMBING = /^actions\/(checkout|cache|upload-artifact)\b/;

export function compareWorkflows(baseRoot: string, todayRoot: string): WorkflowChange {
  const [before, after] = [jobsIn(baseRoot), jobsIn(todayRoot)];
  const running = after.filter(({ id }) => id === process.env.GITHUB_JOB);
  const change: WorkflowChange = { env: {} };
  for (const job of running.length > 0 ? running : after) {
    const namesakes = before.filter(({ id }) => id === job.id);
    const isRenamed = ({ id }: Job) => !after.some((each) => each.id === id);
    const old = namesakes.find(({ file }) => file === job.file) ?? namesakes[0] ?? before.find(isRenamed);
    if (!old) continue;
    if (!isDeepStrictEqual(old.preparation, job.preparation)) change.changedWorkflow = job.file;
    for (const name of new Set([old, job].flatMap(({ variables }) => Object.keys(variables)))) {
      const [was, is] = [old.variables[name], job.variables[name]];
      // Outside that job, the variable is as its caller set it for both sides.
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

/** The jobs that run hashproof. A workflow that is not valid runs nothing. */
function jobsIn(root: string): Job[] {
  const files = globSync(".github/workflows/*.{yml,yaml}", { cwd: root, dot: true }).sort();
  return files.flatMap((file) => {
    try {
      const { env, jobs = {} }: Workflow = parse(readText(join(root, file)), { logLevel: "error" });
      return Object.entries(jobs).flatMap(([id, { steps = [], ...job }]): Job[] => {
        const at = steps.findLastIndex(
          ({ uses = "", run = "" }) => /hashproof/i.test(uses) || /hashproof\S* +run\b/.test(run),
        );
        if (at < 0) return [];
        const given = Object.entries({ ...env, ...job.env, ...steps[at]!.env });
        const earlier = steps
          .slice(0, at)
          .filter(({ uses = "" }) => !PLUMBING.test(uses))
          .map((step) => [step.uses?.split("@")[0], step.run, step.with, step.env]);
        const variables = Object.fromEntries(given.map(([name, value]) => [name, String(value ?? "")]));
        return [{ file, id, variables, preparation: [job.container, job.services, job.strategy, earlier] }];
      });
    } catch {
      return [];
    }
  });
}
