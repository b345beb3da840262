import { useLayoutEffect, useState } from "preact/hooks";
import type { HasherView, Place } from "../view.ts";
import { hasherNamed, hasPictures, view } from "./data.ts";
import { Go } from "./parts/link.tsx";
import { CaseDialog } from "./sections/case.tsx";
import { Changes } from "./sections/changes.tsx";
import { Curves } from "./sections/curves.tsx";
import { Distinct } from "./sections/distinct.tsx";
import { Grid } from "./sections/grid.tsx";
import { HeatMap } from "./sections/heat-map.tsx";
import { Pairs } from "./sections/pairs.tsx";
import { Trend } from "./sections/trend.tsx";
import { Failures, Verdict } from "./sections/verdict.tsx";

const any = (has: (hasher: HasherView) => unknown) => view.hashers.some(has);
const compared = view.comparisons.length + view.differences.length > 0;

/** Those that this run has something for. From the grid on, they show the chosen hasher. */
const SECTIONS = [
  { id: "failures", title: "Failures", Body: Failures, shown: view.failures.length > 0 },
  { id: "cases", title: "Cases", Body: HeatMap, shown: true },
  { id: "changes", title: "Changes", Body: Changes, shown: compared },
  { id: "grid", title: "Edits", Body: Grid, shown: view.cases.length > 0, perHasher: true },
  { id: "curves", title: "Strength", Body: Curves, shown: any(({ curves }) => curves.length), perHasher: true },
  { id: "distinct", title: "Threshold", Body: Distinct, shown: any(({ distinct }) => distinct), perHasher: true },
  {
    id: "pairs",
    title: "Pairs",
    Body: Pairs,
    shown: any((each) => each.distinct ?? each.listed.length),
    perHasher: true,
  },
  { id: "trend", title: "Trend", Body: Trend, shown: any(({ trend }) => trend.length), perHasher: true },
].filter(({ shown }) => shown);

export function App() {
  const [hasher, setHasher] = useState(hasherNamed(view.failures[0]?.failures[0]?.hasher) ?? view.hashers[0]!);
  const [place, setPlace] = useState<Place>();
  const [go] = useState(() => (to: Place) => {
    if ("section" in to) setHasher((current) => hasherNamed(to.hasher) ?? current);
    setPlace({ ...to });
  });
  useLayoutEffect(() => {
    if (!place || !("section" in place)) return;
    const section = document.getElementById(place.section) ?? document.getElementById("cases")!;
    section.focus({ preventScroll: true });
    section.scrollIntoView();
  }, [place]);

  return (
    <Go.Provider value={go}>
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
      {place && "case" in place && <CaseDialog place={place} onClose={() => setPlace(undefined)} />}
    </Go.Provider>
  );
}
