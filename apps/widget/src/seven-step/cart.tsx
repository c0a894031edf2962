import "./cart.css";
import { serviceIdOf } from "@hamper/domain/pricing/quote";
import { m } from "@hamper/messages";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Icon } from "../components/icon.tsx";
import { removeService, useDraft } from "../draft.ts";

export function Cart(): ReactNode {
  const { services, count = [] } = useDraft();
  const [open, setOpen] = useState(false);
  const badge = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (!open) return;
    const listening = new AbortController();
    const closeIfOutside = ({ target }: Event): void => {
      if (!badge.current?.parentElement?.contains(target as Node)) setOpen(false);
    };
    const closeOnEscape = (event: KeyboardEvent): void => {
      if (event.key !== "Escape") return;
      // This press is used up: it must not close a pop-up too.
      event.preventDefault();
      setOpen(false);
      badge.current?.focus();
    };
    addEventListener("pointerdown", closeIfOutside, { signal: listening.signal });
    addEventListener("focusin", closeIfOutside, { signal: listening.signal });
    addEventListener("keydown", closeOnEscape, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [open]);

  return (
    <div className="cart">
      <button
        ref={badge}
        type="button"
        className="button secondary"
        aria-label={m.booking_cart({ count: services.length })}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <Icon name="cart" />
        <span className="cart-count" data-empty={services.length === 0}>
          {services.length}
        </span>
      </button>
      {open && (
        <section className="card cart-list" aria-label={m.booking_cart_title()}>
          {services.length === 0 && <p className="muted">{m.booking_cart_empty()}</p>}
          {services.map((service) => (
            <div key={service.id}>
              <p>
                <strong>{service.name}</strong>
                <small>{service.priceInfo}</small>
                {count
                  .filter((item) => serviceIdOf(item) === service.id)
                  .map(({ id, name, quantity }) => (
                    <small key={id}>
                      <bdi>{name}</bdi> × {quantity}
                    </small>
                  ))}
              </p>
              <button
                type="button"
                className="button quiet"
                aria-label={m.booking_remove({ service: service.name })}
                onClick={() => {
                  badge.current?.focus();
                  removeService(service);
                }}
              >
                <Icon name="close" />
              </button>
            </div>
          ))}
        </section>
      )}
    </div>
  );
}
