import "./cart.css";
import { m } from "@hamper/messages";
import { ShoppingBag, X } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { removeService, useDraft } from "../draft.ts";

export function Cart(): ReactNode {
  const services = useDraft((draft) => draft.services);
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
        <ShoppingBag />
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
                <X />
              </button>
            </div>
          ))}
        </section>
      )}
    </div>
  );
}
