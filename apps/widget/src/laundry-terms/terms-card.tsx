import "./terms-card.css";
import { clausesIn, topicLabels } from "@hamper/domain/laundry-terms/clauses";
import type { LaundryTerms } from "@hamper/domain/laundry-terms/laundry-terms";
import type { ReactNode } from "react";

export const termsCardId = "laundry-terms";

/** A link is spelt out, since a sandboxed frame cannot open it. */
export function TermsCard({ title, terms }: { title: string; terms: LaundryTerms }): ReactNode {
  return (
    <section id={termsCardId} className="card stack terms-card" aria-label={title} tabIndex={-1}>
      <h2>{title}</h2>
      {clausesIn(terms).map(({ topic, text, url }) => (
        <div key={topic}>
          <h3>{topicLabels[topic]()}</h3>
          {text && <p dir="auto">{text}</p>}
          {url && (
            <a href={url} dir="ltr" target="_blank" rel="noreferrer">
              {url}
            </a>
          )}
        </div>
      ))}
    </section>
  );
}
