// The npm packages of a base.
import { cpSync, existsSync, mkdirSync, realpathSync, symlinkSync } from "node:fs";
import { basename, dirname, join, posix, relative, sep } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { globSync } from "tinyglobby";
import { foldersUpTo, isInside, readText } from "../../../support/paths.ts";
import { quote } from "../../../support/text.ts";
import { type BaseContext, BaseRefusal } from "../../base-rule.ts";

/** The install command for each lockfile. */
const INSTALLS: Record<string, string> = {
  "package-lock.json": "npm ci",
  "npm-shrinkwrap.json": "npm ci",
  "pnpm-lock.yaml": "pnpm install --frozen-lockfile",
  "yarn.lock": "yarn install --frozen-lockfile",
  "bun.lock": "bun install --frozen-lockfile",
  "bun.lockb": "bun install --frozen-lockfile",
};
const NPM_JSON = /^(package|package-lock|npm-shrinkwrap)\.json$/;
const OTHER_INSTALL_INPUT = /(^|\/)(\.npmrc|\.yarnrc(\.yml)?|pnpm-workspace\.yaml|patches\/.*|.*\.tgz)$/;
const INSTALL_FIELD = /ependencies$|^(overrides|resolutions|pnpm|workspaces|packageManager)$/;

type Roots = Pick<BaseContext<unknown>, "base" | "today">;

// biome-ignore lint/suspicious/noExplicitAny: a manifest is the user's JSON, of which only a few fields are read.
type Manifest = Record<string, any>;

/** Drops the project's own version. A file that is absent or not JSON reads as empty: npm would not take it either. */
export function readManifest(file: string): Manifest {
  try {
    const { version: _, ...manifest } = JSON.parse(readText(file));
    delete manifest.packages?.[""]?.version;
    return manifest;
  } catch {
    return {};
  }
}

/** Today's folder of the same name as one of the base's. */
const inTodaysTree = ({ base, today }: Roots, folder: string) => join(today.root, relative(base.root, folder));

const bothSides = ({ base, today }: Roots, path: string) =>
  [base, today].map(({ root }) => readManifest(join(root, path))) as [Manifest, Manifest];

/** Whether a changed file differs only in the version that `npm version` sets. */
export function isVersionBump(roots: Roots, path: string): boolean {
  if (!NPM_JSON.test(basename(path))) return false;
  const [before, after] = bothSides(roots, path);
  return Object.keys(before).length > 0 && JSON.stringify(before) === JSON.stringify(after);
}

function changesInstall(roots: Roots, path: string): boolean {
  if (basename(path) !== "package.json")
    return Object.hasOwn(INSTALLS, basename(path)) ? !isVersionBump(roots, path) : OTHER_INSTALL_INPUT.test(path);
  const [before, after] = bothSides(roots, path).map(({ scripts, ...manifest }) => [
    Object.fromEntries(Object.entries(manifest).filter(([field]) => INSTALL_FIELD.test(field))),
    ["preinstall", "install", "postinstall"].map((name) => scripts?.[name]),
  ]);
  return !isDeepStrictEqual(before, after);
}

const lockfileIn = (folder: string) => Object.keys(INSTALLS).find((name) => existsSync(join(folder, name)));

export const installLineFor = (folder: string) => INSTALLS[lockfileIn(folder) ?? ""] ?? "npm install";

/** Where a package's dependencies are installed from: its own folder, or the root of its workspace. */
export function installFolderOf(root: string, folder: string): string {
  const isWorkspace = (each: string) =>
    existsSync(join(each, "pnpm-workspace.yaml")) || "workspaces" in readManifest(join(each, "package.json"));
  return lockfileIn(folder) ? folder : (foldersUpTo(root, folder).find(isWorkspace) ?? folder);
}

/** Gives the base the packages that it asks for: today's if it asks for the same, and else an install of its own. */
export async function providePackages(context: BaseContext<unknown>, runsNode: boolean): Promise<void> {
  const { base, today, kind } = context;
  const todays = (folder: string) => inTodaysTree(context, folder);
  const isInstalledToday = (folder: string) => existsSync(join(todays(folder), "node_modules"));
  const packages = globSync("**/package.json", { cwd: base.root, ignore: "**/node_modules/**", dot: true })
    .map((file) => join(base.root, dirname(file)))
    .filter((folder) => isInstalledToday(folder) || (runsNode && isInside(folder, base.folder)));

  for (const project of new Set(packages.map((folder) => installFolderOf(base.root, folder)))) {
    const members = packages.filter((folder) => installFolderOf(base.root, folder) === project);
    const change = installChangeIn(context, project, members);
    const modules = join(project, "node_modules");
    if (change) assertInstalledAsLocked(todays(project), "today's");
    if (existsSync(modules) && isInside(base.root, realpathSync.native(modules))) {
      if (change) assertInstalledAsLocked(project, "the base's");
    } else if (kind === "folder" || existsSync(modules)) {
      // Node then finds the packages of a parent folder or of the link, which are today's.
      const linked = members.flatMap((folder) => installedIn(todays(folder), today.root)).some(({ own }) => own);
      if (isInstalledToday(project) && (change || linked)) {
        const cause = change ? `though ${quote(change)} has changed` : "which link to today's own code";
        throw new BaseRefusal(`has no node_modules of its own in the base, and would use today's packages, ${cause}`);
      }
    } else if (change) {
      await context.run([installLineFor(project)], project);
    } else {
      for (const folder of members) linkTodaysPackages(context, todays(folder), folder);
    }
  }
}

/** A changed file that changes what an install in `project` gives. */
function installChangeIn(context: BaseContext<unknown>, project: string, members: string[]): string | undefined {
  const { base, today, changed } = context;
  // Some package managers copy a folder that `file:` names, where npm links it.
  const copied = members.flatMap((folder) => {
    const { dependencies, devDependencies } = readManifest(join(folder, "package.json"));
    const ranges = Object.entries({ ...dependencies, ...devDependencies });
    const local = ranges.filter(([, range]) => /^file:/.test(String(range)));
    if (local.length === 0) return [];
    const linked = installedIn(inTodaysTree(context, folder), today.root).filter(({ own }) => own);
    return local
      .filter(([name]) => !linked.some((each) => each.name === name))
      .map(([, range]) => join(folder, String(range).slice("file:".length)));
  });
  return changed.find((path) => {
    const file = join(base.root, path);
    return (isInside(project, file) && changesInstall(context, path)) || copied.some((each) => isInside(each, file));
  });
}

/** An install that is older than its lockfile would hide the very change that is under test. */
function assertInstalledAsLocked(project: string, whose: string): void {
  const locked = Object.entries<Manifest>(readManifest(join(project, "package-lock.json")).packages ?? {});
  for (const [path, { version }] of locked.filter(([path]) => path.startsWith("node_modules/"))) {
    const manifest = join(project, path, "package.json");
    const installed = version && existsSync(manifest) ? JSON.parse(readText(manifest)).version : version;
    if (installed !== version) {
      const found = `${quote(path)} at version ${installed}, but ${whose} lockfile asks for ${version}`;
      throw new BaseRefusal(`would find ${found}. Run \`npm ci\` there`);
    }
  }
}

/** `own` is set for a link to a package of the repository itself. */
function installedIn(folder: string, root: string): { name: string; place: string; own: boolean }[] {
  const modules = join(folder, "node_modules");
  return globSync(["*/package.json", "@*/*/package.json"], { cwd: modules, deep: 3 }).map((manifest) => {
    const place = realpathSync.native(join(modules, dirname(manifest)));
    const own = isInside(root, place) && !relative(root, place).split(sep).includes("node_modules");
    return { name: posix.dirname(manifest), place, own };
  });
}

/** Links today's packages into a folder of the base. The repository's own packages come from the base. */
function linkTodaysPackages({ base, today }: Roots, from: string, to: string): void {
  if (existsSync(join(to, "node_modules"))) return;
  for (const { name, place, own } of installedIn(from, today.root)) {
    const link = join(to, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(own ? join(base.root, relative(today.root, place)) : place, link, "junction");
  }
  const programs = join("node_modules", ".bin");
  if (existsSync(join(from, programs)))
    cpSync(join(from, programs), join(to, programs), { recursive: true, verbatimSymlinks: true });
}
