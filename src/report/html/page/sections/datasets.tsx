import type { DatasetView, HasherView } from "../../view.ts";
import { Examples } from "../parts/pictures.tsx";
import { Figures, Mark, Sentences } from "../parts/text.tsx";

export function Datasets({ hasher: { name, threshold, datasets } }: { hasher: HasherView }) {
  return (
    <>
      <p class="hint">Real images whose copies are labelled. Under each figure is its 95% interval.</p>
      {datasets.map((dataset) => (
        <Dataset key={JSON.stringify([name, dataset.name])} dataset={dataset} threshold={threshold} />
      ))}
    </>
  );
}

function Dataset({ dataset, threshold }: { dataset: DatasetView; threshold: number }) {
  const { name, outcome, text, figures, changes, lost, misses, wrongHits } = dataset;
  const lists = Object.entries({
    "Copies that no longer match": lost,
    "Missed copies, the least alike first": misses,
    "Wrong hits, the most alike first": wrongHits,
  }).filter(([, examples]) => examples.length > 0);
  return (
    <div class="dataset">
      <h3>
        <Mark outcome={outcome} /> <code>{name}</code>
      </h3>
      <p>{text}</p>
      <Figures figures={figures} />
      <Sentences texts={changes} />
      {lists.map(([title, examples]) => (
        <div key={title}>
          <h4>{title}</h4>
          <Examples examples={examples} threshold={threshold} />
        </div>
      ))}
    </div>
  );
}
