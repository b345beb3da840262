import type { ComponentProps } from "preact";
import type { LinkTarget } from "../../view.ts";
import { usePlace } from "../place.ts";

type LinkProps = { to: LinkTarget } & ComponentProps<"button">;

/** A button that opens a case's dialog or scrolls to a section. It looks like a link unless it is given another class. */
export function Link({ to, ...attributes }: LinkProps) {
  const { go } = usePlace();
  const follow = () => ("case" in to ? go(to) : go({ ...to, case: undefined }, "jump"));
  return <button type="button" class="link" {...attributes} onClick={follow} />;
}
