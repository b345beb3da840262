import type { ViewOptions } from "../hashers/views.ts";
import type { Path, Source } from "./source.ts";
export declare function readViews(source: Source, folder: string, at: Path, { preprocess, views }: Record<string, unknown>): ViewOptions;
