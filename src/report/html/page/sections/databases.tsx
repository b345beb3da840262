import type { HasherView } from "../../view.ts";
import { Examples } from "../parts/pictures.tsx";
import { inline, LongTable, Mark, Sentences } from "../parts/text.tsx";

const HEADER = ["Nearest entry", "Images"];

export function Databases({ hasher: { databases, threshold } }: { hasher: HasherView }) {
  if (databases.length === 0) return <p class="hint">No list of hashes is searched with this hasher.</p>;
  return databases.map(({ name, outcome, headline, sentences, hits, nearest }) => (
    <div key={name}>
      <h3>{name}</h3>
      <p>
        <Mark outcome={outcome} /> {inline(headline)}
      </p>
      <Sentences texts={sentences} />
      <Examples examples={hits} threshold={threshold} />
      <LongTable header={HEADER} items={nearest} first={5} rowOf={([distance, images]) => [distance, `${images}`]} />
    </div>
  ));
}
