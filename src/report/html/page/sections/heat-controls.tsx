// What chooses the heat map's figure, its rows and their order.
import type { Place } from "../../address.ts";
import { view } from "../data.ts";
import { usePlace } from "../place.ts";
import { FIGURES } from "./heat-cells.tsx";

function useHeatPlace() {
  const { place, go } = usePlace();
  return { place, set: (change: Place) => go({ section: "cases", ...change }) };
}

export function HeatControls({ anyFailed }: { anyFailed: boolean }) {
  const { place, set } = useHeatPlace();
  const { showMean = false, worstFirst = false, onlyFailed = false } = place;
  return (
    <div class="controls">
      <fieldset aria-label="Figure">
        {[false, true].map((mean) => (
          <label key={mean}>
            <input type="radio" name="figure" checked={mean === showMean} onChange={() => set({ showMean: mean })} />{" "}
            {mean ? FIGURES.mean : FIGURES.matchRate}
          </label>
        ))}
      </fieldset>
      <label>
        <input
          type="checkbox"
          checked={worstFirst}
          onChange={() => set({ worstFirst: !worstFirst, sortBy: undefined })}
        />{" "}
        {anyFailed ? "Failed and worst first" : "Worst first"}
      </label>
      {anyFailed && (
        <label>
          <input type="checkbox" checked={onlyFailed} onChange={() => set({ onlyFailed: !onlyFailed })} /> Only failed
          cases
        </label>
      )}
    </div>
  );
}

/** A hasher's name sorts the cases by that hasher, and a second click restores the spec's order. */
export function HeatHeader() {
  const { place, set } = useHeatPlace();
  return (
    <thead>
      <tr>
        <th scope="col">Case</th>
        {view.hashers.map(({ name, version, description }) => {
          const isSorted = place.worstFirst && place.sortBy === name;
          return (
            <th key={name} scope="col" aria-sort={isSorted ? "ascending" : undefined}>
              <button
                type="button"
                class="sort"
                title={isSorted ? "Back to the spec's order" : "Sort by this hasher, worst first"}
                onClick={() => set({ worstFirst: !isSorted, sortBy: isSorted ? undefined : name })}
              >
                {name} {version} <span aria-hidden="true">{isSorted ? "↑" : "↕"}</span>
              </button>
              <small>{description}</small>
            </th>
          );
        })}
      </tr>
    </thead>
  );
}
