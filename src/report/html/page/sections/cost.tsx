import { view } from "../data.ts";
import { inline, LongTable } from "../parts/text.tsx";

export function Cost() {
  const { header, rows } = view.costs;
  return (
    <LongTable header={header} items={rows} first={10} rowOf={({ hasher, cells }) => [inline(hasher), ...cells]} />
  );
}
