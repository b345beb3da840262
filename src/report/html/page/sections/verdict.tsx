import type { FailureView } from "../../view.ts";
import { hasherNamed, isPictured, listed, pictures, view } from "../data.ts";
import { Link } from "../parts/link.tsx";
import { Examples } from "../parts/pictures.tsx";
import { inline, Sentences, ShowMore, SIGNS } from "../parts/text.tsx";

export function Verdict() {
  const { outcome, headline, scope } = view.verdict;
  return (
    <header class={outcome}>
      <span class="sign" aria-hidden="true">
        {SIGNS[outcome]}
      </span>
      <div>
        <p class="product">hashproof</p>
        <h1>{headline}</h1>
        <p>{inline(scope)}</p>
        <Sentences texts={[...view.notices, ...pictures.notes]} />
      </div>
    </header>
  );
}

export function Failures() {
  return view.failures.map(({ title, advice, failures }) => (
    <div key={title} class={advice ? "failures" : "failures accepted"}>
      <h3>{title}</h3>
      {advice && <p class="hint">{inline(advice)}</p>}
      <ShowMore items={failures} first={4}>
        {(shown) => shown.map((failure, at) => <Failure key={at} failure={failure} />)}
      </ShowMore>
    </div>
  ));
}

function Failure({ failure: { message, line, hasher, target, evidence } }: { failure: FailureView }) {
  return (
    <article class="failure">
      <p>
        {inline(message)} {line !== undefined && <span class="hint">Line {line} of the spec. </span>}
        <Link to={target}>See the evidence</Link>
      </p>
      <Examples examples={listed(evidence).filter(isPictured)} threshold={hasherNamed(hasher)?.threshold ?? 1} />
    </article>
  );
}
