export { recordRun } from "./baseline/history/record.ts";
export { readHistory } from "./baseline/history/runs.ts";
export { readResults } from "./baseline/results-file.ts";
export { compare } from "./commands/compare.ts";
export { type HashImagesOptions, type HashOptions, hashImages, type OpenHasher, openHasher } from "./commands/hash.ts";
export { type Initialised, type InitOptions, init } from "./commands/init/index.ts";
export { type MergeOptions, merge } from "./commands/merge.ts";
export { type RunOptions, run } from "./commands/run.ts";
export { describeShard, runShard, type ShardOptions, type ShardReport } from "./commands/shard.ts";
export { type TransformOptions, transformImage } from "./commands/transform.ts";
export type { Pixels } from "./hashers/own/module.ts";
export { type Imported, type ImportOptions, importNeuralHash } from "./import/index.ts";
export type { DecodeMode } from "./media/image.ts";
export type { BitHash } from "./metrics/hamming.ts";
export { formatHash, similarity } from "./metrics/hash.ts";
export type { Hash } from "./metrics/index.ts";
export { type HtmlOptions, renderHtml } from "./report/html/index.ts";
export { renderTrendHtml } from "./report/html/trend.ts";
export { renderJUnit } from "./report/junit/index.ts";
export { renderMarkdown } from "./report/markdown/index.ts";
export { renderTerminal } from "./report/terminal/index.ts";
export { renderTrend } from "./report/trend/table.ts";
export type { Acceptable } from "./results/acceptable.ts";
export type { Check, CheckOutcome } from "./results/checks.ts";
export type { Change, Comparison } from "./results/comparison.ts";
export type { DatabaseResult } from "./results/databases.ts";
export type { DatasetComparison, DatasetResult } from "./results/datasets.ts";
export type { DistinctResult } from "./results/distinct.ts";
export type { HistoryEntry } from "./results/history.ts";
export type {
  CaseResult,
  Failure,
  FixtureResult,
  HasherResult,
  LimitResult,
  Outcome,
  Results,
} from "./results/results.ts";
export type { HasherType, TransformInput } from "./spec/input.ts";
export { type Problem, SpecError } from "./spec/source.ts";
export { HashproofError } from "./support/errors.ts";
export type { ImageInput } from "./workers/tasks/image.ts";
