import { clausesIn, topicLabels } from "@hamper/domain/laundry-terms/clauses";
import type { LaundryTerms } from "@hamper/domain/laundry-terms/laundry-terms";
import { getLocale, locales } from "@hamper/messages/runtime";
import type { ReactNode } from "react";

/** In both languages, the reader's first, since a caller may speak either. */
export function TermsText({ terms }: { terms: LaundryTerms }): ReactNode {
  const clauses = [getLocale(), ...locales].flatMap((locale) => clausesIn(terms, locale));
  return (
    <dl className="wrap-anywhere grid gap-3">
      {clausesIn(terms).map(({ topic }) => {
        const each = (part: "text" | "url"): string[] => [
          ...new Set(clauses.flatMap((clause) => (clause.topic === topic && clause[part]) || [])),
        ];
        return (
          <div key={topic} className="grid gap-1">
            <dt className="font-medium">{topicLabels[topic]()}</dt>
            {each("text").map((text) => (
              <dd key={text} dir="auto" className="whitespace-pre-line">
                {text}
              </dd>
            ))}
            {each("url").map((url) => (
              <dd key={url}>
                <a href={url} dir="ltr" target="_blank" rel="noreferrer" className="link">
                  {url}
                </a>
              </dd>
            ))}
          </div>
        );
      })}
    </dl>
  );
}
