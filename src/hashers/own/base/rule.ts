// When a base's command or module may be run, and with what. What cannot be shown to be the base's own is refused.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { isFile, isFolder, isInside, nameIn, resolvePath } from "../../../paths.ts";
import { quote } from "../../../text.ts";
import { assertOwnFiles, type BaseContext, type BasePlan, BaseRefusal, type BaseRule } from "../../base-rule.ts";
import { expandPattern } from "../../content.ts";
import { hasFolder, type Launch, type LaunchOptions, launchOf } from "./launch.ts";
import { isVersionBump, providePackages } from "./node.ts";
import * as python from "./python.ts";
import { suggestSetup } from "./suggest.ts";

type Context = BaseContext<LaunchOptions>;

/** Files that a program can only see through a build or an install: compiled sources, and their manifests. */
const BUILD_INPUT =
  /\.(c|cc|cpp|cxx|h|hh|hpp|cu|pyx|pxd|f90|rs|go|java|kt|scala|cs|swift|zig|proto|cmake|gemspec|csproj|gradle(\.kts)?)$|(^|\/)(makefile|cmakelists\.txt|meson\.build|go\.(mod|sum)|cargo\.(toml|lock)|pom\.xml|gemfile(\.lock)?|composer\.(json|lock)|cpanfile|renv\.lock|manifest\.toml)$/i;
/** Files that say what the machine has installed. */
const MACHINE_INPUT =
  /(^|\/)(dockerfile[^/]*|[^/]*\.dockerfile|\.tool-versions|\.?mise\.toml|[^/]*\.nix|flake\.lock|brewfile|apt\.txt|\.gitlab-ci\.yml|jenkinsfile)$|^\.(circleci|buildkite|github\/actions)\//i;
const STARTS_PROGRAMS = /child_process|["']execa["']/;
const CALLS_SERVICE =
  /\bfetch\(|["'](node:)?(https?|http2|net|axios|undici|got|node-fetch)["']|\b(import|from) +(requests|httpx|urllib|http\.client|aiohttp|socket|grpc|boto3)\b|\bcurl\b/;

export const ownBaseRule: BaseRule<LaunchOptions> = {
  suggestSetup,

  async beforeSetup(context) {
    const { runtime, words } = launchOf({ ...context.base, options: optionsFor(context) });
    const lines = context.setup!.lines.join("\n");
    const installsShared = /\bpip3?\b/.test(lines) && !/venv|virtualenv|--target|\s-t\s/.test(lines);
    return runtime === "python" && !hasFolder(words[0]!) && installsShared ? python.isolatePip(context, words[0]!) : {};
  },

  async plan(given) {
    const context = { ...given, changed: given.changed.filter((path) => !isVersionBump(given, path)) };
    const options = optionsFor(context);
    const launch = launchOf({ ...context.base, options });
    const built = context.setup !== undefined || context.kind === "folder";
    // An interpreter and lent packages are rightly shared.
    const isShared = (path: string) =>
      (path === launch.words[0] && launch.runtime !== "program") || /(^|\/)node_modules(\/|$)/.test(path);
    assertOwnFiles(
      context,
      context.base.paths.filter((path) => !isShared(path)),
    );

    const usesMachine = launch.runtime === "node" ? STARTS_PROGRAMS.test(launch.text) : launch.runtime !== "builder";
    if (context.changedWorkflow && usesMachine && !built)
      throw new BaseRefusal(`would run with today's software, though ${quote(context.changedWorkflow)} has changed it`);
    const doubts = doubtsOf(context, launch);
    const ownCode = runsOwnCode(context, launch, built);
    if (!(built && ownCode) && nothingReaches(context, launch)) {
      const caveat = "was run once for both sides, since no file that could reach it has changed.";
      return { ...doubts, useToday: true, caveats: [caveat, ...doubts.caveats] };
    }
    if (!ownCode) throw new BaseRefusal("names no program or script of the base, so it would run today's program");

    if (usesMachine) assertSameInstalls(context, launch);
    await providePackages(context, launch.runtime === "node");
    return { ...doubts, options, ...(usesMachine && ownPackagesFirst(context, launch)) };
  },
};

/** Today's setup prepares today's interpreter, such as .venv/bin/python. A base that borrows it must use that too. */
function optionsFor({ base, today, setup }: Context): LaunchOptions {
  const [old, current] = [launchOf(base), launchOf(today)];
  const [, ...args] = old.words;
  const start = current.words.indexOf(args[0]!);
  if (!setup?.borrowed || old.runtime !== "python" || old.inTree || start < 1) return base.options;
  return { ...base.options, command: [...current.words.slice(0, start), ...args] };
}

function runsOwnCode(
  { base, today, kind }: Context,
  { runtime, words, inTree, code }: Launch,
  built: boolean,
): boolean {
  const isOwn = (file: string) => isInside(base.root, file) && existsSync(file);
  if (kind === "folder" || inTree || words.length === 0 || words[0] !== launchOf(today).words[0]) return true;
  if (code.some((path) => isOwn(resolvePath(base.folder, path)))) return true;
  // Python and Node are pointed at the base's packages. Another interpreter finds them only where a setup put them.
  return runtime === "python" || runtime === "builder" || (built && runtime !== "program");
}

/** Whether the change is to documentation, fixtures or tests in the spec, and today's hasher is therefore the base's. */
function nothingReaches(context: Context, { code, words }: Launch): boolean {
  const { base, today, kind, anyChange, changed, changedPreparation, carried } = context;
  // What a build makes follows from its sources. Nothing says so of another file that git does not hold, such as weights.
  const isBuilt = (path: string) => code.includes(path) || path === words[0];
  const namesSomething = (folder: string, path: string) =>
    existsSync(resolvePath(folder, path)) || expandPattern(folder, path).length > 0;
  const lacksData = today.paths.some(
    (path) => !isBuilt(path) && namesSomething(today.folder, path) && !namesSomething(base.folder, path),
  );
  const sameEntry = isDeepStrictEqual(base.options, today.options);
  const differs = changed.length > 0 || changedPreparation || carried.length > 0;
  return kind === "commit" && anyChange && !differs && sameEntry && !lacksData;
}

/** Refuses a change that reaches the hasher through software which was installed or built once, for today's side. */
function assertSameInstalls(context: Context, { runtime, words, inTree }: Launch): void {
  const { base, changed, setup, kind } = context;
  const requirements = python.changedRequirements(context);
  const sharedPython = runtime === "python" && !inTree;
  if (setup) {
    const venv = sharedPython && requirements && python.unusedVenv(context);
    if (!venv) return;
    const interpreter = quote(`${nameIn(base.folder, venv)}/bin/python`);
    throw new BaseRefusal(`would not use the packages that \`setup\` installed. Start its command with ${interpreter}`);
  }
  const refuse = (what: string, file: string) => {
    throw new BaseRefusal(`would run with today's ${what}, though ${quote(file)} has changed`);
  };
  if (kind === "folder") {
    // Whoever builds a folder and names an interpreter by its path has chosen that interpreter's packages.
    const sameInterpreter = words[0] === launchOf(context.today).words[0];
    if (sharedPython && requirements && sameInterpreter) refuse("packages", requirements);
    return;
  }
  // A program that only a build makes is missing, and is refused by name.
  if (inTree && !isFile(resolvePath(base.folder, words[0]!))) return;
  if (requirements) refuse("packages", requirements);
  const isTaskEdit = (path: string) => runtime === "python" && python.changesOnlyTasks(context, path);
  const other = changed.find((path) => (BUILD_INPUT.test(path) && !isTaskEdit(path)) || MACHINE_INPUT.test(path));
  if (other) refuse(BUILD_INPUT.test(other) ? "build" : "software", other);
  const submodule = changed.find((path) => isFolder(join(base.root, path)));
  if (submodule) refuse("submodule", submodule);
  if (runtime === "python" && words.some((word) => /^-[a-z]*[IE]/.test(word)) && changed.length > 0)
    refuse("installed packages, as it ignores PYTHONPATH", changed[0]!);
}

/** Each side imports the repository's Python packages from its own tree, whichever copy of them is installed. */
function ownPackagesFirst(context: Context, { runtime, inTree, text }: Launch): BasePlan {
  const { base, today, changed, setup, kind, carried, variables } = context;
  const built = setup !== undefined || kind === "folder";
  // A build knows best where its packages are, unless it leaves them to a shared interpreter.
  if (built && (runtime !== "python" || inTree)) return {};
  const lacking = carried.length > 0 && python.packageOnlyInToday(context, text);
  if (lacking) throw new BaseRefusal(`imports ${quote(lacking)}, which the base does not have`);
  const first = [...python.isolatedPackages(context), ...python.importRoots(base.root, changed)];
  return {
    env: python.pythonPath(first, variables.PYTHONPATH),
    // Today's installed copy may be older than today's source.
    ...(!setup && { todayEnv: python.pythonPath(python.importRoots(today.root, changed), process.env.PYTHONPATH) }),
  };
}

/** What the two sides share whatever is built: the job's other steps, and any service. */
function doubtsOf({ base, today, changed, changedWorkflow }: Context, { text, words }: Launch) {
  const service = CALLS_SERVICE.test(`${text} ${words.join(" ")}`);
  const caveats = [
    ...(changedWorkflow
      ? [`ran in today's job on both sides, so the change to ${quote(changedWorkflow)} was not tested.`]
      : []),
    ...(service && changed.length > 0
      ? ["seems to call a service. Both sides called the same one, so a change to it was not tested."]
      : []),
  ];
  if (base.version === undefined || today.version === undefined || base.version === today.version) return { caveats };
  const inside = today.paths.filter((path) => isInside(today.root, resolvePath(today.folder, path)));
  const named = new Set(inside.flatMap((path) => expandPattern(today.folder, path)));
  const explained =
    !isDeepStrictEqual(base.options, today.options) ||
    changed.some((path) => named.has(nameIn(today.folder, join(today.root, path))));
  const ifSameHashes =
    `went from version ${quote(base.version)} to ${quote(today.version)}, yet both sides gave the same hashes. ` +
    "Whatever changed, such as a service, is outside the repository, where the base has today's too. " +
    "If it is code in the repository, list it in `depends-on`; if no hash is meant to change, keep the `version`";
  return { caveats, ...((service || !explained) && { ifSameHashes }) };
}
