import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";

/** Whether an element is within a screen's height of what its scrolling parent shows. */
export function useIsNear(element: RefObject<HTMLElement | null>): boolean {
  const [isNear, setNear] = useState(false);
  useEffect(() => {
    const options = { root: element.current!.parentElement, rootMargin: "100% 0px" };
    const observer = new IntersectionObserver((entries) => setNear(entries.at(-1)!.isIntersecting), options);
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, []);
  return isNear;
}
