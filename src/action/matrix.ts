/** The input `key` in words. By default it is the job's matrix as JSON, of which the shard's own entry is left out. */
export function variantOf(key: string, shard?: { index: number; total: number }): string {
  let matrix: unknown;
  try {
    matrix = JSON.parse(key);
  } catch {
    return key;
  }
  if (typeof matrix !== "object") return key;
  const entries = Object.entries(matrix ?? {}).sort(([a], [b]) => (a < b ? -1 : 1));
  const own =
    shard &&
    (entries.find(([name]) => /^shard$/i.test(name)) ??
      entries.find(([, value]) => [`${shard.index}`, `${shard.index}/${shard.total}`].includes(String(value))));
  return entries
    .filter((entry) => entry !== own)
    .map(([name, value]) => `${name}: ${typeof value === "string" ? value : JSON.stringify(value)}`)
    .join(", ");
}
