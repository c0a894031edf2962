import "./unseen-problem.css";
import { CircleAlert } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";

/**
 * Stands by the next button, and repeats a problem of `within` while every one is scrolled out of sight.
 * Pressing it goes there. The words are drawn by CSS, so that the page holds and announces them once.
 */
export function UnseenProblem({ within }: { within: string }): ReactNode {
  const [unseen, setUnseen] = useState<{ element: Element; words: string }>();

  useEffect(() => {
    const area = document.querySelector(within);
    if (!area) return;
    const inSight = new Map<Element, boolean>();
    const sight = new IntersectionObserver(
      (entries) => {
        for (const { target, intersectionRect } of entries) inSight.set(target, intersectionRect.height > 12);
        const element = [...inSight.values()].includes(true) ? undefined : [...inSight.keys()][0];
        setUnseen(element && { element, words: (element.querySelector("strong, p") ?? element).textContent });
      },
      // The pinned bar covers the foot of the screen.
      { rootMargin: "0px 0px -15%", threshold: [0, 0.25, 0.5, 0.75, 1] },
    );
    const watch = (): void => {
      sight.disconnect();
      inSight.clear();
      const problems = area.querySelectorAll("[role=alert]:not(dialog *)");
      for (const problem of problems) sight.observe(problem);
      if (problems.length === 0) setUnseen(undefined);
    };
    const changes = new MutationObserver(watch);
    changes.observe(area, { subtree: true, childList: true, characterData: true, attributeFilter: ["role"] });
    watch();
    return () => {
      changes.disconnect();
      sight.disconnect();
    };
  }, [within]);

  function show(): void {
    unseen?.element
      .closest(".field")
      ?.querySelector<HTMLElement>("input, textarea")
      ?.focus({ preventScroll: true });
    unseen?.element.scrollIntoView({ block: "center" });
  }

  return (
    unseen && (
      <button
        ref={uncoverField}
        type="button"
        className="unseen-problem"
        data-words={unseen.words}
        data-tone={unseen.element.matches(".warning") ? "warning" : "danger"}
        onClick={show}
      >
        <CircleAlert />
      </button>
    )
  );
}

/** It must not come up over the field that is being typed in. */
function uncoverField(reminder: HTMLElement | null): void {
  const field = document.activeElement;
  if (!reminder || !field?.matches(".field-box > *")) return;
  const [covering, typedIn] = [reminder.getBoundingClientRect(), field.getBoundingClientRect()];
  if (typedIn.bottom > covering.top && typedIn.top < covering.bottom)
    field.scrollIntoView({ block: "nearest" });
}
