import { isDeepStrictEqual } from "node:util";
import { quote } from "../../support/text.ts";
import { assertOwnFiles, BaseRefusal, type BaseRule } from "../base-rule.ts";
import { isCommit } from "./hub.ts";
import type { ModelSource } from "./source.ts";

/** A base's model must be its own file, or a download that cannot have moved. */
export const modelBaseRule: BaseRule<{ model: ModelSource }> = {
  plan(context) {
    assertOwnFiles(context);
    const { model } = context.base.options;
    const revision = typeof model === "string" ? undefined : model.revision;
    if (revision && !isCommit(revision) && isDeepStrictEqual(model, context.today.options.model))
      throw new BaseRefusal(`takes its model at ${quote(revision)}, which now names today's. Pin a commit in the spec`);
    return {};
  },
};
