import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Place } from "../../view.ts";

/** Opens a case, or moves to a section. */
export const Go = createContext((_: Place) => {});

export function Link({ to, children }: { to: Place; children: ComponentChildren }) {
  const go = useContext(Go);
  return (
    <button type="button" class="link" onClick={() => go(to)}>
      {children}
    </button>
  );
}
