import { useLayoutEffect, useRef } from "preact/hooks";

/** Returns a ref. `onResize` is called once its element is laid out, and again whenever that changes size. */
export function useResize<Target extends HTMLElement>(onResize: (element: Target) => void) {
  const ref = useRef<Target>(null);
  useLayoutEffect(() => {
    const report = () => ref.current && onResize(ref.current);
    // A change of layout inside the observer's own callback would be reported as a loop.
    const observer = new ResizeObserver(() => requestAnimationFrame(report));
    observer.observe(ref.current!);
    report();
    return () => observer.disconnect();
  }, []);
  return ref;
}
