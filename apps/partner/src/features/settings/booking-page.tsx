import type { VerificationMode } from "@hamper/domain/customers/verification";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Banner } from "../../components/banner.tsx";
import { FilsField, NumberField, OptionalFilsField } from "../../components/form/number-fields.tsx";
import { Switch } from "../../components/form/switch.tsx";
import { Page } from "../../components/page.tsx";
import { Section } from "../../components/section.tsx";
import {
  PartnerSettingsForm,
  type SettingsFields,
} from "../../components/settings/partner-settings-form.tsx";
import { storefrontQuery } from "../../components/settings/queries.ts";
import { SameDayFields } from "./same-day-fields.tsx";

const suggestedStopsPerHour = 10;

const withoutSender: Partial<Record<VerificationMode, () => string>> = {
  test: m.settings_verify_test,
  off: m.settings_verify_no_sender,
};

export function BookingPage(): ReactNode {
  return (
    <Page narrow title={m.settings_booking()} description={m.settings_booking_about()}>
      <PartnerSettingsForm>
        {(fields) => (
          <>
            <Fees {...fields} />
            <SameDayFields {...fields} />
            <Capacity {...fields} />
            <Verification {...fields} />
          </>
        )}
      </PartnerSettingsForm>
    </Page>
  );
}

function Fees({ field, values }: SettingsFields): ReactNode {
  return (
    <Section title={m.settings_fees()}>
      {values.zones.length > 0 && <Banner>{m.zones_have_own_fees()}</Banner>}
      <div className="grid gap-3 sm:grid-cols-2">
        <FilsField
          {...field("deliveryFeeFils")}
          label={m.settings_delivery_fee()}
          hint={m.settings_delivery_fee_hint()}
        />
        <OptionalFilsField
          {...field("freeDeliveryAboveFils")}
          label={m.zones_free_above()}
          hint={m.zones_free_above_hint()}
        />
        <FilsField
          {...field("minimumOrderFils")}
          label={m.settings_minimum_order()}
          hint={m.settings_minimum_order_hint()}
        />
        <NumberField
          {...field("expressPercent")}
          label={m.settings_express_percent()}
          hint={m.settings_express_percent_hint()}
        />
      </div>
    </Section>
  );
}

function Capacity({ field }: SettingsFields): ReactNode {
  const { value, ...limit } = field("stopsPerHour");
  return (
    <Section title={m.settings_capacity()}>
      <Switch
        label={m.settings_limit_stops()}
        hint={m.settings_limit_stops_hint()}
        value={value !== null}
        onChange={(limited) => limit.onChange(limited ? suggestedStopsPerHour : null)}
      />
      {value !== null && (
        <NumberField
          {...limit}
          value={value}
          label={m.settings_stops_per_hour()}
          hint={m.settings_stops_per_hour_hint()}
          className="[&>input]:w-28"
        />
      )}
    </Section>
  );
}

function Verification({ values, field }: SettingsFields): ReactNode {
  const mode = useQuery(storefrontQuery).data?.verification;
  const caveat = values.verifyPhones && mode && withoutSender[mode]?.();
  return (
    <Section title={m.settings_verification()}>
      <Switch
        {...field("verifyPhones")}
        label={m.settings_verify_phones()}
        hint={m.settings_verify_phones_hint()}
      />
      {caveat && <Banner>{caveat}</Banner>}
    </Section>
  );
}
