// What report.html holds, as data: the contract between Node and the page. Its size follows the cases, not the
// fixtures.
import type { CheckOutcome } from "../../results/checks.ts";
import type { Change } from "../../results/comparison.ts";
import type { DistinctResult } from "../../results/distinct.ts";
import type { Histogram } from "../../results/histogram.ts";
import type { HistoryFigures } from "../../results/history.ts";
import type { CurveResult, Failure, Outcome } from "../../results/results.ts";
import type { Message } from "../../support/message.ts";

/** An image by its path: the original, or its edit under a case. */
export interface Shot {
  path: string;
  case?: string;
}

export const shotKey = (shot: Shot) => JSON.stringify([shot.path, shot.case]);

/** Pictures to be seen together: a fixture and its edit, two different images, or one alone. */
export interface Exhibit {
  shots: Shot[];
  similarity?: number;
  /** The similarity on the other side of a comparison. */
  before?: number;
  /** Whether they are meant not to match. */
  apart?: boolean;
}

export interface Picture {
  /** A JPEG, in base64. */
  data: string;
  width: number;
  height: number;
  preview?: boolean;
}

/** One hasher under one case. */
export interface Cell {
  case: string;
  outcome: CheckOutcome;
  limits: string;
  mean: number;
  min: number;
  matchRate: number;
  /** From the baseline, or else from the hasher that this one is judged against. */
  changes: (Pick<Change, "figure" | "before" | "after" | "verdict"> & { text: Message; word: string })[];
  /** Whether the spec forbids these copies to match. */
  mustDiffer: boolean;
  /** Whether the worst fixtures are the most similar. */
  tooClose: boolean;
  worst: Exhibit[];
  /** In the order of `View.gridFixtures`. */
  grid: { similarity: number; hex?: string }[];
}

export interface Checked {
  outcome: CheckOutcome;
  text: string;
}

export interface DistinctView extends Checked {
  falseMatches: number;
  sentences: Message[];
  figures: [label: string, value: string][];
  advised?: number;
  histograms: Record<keyof DistinctResult["histograms"], Histogram>;
  closest: Exhibit[];
  /** An edit, and the other image that it is nearest to. */
  misidentified: Exhibit[];
}

export interface TrendPoint extends HistoryFigures {
  label: string;
  date: string;
  status: "pass" | "fail";
}

export interface HasherView {
  name: string;
  version?: string;
  description: string;
  threshold: number;
  /** Absent for an embedding. */
  bits?: number;
  /** In the order of `View.gridFixtures`; empty where hashes are not shown. */
  originals: string[];
  cells: Cell[];
  curves: (CurveResult & { text: string })[];
  distinct?: DistinctView;
  listed: (Exhibit & Checked & { check: string })[];
  trend: TrendPoint[];
}

/** Where on the page something is to be seen: a hasher's case, or a section. */
export type Place = { hasher: string; case: string } | { hasher?: string; section: "distinct" | "pairs" | "changes" };

export interface FailureView extends Omit<Failure, "examples" | "message"> {
  message: Message;
  place: Place;
  evidence: Exhibit[];
}

export interface ComparisonView {
  hasher: string;
  text: Message;
  movements: { id?: string; figure: string; text: string; verdict: Change["verdict"]; word: string }[];
}

export interface View {
  verdict: { outcome: Outcome; headline: string; scope: Message };
  failures: { title: string; advice?: Message; failures: FailureView[] }[];
  notices: Message[];
  /** What came and went since the baseline. */
  differences: Message[];
  comparisons: ComparisonView[];
  cases: { id: string; test?: string }[];
  gridFixtures: string[];
  hashers: HasherView[];
}

export interface Pictures {
  /** By `shotKey`, the most needed first. */
  byShot: Record<string, Picture>;
  /** Why some or all are missing. */
  notes: Message[];
}
