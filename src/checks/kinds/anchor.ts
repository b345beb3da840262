import type { CheckInput, Figures, Finding, ListedCheck } from "../define.ts";

export const anchorChecks = (_figures: Figures): ListedCheck[] => [];

export const anchorFailures = (_input: CheckInput): Finding[] => [];
