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

/** Browsers refuse a page that changes its address more than about ten times a second. */
const replaceAddress = throttle((address: string) => history.replaceState({}, "", address), 150);

export function useNavigation(sections: string[]): Navigation {
  const read = () => placeAt(location.hash, view, sections);
  const [place, setPlace] = useState(read);
  const latest = useRef<{ place: Place; move?: Move; afterRender?(): void }>({
    place,
    afterRender: () => scrollToSection(place.section),
  });
  const show = (next: typeof latest.current) => {
    latest.current = next;
    setPlace(next.place);
  };
  useLayoutEffect(() => latest.current.afterRender?.(), [place]);
  useLayoutEffect(() => {
    const follow = () => {
      replaceAddress.cancel();
      const next = read();
      // After Back the browser restores the scroll position. It has none for an address that was just typed.
      const isNew = history.state === null;
      if (isNew) history.replaceState({}, "");
      show({ place: next, afterRender: isNew ? () => scrollToSection(next.section) : undefined });
    };
    history.replaceState({}, "");
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);

  const go = (change: Place, move: Move = "stay") => {
    const next = { ...latest.current.place, section: sectionInView()?.id, ...change };
    const address = addressOf(next);
    if (move === "slide" && latest.current.move === "slide") replaceAddress(address);
    else {
      replaceAddress.flush();
      if (address !== location.hash) history.pushState({}, "", address);
    }
    const jump = () => scrollToSection(next.section, change.hasher !== undefined);
    show({ place: next, move, afterRender: move === "jump" ? jump : holdSectionInView() });
  };
  return useMemo(() => ({ place, go }), [place]);
}
