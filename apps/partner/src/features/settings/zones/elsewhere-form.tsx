import type { Area } from "@hamper/domain/areas/area";
import { describeRates } from "@hamper/domain/zones/describe-rates";
import { orderRates } from "@hamper/domain/zones/order-rates";
import { ratesIn } from "@hamper/domain/zones/rates-in";
import { LocalRates, type ZoneWithAreas } from "@hamper/domain/zones/zone";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import * as v from "valibot";
import { Section } from "../../../components/section.tsx";
import { PartnerSettingsForm } from "../../../components/settings/partner-settings-form.tsx";
import { RateFields } from "./rate-fields.tsx";
import { Told } from "./told.tsx";

/** The general terms, for an address in no zone. */
export function ElsewhereForm({ zones, areas }: { zones: ZoneWithAreas[]; areas: Area[] }): ReactNode {
  const zoned = new Set(zones.flatMap(({ areaIds }) => areaIds));
  const rest = areas.filter(({ id, served }) => served && !zoned.has(id));
  return (
    <PartnerSettingsForm>
      {({ values, field }) => (
        <Section title={zones.length > 0 ? m.zones_elsewhere() : m.zones_everywhere()}>
          <p className="-mt-2 text-muted">
            {zones.length > 0 && `${m.zones_rest({ count: rest.length })} `}
            {m.zones_elsewhere_about()}
          </p>
          <RateFields
            minimum={field("minimumOrderFils")}
            fee={field("deliveryFeeFils")}
            freeAbove={field("freeDeliveryAboveFils")}
            feeHint={m.settings_delivery_fee_hint()}
          />
          {v.is(LocalRates, values) && (
            <div className="grid gap-2 sm:grid-cols-2">
              <Told label={m.zones_told_seven()}>
                {describeRates(orderRates("seven-step", ratesIn(null, values)))}
              </Told>
              <Told label={m.zones_told_five()}>
                {describeRates(orderRates("five-step", ratesIn(null, values)))}
              </Told>
            </div>
          )}
        </Section>
      )}
    </PartnerSettingsForm>
  );
}
