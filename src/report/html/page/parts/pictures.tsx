import { roundedPercent } from "../../../../support/text.ts";
import type { Checked, Exhibit, Shot } from "../../view.ts";
import { isPictured, pictureOf } from "../data.ts";
import { Few, Mark, Table } from "./text.tsx";

export function Photo({ shot }: { shot: Shot }) {
  const picture = pictureOf(shot);
  if (!picture) return null;
  const { data, width, height, preview } = picture;
  const alt = shot.case === undefined ? shot.path : `${shot.path} after ${shot.case}`;
  return (
    <div class="photo">
      <img src={`data:image/jpeg;base64,${data}`} alt={alt} loading="lazy" decoding="async" />
      <small
        class={preview ? undefined : "size"}
        title={preview ? "It may not show the very pixels that were hashed." : "The size that was hashed"}
      >
        {preview ? "preview" : `${width}×${height}`}
      </small>
    </div>
  );
}

/** What is not as it should be stands out. */
export function Score({
  similarity,
  threshold,
  apart = false,
}: {
  similarity: number;
  threshold: number;
  apart?: boolean;
}) {
  const matches = similarity >= threshold;
  const word = apart ? (matches ? "false match" : "apart") : matches ? "match" : "missed";
  return (
    <span class="score">
      <strong>{roundedPercent(similarity)}</strong> <span class={matches === apart ? "tag wrong" : "tag"}>{word}</span>
    </span>
  );
}

type Shown = Exhibit & Partial<Checked>;

const isEdit = ({ shots }: Exhibit) => shots[0]!.path === shots[1]?.path;

function Names({ exhibit }: { exhibit: Exhibit }) {
  return (
    <span class="names">
      {(isEdit(exhibit) ? exhibit.shots.slice(0, 1) : exhibit.shots).map((shot) => (
        <span key={shot.path}>
          {shot.path}
          {shot.case !== undefined && ` after ${shot.case}`}
        </span>
      ))}
    </span>
  );
}

function Finding({ exhibit, threshold }: { exhibit: Shown; threshold: number }) {
  const { similarity, before, apart, outcome, text } = exhibit;
  return (
    <span class="finding">
      {similarity !== undefined && <Score similarity={similarity} threshold={threshold} apart={apart} />}
      {before !== undefined && <span class="hint">was {roundedPercent(before)}</span>}
      {outcome && (
        <span>
          <Mark outcome={outcome} /> {text}
        </span>
      )}
    </span>
  );
}

export function Cards({ exhibits, threshold }: { exhibits: Shown[]; threshold: number }) {
  if (exhibits.length === 0) return null;
  return (
    <div class="exhibits">
      {exhibits.map((exhibit, at) => (
        <figure key={at} class="card">
          <div class="side-by-side">
            {exhibit.shots.map((shot, side) => (
              <div key={side}>
                <Photo shot={shot} />
                {isEdit(exhibit) && <small class="side">{shot.case ?? "original"}</small>}
              </div>
            ))}
          </div>
          <figcaption>
            <Finding exhibit={exhibit} threshold={threshold} />
            <Names exhibit={exhibit} />
          </figcaption>
        </figure>
      ))}
    </div>
  );
}

/** In their order: cards as far as all are pictured, and then a table. */
export function Exhibits({ exhibits, threshold }: { exhibits: Shown[]; threshold: number }) {
  const gap = exhibits.findIndex((exhibit) => !isPictured(exhibit));
  const [cards, others] = gap < 0 ? [exhibits, []] : [exhibits.slice(0, gap), exhibits.slice(gap)];
  const row = (exhibit: Shown) => [
    <div key="images" class="row">
      <Names exhibit={exhibit} />
      {isPictured(exhibit) && exhibit.shots.map((shot, side) => <Photo key={side} shot={shot} />)}
    </div>,
    <Finding key="finding" exhibit={exhibit} threshold={threshold} />,
  ];
  return (
    <>
      <Cards exhibits={cards} threshold={threshold} />
      {others.length > 0 && (
        <Few items={others} first={6}>
          {(shown) => <Table header={[cards.length > 0 ? "Next" : "Images", "Similarity"]} rows={shown.map(row)} />}
        </Few>
      )}
    </>
  );
}
