import { type Shot, type View } from "./view.ts";
/** The grid's fixtures whose every edit is pictured, whatever the budget. */
export declare function featuredAmong<Fixture>(grid: Fixture[], cases: number): Fixture[];
/**
 * The most needed first. The featured fixtures and one exhibit for each kind of failure are always chosen; other groups
 * are chosen whole while the budget lasts. `costOf` gives nothing for a shot that cannot be had.
 */
export declare function chooseShots(view: View, costOf: (shot: Shot) => number | undefined, budget: number): Shot[];
