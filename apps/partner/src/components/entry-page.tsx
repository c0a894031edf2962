import { m } from "@hamper/messages";
import { otherLanguage } from "@hamper/ui/other-language";
import type { ReactNode } from "react";
import icon from "../icon.svg";

type Props = { title: string; description?: string; children: ReactNode };

/** A page with no sidebar, for someone who is not signed in yet. */
export function EntryPage({ title, description, children }: Props): ReactNode {
  const { lang, name, href } = otherLanguage();
  return (
    <main className="mx-auto flex min-h-dvh max-w-md flex-col justify-center gap-6 px-4 pt-8 pb-[12dvh]">
      <title>{m.kit_page_title({ title })}</title>
      <div className="grid justify-items-center gap-1 text-center">
        <img src={icon} alt="" className="mb-3 size-10" />
        <h1 className="font-semibold text-xl tracking-tight">{title}</h1>
        {description && <p className="text-balance text-muted">{description}</p>}
      </div>
      {children}
      <a href={href} lang={lang} className="link self-center p-1">
        {name}
      </a>
    </main>
  );
}
