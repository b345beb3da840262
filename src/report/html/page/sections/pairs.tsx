import type { HasherView } from "../../view.ts";
import { Examples } from "../parts/pictures.tsx";

export function Pairs({ hasher: { name, threshold, distinct, listed } }: { hasher: HasherView }) {
  const groups = Object.entries({
    "The spec's pairs": listed,
    "The closest different images": distinct?.closest ?? [],
    "Copies that are nearer to another image than to their own": distinct?.misidentified ?? [],
  }).filter(([, examples]) => examples.length > 0);
  return groups.map(([title, examples]) => (
    <div key={name + title}>
      <h3>{title}</h3>
      <Examples examples={examples} threshold={threshold} />
    </div>
  ));
}
