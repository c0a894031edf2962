import { speedOf } from "@hamper/domain/catalogue/speed";
import { required, text } from "@hamper/domain/input/fields";
import { formatAed } from "@hamper/domain/money/fils";
import { type BookingInput, BookingRequest } from "@hamper/domain/orders/booking-request";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { priceChanges } from "@hamper/domain/orders/price-changes";
import { estimateOf, topUpOf } from "@hamper/domain/pricing/estimate";
import { describeDay } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import { useQueryClient } from "@tanstack/react-query";
import { UserCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import * as v from "valibot";
import { api, isRefusal } from "../../../api.ts";
import { Banner } from "../../../components/banner.tsx";
import { Checkbox } from "../../../components/checkbox.tsx";
import { Form, SubmitButton } from "../../../components/form/form.tsx";
import { notSaved, useForm } from "../../../components/form/use-form.ts";
import { Section } from "../../../components/section.tsx";
import { AddressFields } from "../fields/address-fields.tsx";
import { ContactFields } from "../fields/contact-fields.tsx";
import { ServiceFields } from "../fields/service-fields.tsx";
import { useOverride } from "../fields/use-override.tsx";
import { LegDaysNotes, ZoneTerms } from "../fields/zone-notes.tsx";
import { type OfficePrices, pricesQuery } from "../queries.ts";
import { AlreadyBooked } from "./already-booked.tsx";
import { correctionOf } from "./correction.ts";
import { DeliveryNote } from "./delivery-note.tsx";
import { DiscardButton } from "./discard-button.tsx";
import { blankDraft, placesOf, requestOf, termsOf } from "./draft.ts";
import { LegFields } from "./leg-fields.tsx";
import { OptInField } from "./opt-in-field.tsx";
import { PriceBanner } from "./price-banner.tsx";
import { SpeedNotes } from "./speed-notes.tsx";
import { useAlreadyBooked } from "./use-already-booked.ts";
import { useLastOrder } from "./use-last-order.ts";
import { useTermsToRead } from "./use-terms-to-read.tsx";

const ChosenSlot = v.object({ date: required(text(40)), time: required(text(40)) });
const PhoneOrder = v.object({
  ...BookingRequest.entries,
  pickupDetails: ChosenSlot,
  deliveryDetails: ChosenSlot,
});

type Props = { prices: OfficePrices; onBooked: (order: OrderView) => void; onDiscarded: () => void };

export function PhoneOrderForm({ prices, onBooked, onDiscarded }: Props): ReactNode {
  const offers = prices.offers["seven-step"];
  const [toldPrices, setToldPrices] = useState(prices);
  const queryClient = useQueryClient();
  const { booked, ...earlier } = useAlreadyBooked();
  const toRead = useTermsToRead();
  const form = useForm({
    draft: "new-order",
    initial: blankDraft(),
    schema: PhoneOrder,
    toRequest: (draft) => requestOf(draft, prices),
    onSubmit: (_, { values, key }) =>
      booked?.key === key
        ? correct(booked.order, requestOf(values, prices))
        : book(requestOf(values, prices), key),
  });
  const known = useLastOrder(form, offers);
  const { pickupDetails, deliveryDetails } = form.values;
  const terms = termsOf(form.values, prices);
  const pickup = { ...pickupDetails, date: terms.pickup.date };
  const delivery = { ...deliveryDetails, date: terms.delivery.date };
  const { override, offer, checkbox } = useOverride([pickup, delivery]);
  const chosen = terms.services.length > 0;
  const [estimateFils, topUpFils] = chosen ? [estimateOf(terms).totalFils, topUpOf(terms)] : [0, 0];

  async function book(request: BookingInput, key: string): Promise<unknown> {
    const body = { ...request, expectedTermsVersion: toRead.version, override };
    earlier.forget();
    try {
      onBooked(await api("POST /api/orders", { body, key }));
    } catch (error) {
      if (isRefusal(error, "price_changed") && (await showNewPrices())) return notSaved;
      if (isRefusal(error, "terms_changed") && (await toRead.showNew())) return notSaved;
      if (isRefusal(error, "idempotency_mismatch") && (await earlier.find(key))) return notSaved;
      offer(error);
      throw error;
    }
  }

  async function correct(order: OrderView, request: BookingInput): Promise<void> {
    try {
      onBooked(
        await earlier.correct(order, v.parse(BookingRequest, { ...request, override }), speedOf(terms)),
      );
    } catch (error) {
      offer(error);
      throw error;
    }
  }

  function changedSince(order: OrderView): string[] {
    const typed = v.safeParse(BookingRequest, requestOf(form.values, prices));
    return typed.success ? correctionOf(order, typed.output, speedOf(terms)).parts : [];
  }

  function leaveAsBooked(order: OrderView): void {
    form.discard();
    onBooked(order);
  }

  /** False if there is nothing new to show, and the refusal must speak for itself. */
  async function showNewPrices(): Promise<boolean> {
    const current = await queryClient.fetchQuery(pricesQuery).catch(() => prices);
    setToldPrices(prices);
    return priceChanges(terms, termsOf(form.values, current)).length > 0;
  }

  return (
    <Form
      form={form}
      className="flex flex-col [&>[role=status]]:mx-4 [&>[role=status]]:mt-3 md:[&>[role=status]]:mx-5 **:scroll-my-28 [&>[role=alert]]:sticky [&>[role=alert]]:top-0 [&>[role=alert]]:z-10"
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
        <ZoneTerms area={form.values.address.area} />
        <Checkbox
          label={m.address_deliver_elsewhere()}
          checked={form.values.deliversElsewhere}
          onChange={({ target }) => form.set("deliversElsewhere", target.checked)}
        />
      </Section>
      {form.values.deliversElsewhere && (
        <Section title={m.address_of_delivery()}>
          <AddressFields {...form.within("deliveryAddress")} />
        </Section>
      )}
      <Section title={m.services()}>
        <ServiceFields {...form.field("selectedServices")} choices={offers} />
      </Section>
      <Section title={m.panel_schedule()}>
        <LegDaysNotes order={placesOf(form.values)} chosen={{ pickup, delivery }} />
        <LegFields {...form} leg="pickup" date={pickup.date} />
        <LegFields {...form} leg="delivery" date={delivery.date} />
        <SpeedNotes {...form} terms={terms} />
      </Section>
      {toRead.section}
      <div className="sticky bottom-0 grid gap-2 border-t bg-surface px-4 py-3 md:px-5">
        <PriceBanner told={termsOf(form.values, toldPrices)} terms={terms} />
        {toRead.banner}
        {checkbox}
        <div className="flex items-center gap-2">
          <p className="me-auto font-medium tabular-nums">
            {m.phone_order_estimate({ amount: formatAed(estimateFils) })}
            {topUpFils > 0 && (
              <small className="block font-normal text-muted text-xs">
                {m.includes_top_up({ amount: formatAed(topUpFils) })}
              </small>
            )}
            {chosen && <DeliveryNote terms={terms} />}
          </p>
          {!booked && <DiscardButton form={form} onDiscarded={onDiscarded} />}
          {!booked && <SubmitButton>{m.phone_order_book()}</SubmitButton>}
        </div>
        {booked && (
          <AlreadyBooked
            order={booked.order}
            caller={form.values.customerDetails}
            changed={changedSince(booked.order)}
            onLeave={() => leaveAsBooked(booked.order)}
            onSeparate={form.renewKey}
          />
        )}
      </div>
    </Form>
  );
}
