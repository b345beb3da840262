import { count } from "../../../../support/text.ts";
import type { FailureView, FindingView, View } from "../../view.ts";
import { hasherNamed, isPictured, listed, view } from "../data.ts";
import { SpecChange } from "../parts/evidence.tsx";
import { Link } from "../parts/link.tsx";
import { Examples } from "../parts/pictures.tsx";
import { inline, LongTable, ShowMore } from "../parts/text.tsx";

export function Findings() {
  const { header, rows } = view.summary;
  return (
    <>
      <ShowMore items={view.findings} first={8}>
        {(shown) => shown.map((finding, at) => <Finding key={at} finding={finding} />)}
      </ShowMore>
      <LongTable header={header} items={rows} first={10} rowOf={summaryRow} />
    </>
  );
}

function summaryRow({ hasher, cells }: View["summary"]["rows"][number]) {
  const figures = cells.map(({ text, worse }, at) => (
    <span key={at} class={worse ? "worse" : undefined}>
      {text}
    </span>
  ));
  return [inline(hasher), ...figures];
}

/** One cause in plain words, with the evidence of its first failure. The checks' own words are folded. */
function Finding({ finding: { outcome, title, detail, advice, failures } }: { finding: FindingView }) {
  const [leading] = failures;
  return (
    <article class={`cause ${outcome}`}>
      {(title.length > 0 || outcome === "accepted") && (
        <h3>
          {outcome === "accepted" && "Accepted: "}
          {inline(title)}
        </h3>
      )}
      <p>
        {inline(detail)} {leading && <Link to={leading.target}>See the evidence</Link>}
      </p>
      {leading && <Evidence failure={leading} />}
      {advice.length > 0 && <p>{inline(advice)}</p>}
      {leading && (
        <details>
          <summary>{count(failures.length, "failure")} in detail</summary>
          <ShowMore items={failures} first={6}>
            {(shown) => shown.map((each, at) => <Failure key={at} failure={each} withEvidence={each !== leading} />)}
          </ShowMore>
        </details>
      )}
    </article>
  );
}

function Failure({ failure, withEvidence }: { failure: FailureView; withEvidence: boolean }) {
  const { message, line, target } = failure;
  return (
    <div class="failure">
      <p>
        {inline(message)} {line !== undefined && <span class="hint">Line {line} of the spec. </span>}
        <Link to={target}>See the evidence</Link>
      </p>
      {withEvidence && <Evidence failure={failure} />}
    </div>
  );
}

/** The failure's message already names its examples, so only those are shown that add a picture or a hash. */
function Evidence({ failure }: { failure: FailureView }) {
  const telling = listed(failure.evidence).filter((example) => isPictured(example) || example.changedHash);
  return (
    <>
      <SpecChange failure={failure} />
      <Examples examples={telling} threshold={hasherNamed(failure.hasher)?.threshold ?? 1} />
    </>
  );
}
