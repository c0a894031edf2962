import { otherLanguage } from "@hamper/ui/other-language";
import type { MouseEvent, ReactNode } from "react";
import { pageOptions } from "../page-options.ts";
import { reloadPage } from "../tab-storage.ts";

export function LanguageSwitch(): ReactNode {
  const { lang, name, href } = otherLanguage(`${new URLSearchParams(pageOptions)}`);

  function switchInPlace(event: MouseEvent): void {
    event.preventDefault();
    reloadPage(href);
  }

  return (
    <a className="language-switch screen-only" href={href} lang={lang} translate="no" onClick={switchInPlace}>
      {name}
    </a>
  );
}
