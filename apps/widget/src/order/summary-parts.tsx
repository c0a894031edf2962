import "./summary-parts.css";
import { type Address, addressTypeLabels, formatAddress } from "@hamper/domain/addresses/address";
import type { Flow } from "@hamper/domain/catalogue/flow";
import type { Contact } from "@hamper/domain/customers/contact";
import { fullName } from "@hamper/domain/customers/full-name";
import { handoverLabelsOf } from "@hamper/domain/orders/flow-handover-labels";
import { type LegKind, legLabels } from "@hamper/domain/scheduling/leg-kind";
import {
  describeDate,
  describeDay,
  describeWindow,
  describeWindowIn12Hours,
} from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import { PhoneNumber } from "@hamper/ui/phone-number";
import { type LucideIcon, MapPin, ShoppingBasket, Truck, UserRound } from "lucide-react";
import { type ReactNode, useId } from "react";
import type { ChosenLeg } from "../chosen-slot.ts";

type Editable = { onEdit?: () => void };

type LegProps = Editable & { flow: Flow; kind: LegKind; leg: ChosenLeg };

export function LegPart({ flow, kind, leg, onEdit }: LegProps): ReactNode {
  const [day, date] = [describeDay(leg.date, new Date(), leg.evening), describeDate(leg.date)];
  // The seven-step flow's delivery slots are labelled AM and PM, and the pickup beside them must read the same way.
  const describeTime = flow === "seven-step" ? describeWindowIn12Hours : describeWindow;
  return (
    <Part icon={kind === "pickup" ? ShoppingBasket : Truck} title={legLabels[kind]()} onEdit={onEdit}>
      <strong>{day.includes(date) ? day : m.booking_day_and_date({ day, date })}</strong>
      <p>{describeTime(leg.time)}</p>
      <p className="muted">{handoverLabelsOf[flow][kind][leg.option]()}</p>
    </Part>
  );
}

export function CustomerPart({ contact, onEdit }: { contact: Contact } & Editable): ReactNode {
  return (
    <Part icon={UserRound} title={m.customer()} onEdit={onEdit}>
      <strong>
        <bdi>{fullName(contact)}</bdi>
      </strong>
      <p>
        <bdi>{contact.company?.name}</bdi>
      </p>
      <p>
        <PhoneNumber e164={contact.phoneNumber} />
      </p>
      <p className="muted">{contact.email}</p>
      <p className="muted comments">
        <bdi>{contact.comments}</bdi>
      </p>
    </Part>
  );
}

export function AddressPart({ address, onEdit }: { address: Address } & Editable): ReactNode {
  return (
    <Part icon={MapPin} title={m.address()} onEdit={onEdit}>
      <strong>{addressTypeLabels[address.type]()}</strong>
      <p>
        <bdi>{formatAddress(address)}</bdi>
      </p>
    </Part>
  );
}

type PartProps = Editable & { icon: LucideIcon; title: string; children: ReactNode };

export function Part({ icon: Icon, title, onEdit, children }: PartProps): ReactNode {
  const id = useId();
  return (
    <section className="part" aria-labelledby={id}>
      <header>
        <Icon />
        <h2 id={id}>{title}</h2>
        {onEdit && (
          <button
            type="button"
            className="link"
            aria-label={m.booking_edit_part({ part: title })}
            onClick={onEdit}
          >
            {m.edit()}
          </button>
        )}
      </header>
      {children}
    </section>
  );
}
