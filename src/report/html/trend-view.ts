import type { HistoryFigures } from "../../results/history.ts";

export interface TrendPoint extends HistoryFigures {
  label: string;
  date: string;
  status: "pass" | "fail";
}
