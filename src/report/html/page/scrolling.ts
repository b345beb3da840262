const topOf = (element: Element) => element.getBoundingClientRect().top;

/** The section that the reader is in, or none at the top of the page. */
export function sectionInView(): HTMLElement | undefined {
  if (scrollY === 0) return undefined;
  return [...document.querySelectorAll("section")].findLast((section) => topOf(section) < innerHeight / 3);
}

/** Returns a function that scrolls the section in view back to where it is now, if what is above it has changed size. */
export function holdSectionInView(): () => void {
  const section = sectionInView();
  const top = section && topOf(section);
  return () => section && scrollBy(0, topOf(section) - top!);
}

/** With `toHasher`, a section that shows all hashers is scrolled to the selected one. */
export function scrollToSection(id: string | undefined, toHasher = false): void {
  const section = id && document.getElementById(id);
  if (!section) return;
  section.focus({ preventScroll: true });
  ((toHasher && section.querySelector(".of-selected-hasher")) || section).scrollIntoView();
}
