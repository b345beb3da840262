import { count } from "../../../../support/text.ts";
import { shortPath } from "../../../labels.ts";
import type { Cell, HasherView } from "../../view.ts";
import { caseName, isListed, pictureOf, view } from "../data.ts";
import { Bits, flippedIn } from "../parts/bits.tsx";
import { Link } from "../parts/link.tsx";
import { Photo, Score } from "../parts/pictures.tsx";
import { ShowMore } from "../parts/text.tsx";
import { usePlace } from "../place.ts";

const all = view.gridFixtures.map((path, index) => ({ path, index }));
const isEditListed = (path: string, id: string) => isListed({ images: [{ path, case: id }] });
const pictured = all.filter(({ path }) => pictureOf({ path }));
const complete = pictured.filter(({ path }) => view.cases.every(({ id }) => isEditListed(path, id)));
/** The fixtures to choose from: those with a picture of every edit. Only a very large spec has room for none. */
const choices = [complete, pictured.slice(0, 1), all].find(({ length }) => length > 0)!;

/** Shows every edit of one fixture: its picture, case and similarity, and its hash with the flipped bits marked. */
export function Grid({ hasher }: { hasher: HasherView }) {
  const { place, go } = usePlace();
  const { path, index } = choices.find((each) => each.path === place.image) ?? choices[0]!;
  const original = hasher.originals[index];
  return (
    <>
      <label class="controls">
        Image
        <select
          value={index}
          onChange={(event) => go({ section: "grid", image: choices[event.currentTarget.selectedIndex]!.path })}
        >
          {choices.map((each) => (
            <option key={each.path} value={each.index}>
              {shortPath(each.path)}
            </option>
          ))}
        </select>
      </label>
      {original && (
        <p class="hint">Strong squares are ones and faint squares zeros. A cross is a bit that the edit flipped.</p>
      )}
      <ShowMore items={hasher.cells.filter((cell) => isEditListed(path, cell.case))} first={47}>
        {(shown) => (
          <div class="grid">
            <figure class="card">
              <Photo image={{ path }} />
              <figcaption>
                <strong>original</strong>
                <span class="names">{shortPath(path)}</span>
              </figcaption>
              {original && <Bits hex={original} original={original} length={hasher.bits!} />}
            </figure>
            {shown.map((cell) => (
              <Edit key={cell.case} hasher={hasher} cell={cell} index={index} />
            ))}
          </div>
        )}
      </ShowMore>
    </>
  );
}

function Edit({ hasher, cell, index }: { hasher: HasherView; cell: Cell; index: number }) {
  const { name, bits, threshold, originals } = hasher;
  const { similarity, hex } = cell.grid[index]!;
  const original = originals[index];
  const hash = hex && original && bits ? { hex, original, length: bits } : undefined;
  const flipped = hash ? flippedIn(hash.hex, hash.original, hash.length).filter(Boolean).length : 0;
  return (
    <figure class="card">
      <Photo image={{ path: view.gridFixtures[index]!, case: cell.case }} />
      <figcaption>
        <Link to={{ hasher: name, case: cell.case }}>{caseName(cell.case)}</Link>
        <Score similarity={similarity} threshold={threshold} mustDiffer={cell.mustDiffer} />
      </figcaption>
      {hash && <Bits {...hash} />}
      {hash && (
        <small>
          {flipped} of {count(hash.length, "bit")} flipped
          {flipped > Math.round((1 - similarity) * hash.length) && "; scored in another view or orientation"}
        </small>
      )}
    </figure>
  );
}
