import { DECLINED_CHECK } from "../../checks/kinds/declined.ts";
import type { Effect } from "./define.ts";

export const declining: Effect = {
  covers: ({ kind, check }) => kind === "regression" && check === DECLINED_CHECK,
  describe: (_, [failure], { partsOf }) => ({
    predicate: "declines more images than before",
    detail: partsOf(failure!.message),
    advice: "Check why it gives no hash for them: a stricter quality limit, or an error that it hides.",
  }),
};
