// Keeps the reader's place and the page's address in step, so that a reload, Back and a sent link all lead there.
import { throttle } from "es-toolkit";
import { createContext } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { addressOf, type Place, placeAt } from "../address.ts";
import { view } from "./data.ts";
import { holdSectionInView, scrollToSection, sectionInView } from "./scrolling.ts";

/**
 * `jump` scrolls to the place's section. `stay` leaves the page where it is. `slide` does too, and a series of them is
 * a single step for Back.
 */
type Move = "jump" | "stay" | "slide";

interface Navigation {
  place: Place;
  go(change: Place, move?: Move): void;
}

export const PlaceContext = createContext<Navigation>({ place: {}, go() {} });
export const usePlace = () => useContext(PlaceContext);

let pendingAddress: string | undefined;

/** Notes the scroll position in the current entry of the browser's history, and the address after a `slide`. */
function writeEntry(): void {
  history.replaceState({ scrollY }, "", pendingAddress);
  pendingAddress = undefined;
}

/** Browsers refuse a page that changes its history more than about ten times a second. */
const updateEntry = throttle(writeEntry, 200);

/** An entry that the reader has been at has a scroll position. A new one has only its section. */
function restoreScroll({ section }: Place): void {
  if (history.state) scrollTo(0, history.state.scrollY);
  else scrollToSection(section);
}

export function useNavigation(sections: string[]): Navigation {
  const read = () => placeAt(location.hash, view, sections);
  const [place, setPlace] = useState(read);
  const latest = useRef<{ place: Place; move?: Move; scroll(place: Place): void }>({ place, scroll: restoreScroll });
  const show = (next: typeof latest.current) => {
    latest.current = next;
    setPlace(next.place);
  };
  useLayoutEffect(() => latest.current.scroll(place), [place]);
  useLayoutEffect(() => {
    // The browser would scroll before the page is rendered for the entry, when it may be of another length.
    history.scrollRestoration = "manual";
    addEventListener("scroll", () => updateEntry());
    addEventListener("popstate", () => {
      updateEntry.cancel();
      pendingAddress = undefined;
      show({ place: read(), scroll: restoreScroll });
    });
  }, []);

  const go = (change: Place, move: Move = "stay") => {
    const next = { ...latest.current.place, section: sectionInView()?.id, ...change };
    const address = addressOf(next);
    if (move === "slide" && latest.current.move === "slide") {
      pendingAddress = address;
      updateEntry();
    } else {
      updateEntry.cancel();
      writeEntry();
      if (address !== location.hash) history.pushState({ scrollY }, "", address);
    }
    const jump = () => scrollToSection(next.section, change.hasher !== undefined);
    show({ place: next, move, scroll: move === "jump" ? jump : holdSectionInView() });
  };
  return useMemo(() => ({ place, go }), [place]);
}
