import type { HasherView } from "../view.ts";
import { allFailures, hasherNamed, hasPictures, view } from "./data.ts";
import { Menu } from "./parts/menu.tsx";
import { PlaceContext, useNavigation } from "./place.ts";
import { CaseDialog } from "./sections/case.tsx";
import { Changes } from "./sections/changes.tsx";
import { Cost } from "./sections/cost.tsx";
import { Curves } from "./sections/curves.tsx";
import { Databases } from "./sections/databases.tsx";
import { Datasets } from "./sections/datasets.tsx";
import { Distinct } from "./sections/distinct.tsx";
import { Findings } from "./sections/findings.tsx";
import { Grid } from "./sections/grid.tsx";
import { HeatMap } from "./sections/heat-map.tsx";
import { Pairs } from "./sections/pairs.tsx";
import { Trend } from "./sections/trend.tsx";
import { Verdict } from "./sections/verdict.tsx";

const anyHasher = (has: (hasher: HasherView) => unknown) => view.hashers.some(has);
const hasChanges =
  view.comparisons.length + view.differences.length > 0 || allFailures.some(({ kind }) => kind === "loosened");
const hasDistinct = anyHasher(({ distinct }) => distinct);
const hasDatasets = anyHasher(({ datasets }) => datasets.length);
const hasPairs = hasDistinct || anyHasher(({ listed }) => listed.length);
const hasLists = anyHasher(({ databases }) => databases.length);

/** The sections for which this run has data. Those marked `perHasher` show only the selected hasher. */
const SECTIONS = [
  { id: "findings", title: "Findings", Body: Findings, shown: view.findings.length > 0 },
  { id: "datasets", title: "Datasets", Body: Datasets, shown: hasDatasets, perHasher: true },
  { id: "cases", title: "Cases", Body: HeatMap, shown: !hasDatasets || hasDistinct || view.cases.length > 0 },
  { id: "changes", title: "Changes", Body: Changes, shown: hasChanges },
  { id: "grid", title: "Edits", Body: Grid, shown: view.cases.length > 0, perHasher: true },
  { id: "curves", title: "Strength", Body: Curves, shown: anyHasher(({ curves }) => curves.length), perHasher: true },
  { id: "distinct", title: "Threshold", Body: Distinct, shown: hasDistinct, perHasher: true },
  { id: "pairs", title: "Pairs", Body: Pairs, shown: hasPairs, perHasher: true },
  { id: "lists", title: "Lists", Body: Databases, shown: hasLists, perHasher: true },
  { id: "cost", title: "Cost", Body: Cost, shown: view.costs.rows.length > 0 },
  { id: "trend", title: "Trend", Body: Trend, shown: anyHasher(({ trend }) => trend.length), perHasher: true },
].filter(({ shown }) => shown);

const firstAtFault = hasherNamed(view.findings[0]?.failures[0]?.hasher);

export function App() {
  const navigation = useNavigation(SECTIONS.map(({ id }) => id));
  const { place } = navigation;
  const hasher = hasherNamed(place.hasher) ?? firstAtFault ?? view.hashers[0]!;
  const cell = hasher.cells.find((each) => each.case === place.case);
  return (
    <PlaceContext.Provider value={navigation}>
      <Verdict />
      <Menu sections={SECTIONS} hasher={hasher} />
      <main>
        {SECTIONS.map(({ id, title, Body, perHasher }) => (
          <section key={id} id={id} tabIndex={-1} aria-label={title}>
            <h2>
              {title} {perHasher && <code>{hasher.name}</code>}
            </h2>
            <Body hasher={hasher} />
          </section>
        ))}
        {hasPictures && (
          <footer class="hint">
            Pictures are shrunk from the full-size images that were hashed. Each list goes as far as its pictures do. A
            run makes as many as it can afford; <code>hashproof report</code> makes more.
          </footer>
        )}
      </main>
      {cell && <CaseDialog hasher={hasher} cell={cell} />}
    </PlaceContext.Provider>
  );
}
