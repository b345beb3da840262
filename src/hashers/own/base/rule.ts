// When a base's command or module may be run, and with what. What cannot be shown to be the base's own is refused.

import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { negate } from "es-toolkit";
import type { Environment } from "../../../support/environment.ts";
import { asName, message } from "../../../support/message.ts";
import { isInside, nameIn, resolvePath } from "../../../support/paths.ts";
import { quote } from "../../../support/text.ts";
import { assertOwnFiles, type BaseContext, BaseRefusal, type BaseRule } from "../../base-rule.ts";
import { expandPattern } from "../../content.ts";
import { assertSameInstalls, BUILD_INPUT } from "./installs.ts";
import { hasFolder, type Launch, type LaunchOptions, launchOf } from "./launch.ts";
import { isVersionBump, providePackages } from "./node.ts";
import { isolateInstalls, pythonVariables } from "./python-environment.ts";
import { suggestSetup } from "./suggest.ts";

type Context = BaseContext<LaunchOptions>;

const STARTS_PROGRAMS = /child_process|["']execa["']/;
const CALLS_SERVICE =
  /\bfetch\(|["'](node:)?(https?|http2|net|axios|undici|got|node-fetch)["']|\b(import|from) +(requests|httpx|urllib|http\.client|aiohttp|socket|grpc|boto3)\b|\bcurl\b/;

export const ownBaseRule: BaseRule<LaunchOptions> = {
  suggestSetup,

  async beforeSetup(context) {
    const launch = launchOf({ ...context.base, options: optionsFor(context) });
    const runsPip = context.setup!.lines.some((line) => /(^|[\s;&|])pip3?\s/.test(line));
    const python = launch.sharedPython ?? (runsPip && launch.runtime === "interpreter" ? "python3" : undefined);
    // A new PATH cannot replace an interpreter that is named by its path, and Python 2 has no venv module.
    const isolates = python && context.setup!.lines.length > 0 && !hasFolder(python) && !/^python2/.test(python);
    return { ...ownBuildFolder(context, launch), ...(isolates && (await isolateInstalls(context, python))) };
  },

  async plan(given) {
    const context = { ...given, changed: given.changed.filter((path) => !isVersionBump(given, path)) };
    const options = optionsFor(context);
    const launch = launchOf({ ...context.base, options });
    const built = context.setup !== undefined || context.kind === "folder";
    // Both sides may share an interpreter, and the npm packages that are linked into the base.
    const isShared = (path: string) =>
      (path === launch.words[0] && launch.runtime !== "program") || /(^|\/)node_modules(\/|$)/.test(path);
    assertOwnFiles(context, context.base.paths.filter(negate(isShared)));

    const usesMachine =
      launch.runtime === "node"
        ? STARTS_PROGRAMS.test(launch.text) || runsNpmScript(launch)
        : launch.runtime !== "builder";
    if (context.changedWorkflow && usesMachine && !built)
      throw new BaseRefusal(`would run with today's software, though ${quote(context.changedWorkflow)} has changed it`);
    const risks = sharedRisksOf(context, launch);
    const ownCode = runsOwnCode(context, launch, built);
    if (!(built && ownCode) && isUnaffected(context, launch)) {
      const caveat = ["was run once for both sides, since no file that could reach it has changed."];
      return { ...risks, useToday: true, caveats: [caveat, ...risks.caveats] };
    }
    if (!ownCode) throw new BaseRefusal("names no program or script of the base, so it would run today's program");

    if (usesMachine) assertSameInstalls(context, launch);
    await providePackages(context, launch.runtime === "node");
    const { env, todayEnv } = pythonVariables(context, launch, usesMachine);
    return { ...risks, options, env: { ...ownBuildFolder(context, launch), ...env }, todayEnv };
  },
};

const runsNpmScript = ({ runtime, words }: Launch) => runtime === "node" && words.includes("run");

/** Cargo may be set to build every project into one folder, where the two sides' programs would replace each other. */
function ownBuildFolder({ scratch }: Context, { runtime, words }: Launch): Environment {
  return runtime === "builder" && /cargo/.test(words[0]!) ? { CARGO_TARGET_DIR: join(scratch, "target") } : {};
}

/**
 * Today's setup makes what today's command starts, such as .venv/bin/python or ./hash. A base that uses today's setup
 * must start that too, and not what its own command finds on the PATH. It keeps its own arguments.
 */
function optionsFor({ base, today, setup }: Context): LaunchOptions {
  const [old, current] = [launchOf(base), launchOf(today)];
  if (!setup?.borrowed || (old.inTree && !old.sharedPython)) return base.options;
  // The first word that is not an interpreter's name.
  const from = old.runtime === "program" ? 0 : 1;
  const at = current.words.findIndex((word) => basename(word) === basename(old.words[from] ?? ""));
  return at < from
    ? base.options
    : { ...base.options, command: [...current.words.slice(0, at + 1), ...old.words.slice(from + 1)] };
}

function runsOwnCode({ base, today, kind, changed }: Context, launch: Launch, built: boolean): boolean {
  const { runtime, words, inTree, code } = launch;
  const isOwn = (path: string) =>
    isInside(base.root, resolvePath(base.folder, path)) && existsSync(resolvePath(base.folder, path));
  if (inTree || words.length === 0 || code.some(isOwn)) return true;
  // Python and Node are pointed at the base's packages. Another interpreter finds them only where a build put them.
  if (runtime === "python" || runtime === "builder" || runsNpmScript(launch) || (built && runtime !== "program"))
    return true;
  // A program from outside the tree may be a build of today's code, unless today's side now runs another program.
  const current = launchOf(today);
  const isReplaced =
    current.inTree || current.code.length > 0
      ? !current.words.some((word) => basename(word) === basename(words[0]!))
      : current.words[0] !== words[0];
  // Two folders may differ in nothing but the files that they give to one program.
  const hasOwnInput = kind === "folder" && base.paths.some(isOwn);
  return (isReplaced || hasOwnInput) && !changed.some((path) => BUILD_INPUT.test(path));
}

/** Whether the change is to documentation, fixtures or tests in the spec, and today's hasher is therefore the base's. */
function isUnaffected(context: Context, { code, words }: Launch): boolean {
  const { base, today, kind, anyChange, changed, changedPreparation, copied } = context;
  // A built program is unchanged if its sources are. Any other file outside git, such as weights, may have changed.
  const isBuilt = (path: string) => code.includes(path) || path === words[0];
  const namesSomething = (folder: string, path: string) =>
    existsSync(resolvePath(folder, path)) || expandPattern(folder, path).length > 0;
  const lacksData = today.paths.some(
    (path) => !isBuilt(path) && namesSomething(today.folder, path) && !namesSomething(base.folder, path),
  );
  const sameEntry = isDeepStrictEqual(base.options, today.options);
  const differs = changed.length > 0 || changedPreparation || copied.length > 0;
  return kind === "commit" && anyChange && !differs && sameEntry && !lacksData;
}

/** What the comparison cannot test, because both sides share it: the job's other steps, and any service. */
function sharedRisksOf(
  { base, today, changed, changedWorkflow, changedPreparation }: Context,
  { text, words }: Launch,
) {
  const service = CALLS_SERVICE.test(`${text} ${words.join(" ")}`);
  const caveats = [
    ...(changedWorkflow
      ? [message`ran in today's job on both sides, so the change to ${asName(changedWorkflow)} was not tested.`]
      : []),
    ...(service && changed.length > 0
      ? [["seems to call a service. Both sides called the same one, so a change to it was not tested."]]
      : []),
  ];
  if (base.version === undefined || today.version === undefined || base.version === today.version) return { caveats };
  const inside = today.paths.filter((path) => isInside(today.root, resolvePath(today.folder, path)));
  const named = new Set(inside.flatMap((path) => expandPattern(today.folder, path)));
  const explained =
    changedPreparation ||
    !isDeepStrictEqual(base.options, today.options) ||
    changed.some((path) => named.has(nameIn(today.folder, join(today.root, path))));
  const ifSameHashes =
    `went from version ${quote(base.version)} to ${quote(today.version)}, yet both sides gave the same hashes. ` +
    "Whatever changed, such as a service, is outside the repository, where the base has today's too. " +
    "If it is code in the repository, list it in `depends-on`; if no hash is meant to change, keep the `version`";
  return { caveats, ...((service || !explained) && { ifSameHashes }) };
}
