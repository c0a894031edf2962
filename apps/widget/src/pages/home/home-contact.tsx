import "./home-contact.css";
import { formatPhone } from "@hamper/domain/customers/phone";
import { whatsappLink } from "@hamper/domain/customers/whatsapp-link";
import type { HomeSettings } from "@hamper/domain/partners/home-settings";
import { homeWords } from "@hamper/domain/partners/home-words";
import { m } from "@hamper/messages";
import { ArrowRight, Mail, MapPin, MessageCircle, Phone } from "lucide-react";
import type { ReactNode } from "react";
import { pageLink, storefront } from "../../storefront.ts";

/** The page's last word: book, or reach the laundry in whichever ways it has given. */
export function HomeContact({ own }: { own: HomeSettings }): ReactNode {
  const { name, helpPhone, bookingEmail } = storefront;
  const { address } = homeWords(own);
  const ways = [
    {
      Icon: MessageCircle,
      label: m.booking_whatsapp(),
      shown: formatPhone(own.whatsappPhone),
      href: whatsappLink(own.whatsappPhone),
    },
    { Icon: Phone, label: m.home_call(), shown: helpPhone, href: `tel:${helpPhone.replace(/[^+\d]/g, "")}` },
    { Icon: Mail, label: m.home_write(), shown: bookingEmail, href: `mailto:${bookingEmail}` },
    {
      Icon: MapPin,
      label: m.home_visit(),
      shown: address,
      href: `https://www.google.com/maps/search/?${new URLSearchParams({ api: "1", query: `${name}, ${address}` })}`,
    },
  ].filter(({ shown }) => shown);

  return (
    <section>
      <div className="home-contact">
        <div>
          <h2>{m.home_ready()}</h2>
          <div className="home-actions">
            <a className="button secondary" href={pageLink("/v2")}>
              {m.home_choose_time()}
              <ArrowRight className="mirrored" />
            </a>
          </div>
        </div>
        {ways.length > 0 && (
          <ul aria-label={m.home_contact()}>
            {ways.map(({ Icon, label, shown, href }) => (
              <li key={label}>
                <a href={href} rel="noreferrer">
                  <Icon />
                  <span>
                    <small>{label}</small> <bdi>{shown}</bdi>
                  </span>
                </a>
              </li>
            ))}
          </ul>
        )}
      </div>
    </section>
  );
}
