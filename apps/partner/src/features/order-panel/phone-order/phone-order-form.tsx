import type { Offer } from "@hamper/domain/catalogue/offer";
import { required, text } from "@hamper/domain/input/fields";
import { formatAed } from "@hamper/domain/money/fils";
import { type BookingInput, BookingRequest } from "@hamper/domain/orders/booking-request";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { sumOfBasePrices } from "@hamper/domain/pricing/totals";
import { isExpress } from "@hamper/domain/scheduling/turnaround";
import { describeDay } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import { UserCheck } from "lucide-react";
import type { ReactNode } from "react";
import * as v from "valibot";
import { api } from "../../../api.ts";
import { Banner } from "../../../components/banner.tsx";
import { Form, SubmitButton } from "../../../components/form/form.tsx";
import { useForm } from "../../../components/form/use-form.ts";
import { Section } from "../../../components/section.tsx";
import { settingsQuery } from "../../../components/settings/queries.ts";
import { AddressFields } from "../fields/address-fields.tsx";
import { ContactFields } from "../fields/contact-fields.tsx";
import { ServiceFields } from "../fields/service-fields.tsx";
import { useOverride } from "../fields/use-override.tsx";
import { blankDraft, deliveryDayOf, requestOf } from "./draft.ts";
import { LegFields } from "./leg-fields.tsx";
import { OptInField } from "./opt-in-field.tsx";
import { useLastOrder } from "./use-last-order.ts";

const ChosenSlot = v.object({ date: required(text(40)), time: required(text(40)) });
const PhoneOrder = v.object({
  ...BookingRequest.entries,
  pickupDetails: ChosenSlot,
  deliveryDetails: ChosenSlot,
});

type Props = { offers: Offer[]; onBooked: (order: OrderView) => void };

export function PhoneOrderForm({ offers, onBooked }: Props): ReactNode {
  const form = useForm({
    initial: blankDraft(new Date()),
    schema: PhoneOrder,
    toRequest: (draft) => requestOf(draft, offers),
    onSubmit: (_, { values, key }) => book(requestOf(values, offers), key),
  });
  const expressPercent = useQuery(settingsQuery).data?.expressPercent ?? 0;
  const known = useLastOrder(form, offers);
  const { pickupDetails: pickup, deliveryDetails, selectedServices } = form.values;
  const delivery = { ...deliveryDetails, date: deliveryDayOf(form.values, offers) };
  const { override, offer, checkbox } = useOverride([pickup, delivery]);
  const estimateFils = sumOfBasePrices(offers.filter(({ id }) => selectedServices.includes(id)));

  async function book(request: BookingInput, key: string): Promise<void> {
    const body = { ...request, override };
    try {
      const headers = { "idempotency-key": key };
      onBooked(await api("POST /api/orders", { body, headers }));
    } catch (error) {
      offer(error);
      throw error;
    }
  }

  return (
    <Form
      form={form}
      className="**:scroll-my-28 [&>[role=alert]]:sticky [&>[role=alert]]:top-0 [&>[role=alert]]:z-10"
    >
      <Section title={m.customer()}>
        <ContactFields autoFocus {...form.within("customerDetails")}>
          {known && (
            <Banner tone="success" icon={UserCheck}>
              {m.phone_order_known({
                reference: known.ref_no,
                day: describeDay(known.pickup_date, new Date()),
              })}
            </Banner>
          )}
        </ContactFields>
        <OptInField {...form.field("whatsappOptIn")} />
      </Section>
      <Section title={m.address()}>
        <AddressFields {...form.within("address")} />
      </Section>
      <Section title={m.services()}>
        <ServiceFields {...form.field("selectedServices")} choices={offers} />
      </Section>
      <Section title={m.panel_schedule()}>
        <LegFields {...form} leg="pickup" date={pickup.date} />
        <LegFields {...form} leg="delivery" date={delivery.date} />
        {isExpress({ flow: "seven-step", expressPercent }, pickup.date, delivery.date) && (
          <Banner>{m.panel_express_note({ percent: expressPercent })}</Banner>
        )}
      </Section>
      <div className="sticky bottom-0 grid gap-2 border-t bg-surface px-4 py-3 md:px-5">
        {checkbox}
        <div className="flex items-center justify-between gap-3">
          <p className="font-medium tabular-nums">
            {m.phone_order_estimate({ amount: formatAed(estimateFils) })}
          </p>
          <SubmitButton>{m.phone_order_book()}</SubmitButton>
        </div>
      </div>
    </Form>
  );
}
