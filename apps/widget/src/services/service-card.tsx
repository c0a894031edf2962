import "./service-card.css";
import type { Offer } from "@hamper/domain/catalogue/offer";
import { m } from "@hamper/messages";
import { type ReactNode, useId, useState } from "react";
import { Button } from "../components/button.tsx";
import { Icon } from "../components/icon.tsx";
import { ServiceIcon } from "./service-icon.tsx";

type Props = {
  offer: Offer;
  added: boolean;
  locked: boolean;
  onPress: () => void;
  /** Its prices, which are rendered only once it is expanded. */
  children: ReactNode;
};

export function ServiceCard({ offer, added, locked, onPress, children }: Props): ReactNode {
  const [expanded, setExpanded] = useState(false);
  const nameId = useId();
  return (
    <article className="card service-card" aria-labelledby={nameId} data-added={added}>
      <ServiceIcon name={offer.icon} />
      <div>
        <h2 id={nameId}>{offer.name}</h2>
        <p className="muted">{offer.priceInfo}</p>
      </div>
      <Button
        look={added ? "quiet" : "tinted"}
        aria-describedby={nameId}
        aria-disabled={locked}
        onClick={locked ? undefined : onPress}
      >
        {added && <Icon name="check" />}
        {added ? m.booking_added() : m.booking_add()}
      </Button>
      <div className="service-foot">
        <ul className="tags">
          {[...new Set([...offer.tags, expanded ? offer.extraTag : ""])].filter(Boolean).map((tag) => (
            <li key={tag}>{tag}</li>
          ))}
        </ul>
        <button
          type="button"
          className="link"
          aria-expanded={expanded}
          aria-describedby={nameId}
          onClick={() => setExpanded(!expanded)}
        >
          {expanded ? m.booking_show_less() : m.show_more()}
          <Icon name="chevron" />
        </button>
      </div>
      {expanded && (
        <div className="service-more">
          <div>
            <p>{offer.description}</p>
            <p className="muted">{offer.note}</p>
          </div>
          <div className="stack tight">{children}</div>
        </div>
      )}
    </article>
  );
}
