import type { TargetedMouseEvent } from "preact";
import { addressOf } from "../../address.ts";
import type { HasherView } from "../../view.ts";
import { view } from "../data.ts";
import { usePlace } from "../place.ts";
import { useResize } from "./size.ts";

/** The bar that stays at the top: a link to each section, and the choice of hasher. */
export function Menu({ sections, hasher }: { sections: { id: string; title: string }[]; hasher: HasherView }) {
  const { place, go } = usePlace();
  // The bar wraps on a narrow screen, and the styles keep headings and column names clear of it.
  const bar = useResize(({ offsetHeight }) => document.body.style.setProperty("--bar", `${offsetHeight}px`));
  const follow = (event: TargetedMouseEvent<HTMLElement>, section: string) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go({ section }, "jump");
  };
  return (
    <nav aria-label="Sections" ref={bar}>
      {sections.map(({ id, title }) => (
        <a key={id} href={addressOf({ ...place, section: id })} onClick={(event) => follow(event, id)}>
          {title}
        </a>
      ))}
      {view.hashers.length > 1 && (
        <label>
          <span class="wide">Hasher </span>
          <select
            aria-label="Hasher"
            value={view.hashers.indexOf(hasher)}
            onChange={(event) => go({ hasher: view.hashers[event.currentTarget.selectedIndex]!.name })}
          >
            {view.hashers.map(({ name }, index) => (
              <option key={name} value={index}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
    </nav>
  );
}
