interface Entry {
  version: string;
  dependencies?: Record<string, string>;
  optionalDependencies?: Record<string, string>;
  dev?: boolean;
  devOptional?: boolean;
  peer?: boolean;
}

/** The part of our own lockfile that one package needs, so that users get the very files that were tested. */
export function nativeLockfile({ packages }: { packages: Record<string, Entry> }, name: string): object {
  const kept = new Map<string, Entry>();
  const keep = (from: string, needed: string): void => {
    const path = `${from && `${from}/`}node_modules/${needed}`;
    if (!packages[path]) {
      if (!from) throw new Error(`package-lock.json lacks ${needed}, which ${name} needs.`);
      keep(from.slice(0, Math.max(0, from.lastIndexOf("/node_modules/"))), needed);
    } else if (!kept.has(path)) {
      const { dev, devOptional, peer, ...entry } = packages[path];
      kept.set(path, entry);
      for (const next of Object.keys({ ...entry.dependencies, ...entry.optionalDependencies })) keep(path, next);
    }
  };
  keep("", name);
  const root = { name: "hashproof-native", dependencies: { [name]: packages[`node_modules/${name}`]!.version } };
  return { name: root.name, lockfileVersion: 3, requires: true, packages: { "": root, ...Object.fromEntries(kept) } };
}
