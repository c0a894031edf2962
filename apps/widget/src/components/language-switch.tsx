import { otherLanguage } from "@hamper/ui/other-language";
import type { MouseEvent, ReactNode } from "react";
import { useDraft } from "../draft.ts";

/** Switching loads the page afresh, so it is offered only until there is something typed to lose. */
export function LanguageSwitch(): ReactNode {
  const hasTyped = useDraft(({ address }) => address.street !== "");
  const { lang, name, href } = otherLanguage();
  if (hasTyped) return null;

  /** Inside a frame, following the link would add to the host's history. */
  function replacePage(event: MouseEvent): void {
    event.preventDefault();
    location.replace(href);
  }

  return (
    <a className="language-switch screen-only" href={href} lang={lang} onClick={replacePage}>
      {name}
    </a>
  );
}
