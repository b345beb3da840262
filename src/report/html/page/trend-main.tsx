// The script of the page that `hashproof history --html` writes.
import { render } from "preact";
import { count } from "../../../support/text.ts";
import type { TrendPage } from "../../trend/view.ts";
import { Trend } from "./sections/trend.tsx";

function Page({ runs, dates: [first, last], hashers }: TrendPage) {
  const dates = first === last ? `on ${first}` : `from ${first} to ${last}`;
  return (
    <>
      <header class="ungated">
        <div>
          <p class="product">hashproof</p>
          <h1>Trend</h1>
          <p>{runs === 0 ? "The history is empty." : `${count(runs, "run")}, recorded ${dates}.`}</p>
        </div>
      </header>
      <main>
        {hashers.map(({ name, points }) => (
          <section key={name}>
            <h2>
              <code>{name}</code>
            </h2>
            <Trend hasher={{ trend: points }} />
          </section>
        ))}
      </main>
    </>
  );
}

const page: TrendPage = JSON.parse(document.getElementById("trend")!.textContent!);
render(<Page {...page} />, document.getElementById("page")!);
