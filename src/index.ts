export { readHistory, recordRun } from "./baseline/history/folder.ts";
export { HashproofError } from "./errors.ts";
export type { Pixels } from "./hashers/own/module.ts";
export type { DecodeMode } from "./image/image.ts";
export { type Imported, type ImportOptions, importNeuralHash } from "./import/index.ts";
export type { ImageInput } from "./measure/image-task.ts";
export { renderJUnit } from "./report/junit.ts";
export { renderMarkdown } from "./report/markdown.ts";
export { renderTerminal } from "./report/terminal.ts";
export { renderTrend } from "./report/trend.ts";
export type { Change, Comparison } from "./results/comparison.ts";
export type { DistinctResult } from "./results/distinct.ts";
export { type BitHash, formatHash, type Hash, similarity } from "./results/hash.ts";
export type { HistoryEntry } from "./results/history.ts";
export type { Acceptable } from "./results/kinds.ts";
export type {
  CaseResult,
  Check,
  Failure,
  FixtureResult,
  HasherResult,
  Outcome,
  Results,
} from "./results/results.ts";
export { readResults } from "./results/stored.ts";
export { compare } from "./run/compare.ts";
export { type HashImagesOptions, type HashOptions, hashImages, type OpenHasher, openHasher } from "./run/hash.ts";
export { type Initialised, type InitOptions, init } from "./run/init/index.ts";
export { type MergeOptions, merge } from "./run/merge.ts";
export { type HtmlOptions, renderHtml } from "./run/report.ts";
export { type RunOptions, run } from "./run/run.ts";
export { describeShard, runShard, type ShardOptions, type ShardReport } from "./run/shard.ts";
export { type TransformOptions, transformImage } from "./run/transform.ts";
export type { HasherType, TransformInput } from "./spec/input.ts";
export { type Problem, SpecError } from "./spec/source.ts";
