import { roundedPercent } from "../../../../support/text.ts";
import { shortPath } from "../../../labels.ts";
import type { CheckSummary, Example, ImageRef } from "../../view.ts";
import { caseName, isPictured, listed, pictureOf } from "../data.ts";
import { ChangedHash } from "./evidence.tsx";
import { LongTable, Mark } from "./text.tsx";

const nameOf = (image: ImageRef) =>
  shortPath(image.path) + (image.case === undefined ? "" : ` after ${caseName(image.case)}`);

export function Photo({ image }: { image: ImageRef }) {
  const picture = pictureOf(image);
  if (!picture) return null;
  const { data, width, height, preview } = picture;
  return (
    <div class="photo">
      <img src={`data:image/jpeg;base64,${data}`} alt={nameOf(image)} loading="lazy" decoding="async" />
      <small
        class={preview ? undefined : "size"}
        title={preview ? "It may not show the very pixels that were hashed." : "The size that was hashed"}
      >
        {preview ? "preview" : `${width}×${height}`}
      </small>
    </div>
  );
}

/** A similarity, with a tag that says whether it is a match. The tag is highlighted if that is the wrong result. */
export function Score(props: { similarity: number; threshold: number; mustDiffer?: boolean }) {
  const { similarity, threshold, mustDiffer = false } = props;
  const matches = similarity >= threshold;
  const tag = matches === mustDiffer ? "tag wrong" : "tag";
  const word = mustDiffer ? (matches ? "false match" : "apart") : matches ? "match" : "missed";
  return (
    <span class="score">
      <strong>{roundedPercent(similarity)}</strong> <span class={tag}>{word}</span>
    </span>
  );
}

type ExampleWithCheck = Example & Partial<CheckSummary>;

const isOriginalAndCopy = ({ images }: Example) => images[0]!.path === images[1]?.path;

function Names({ example }: { example: Example }) {
  return (
    <span class="names">
      {(isOriginalAndCopy(example) ? example.images.slice(0, 1) : example.images).map((image) => (
        <span key={image.path}>{nameOf(image)}</span>
      ))}
    </span>
  );
}

function Finding({ example, threshold }: { example: ExampleWithCheck; threshold: number }) {
  const { similarity, before, mustDiffer, outcome, text, changedHash } = example;
  if (changedHash) return <ChangedHash {...changedHash} />;
  return (
    <span class="finding">
      {similarity !== undefined && <Score similarity={similarity} threshold={threshold} mustDiffer={mustDiffer} />}
      {before !== undefined && <span class="hint">was {roundedPercent(before)}</span>}
      {outcome && (
        <span>
          <Mark outcome={outcome} /> {text}
        </span>
      )}
    </span>
  );
}

function Card({ example, threshold }: { example: ExampleWithCheck; threshold: number }) {
  return (
    <figure class={example.images.length === 1 ? "card single" : "card"}>
      {isPictured(example) && (
        <div class="side-by-side">
          {example.images.map((image, side) => (
            <div key={side}>
              <Photo image={image} />
              {isOriginalAndCopy(example) && (
                <small class="side">{image.case === undefined ? "original" : caseName(image.case)}</small>
              )}
            </div>
          ))}
        </div>
      )}
      <figcaption>
        <Finding example={example} threshold={threshold} />
        <Names example={example} />
      </figcaption>
    </figure>
  );
}

/**
 * Shows the start of a list that `exampleListsOf` names: as cards as far as it has pictures, or as a table of names if
 * none can be made.
 */
export function Examples({ examples, threshold }: { examples: ExampleWithCheck[]; threshold: number }) {
  const shown = listed(examples);
  if (examples.length > 0 && shown.length === 0)
    return (
      <p class="hint">
        This report had no room for their pictures. <code>results.json</code> has their names and scores.
      </p>
    );
  if (shown.some(isPictured))
    return (
      <div class="exhibits">
        {shown.map((example, at) => (
          <Card key={at} example={example} threshold={threshold} />
        ))}
      </div>
    );
  const rowOf = (example: ExampleWithCheck) => [
    <Names key="names" example={example} />,
    <Finding key="finding" example={example} threshold={threshold} />,
  ];
  return (
    <LongTable
      header={["Images", shown[0]?.changedHash ? "Hashes" : "Similarity"]}
      items={shown}
      first={6}
      rowOf={rowOf}
    />
  );
}
