import { pictures, view } from "../data.ts";
import { inline, Sentences, SIGNS } from "../parts/text.tsx";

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
        <Sentences texts={[...view.costChanges, ...view.notices, ...pictures.notes]} />
        <p class="hint">{view.terms}</p>
      </div>
    </header>
  );
}
