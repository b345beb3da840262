import type { HasherView } from "../../view.ts";
import { Exhibits } from "../parts/pictures.tsx";

export function Pairs({ hasher: { name, threshold, distinct, listed } }: { hasher: HasherView }) {
  const groups = Object.entries({
    "The spec's pairs": listed,
    "The closest different images": distinct?.closest ?? [],
    "Copies that are nearer to another image than to their own": distinct?.misidentified ?? [],
  });
  return (
    <>
      {groups
        .filter(([, exhibits]) => exhibits.length > 0)
        .map(([title, exhibits]) => (
          <div key={name + title}>
            <h3>{title}</h3>
            <Exhibits exhibits={exhibits} threshold={threshold} />
          </div>
        ))}
    </>
  );
}
