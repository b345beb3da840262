import { useLayoutEffect, useState } from "preact/hooks";
import type { HasherView, LinkTarget } from "../view.ts";
import { hasherNamed, hasPictures, view } from "./data.ts";
import { Navigate } from "./parts/link.tsx";
import { CaseDialog } from "./sections/case.tsx";
import { Changes } from "./sections/changes.tsx";
import { Curves } from "./sections/curves.tsx";
import { Distinct } from "./sections/distinct.tsx";
import { Grid } from "./sections/grid.tsx";
import { HeatMap } from "./sections/heat-map.tsx";
import { Pairs } from "./sections/pairs.tsx";
import { Trend } from "./sections/trend.tsx";
import { Failures, Verdict } from "./sections/verdict.tsx";

const anyHasher = (has: (hasher: HasherView) => unknown) => view.hashers.some(has);
const hasChanges = view.comparisons.length + view.differences.length > 0;
const hasDistinct = anyHasher(({ distinct }) => distinct);
const hasPairs = hasDistinct || anyHasher(({ listed }) => listed.length);

/** The sections for which this run has data. Those marked `perHasher` show only the selected hasher. */
const SECTIONS = [
  { id: "failures", title: "Failures", Body: Failures, shown: view.failures.length > 0 },
  { id: "cases", title: "Cases", Body: HeatMap, shown: true },
  { id: "changes", title: "Changes", Body: Changes, shown: hasChanges },
  { id: "grid", title: "Edits", Body: Grid, shown: view.cases.length > 0, perHasher: true },
  { id: "curves", title: "Strength", Body: Curves, shown: anyHasher(({ curves }) => curves.length), perHasher: true },
  { id: "distinct", title: "Threshold", Body: Distinct, shown: hasDistinct, perHasher: true },
  { id: "pairs", title: "Pairs", Body: Pairs, shown: hasPairs, perHasher: true },
  { id: "trend", title: "Trend", Body: Trend, shown: anyHasher(({ trend }) => trend.length), perHasher: true },
].filter(({ shown }) => shown);

export function App() {
  const [hasher, setHasher] = useState(hasherNamed(view.failures[0]?.failures[0]?.hasher) ?? view.hashers[0]!);
  const [target, setTarget] = useState<LinkTarget>();
  const [navigate] = useState(() => (to: LinkTarget) => {
    if ("section" in to) setHasher((current) => hasherNamed(to.hasher) ?? current);
    setTarget({ ...to });
  });
  useLayoutEffect(() => {
    if (!target || !("section" in target)) return;
    const section = document.getElementById(target.section) ?? document.getElementById("cases")!;
    section.focus({ preventScroll: true });
    section.scrollIntoView();
  }, [target]);

  return (
    <Navigate.Provider value={navigate}>
      <Verdict />
      <nav aria-label="Sections">
        <ul>
          {SECTIONS.map(({ id, title }) => (
            <li key={id}>
              <a href={`#${id}`}>{title}</a>
            </li>
          ))}
        </ul>
        {view.hashers.length > 1 && (
          <label>
            <span class="wide">Hasher </span>
            <select
              aria-label="Hasher"
              value={view.hashers.indexOf(hasher)}
              onChange={(event) => setHasher(view.hashers[event.currentTarget.selectedIndex]!)}
            >
              {view.hashers.map(({ name }, index) => (
                <option key={name} value={index}>
                  {name}
                </option>
              ))}
            </select>
          </label>
        )}
      </nav>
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
            Pictures are shrunk from the full-size images that were hashed. A run makes as many as it can afford;{" "}
            <code>hashproof report</code> makes more.
          </footer>
        )}
      </main>
      {target && "case" in target && <CaseDialog target={target} onClose={() => setTarget(undefined)} />}
    </Navigate.Provider>
  );
}
