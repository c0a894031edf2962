import "./home-terms.css";
import type { HomeContent } from "@hamper/domain/partners/home-content";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";

export function HomeTerms({ terms }: Pick<HomeContent, "terms">): ReactNode {
  return (
    <section className="home-terms">
      <h2>{m.terms_ours()}</h2>
      <div className="muted">
        {terms.map(({ title, text, url }) => (
          <div key={title}>
            <h3>{title}</h3>
            {text && <p dir="auto">{text}</p>}
            {url && (
              <a href={url} dir="ltr" rel="noreferrer">
                {url}
              </a>
            )}
          </div>
        ))}
      </div>
    </section>
  );
}
