import { type ComponentProps, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { LinkTarget } from "../../view.ts";

/** Provides the function that opens a case's dialog or scrolls to a section. */
export const Navigate = createContext((_: LinkTarget) => {});

type LinkProps = { to: LinkTarget } & ComponentProps<"button">;

/** A button that navigates within the page. It looks like a link unless it is given another class. */
export function Link({ to, ...attributes }: LinkProps) {
  const navigate = useContext(Navigate);
  return <button type="button" class="link" {...attributes} onClick={() => navigate(to)} />;
}
