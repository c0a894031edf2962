import { flows } from "@hamper/domain/catalogue/flow";
import { allowsSameDay } from "@hamper/domain/catalogue/offer";
import { formatList } from "@hamper/domain/language/format-list";
import { nameIn } from "@hamper/domain/language/name-in";
import { m } from "@hamper/messages";
import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { Banner } from "../../components/banner.tsx";
import { NumberField } from "../../components/form/number-fields.tsx";
import { Switch } from "../../components/form/switch.tsx";
import { Section } from "../../components/section.tsx";
import type { SettingsFields } from "../../components/settings/partner-settings-form.tsx";

const suggested = { hours: 6, percent: 100 };

export function SameDayFields({
  values: { sameDay, services, expressPercent },
  field,
  set,
}: SettingsFields): ReactNode {
  const allowed = services.filter(
    (service) => !service.hidden && flows.some((flow) => allowsSameDay(service, flow)),
  );
  return (
    <Section title={m.same_day_settings()}>
      <Switch
        label={m.same_day_settings_offer()}
        hint={m.same_day_settings_offer_hint()}
        value={sameDay !== null}
        onChange={(offered) => set("sameDay", offered ? suggested : null)}
      />
      {sameDay && (
        <>
          <div className="grid gap-3 sm:grid-cols-2">
            <NumberField
              {...field("sameDay.hours")}
              value={sameDay.hours}
              label={m.same_day_settings_hours()}
              hint={m.same_day_settings_hours_hint()}
            />
            <NumberField
              {...field("sameDay.percent")}
              value={sameDay.percent}
              label={m.same_day_settings_percent()}
              hint={m.same_day_settings_percent_hint()}
            />
          </div>
          {sameDay.percent < expressPercent && (
            <Banner>{m.same_day_settings_cheaper({ percent: expressPercent })}</Banner>
          )}
          <Banner tone={allowed.length > 0 ? "neutral" : "warning"}>
            {allowed.length > 0
              ? m.same_day_settings_services({
                  services: formatList(allowed.map((service) => nameIn(service))),
                })
              : m.same_day_settings_no_services()}{" "}
            <Link to="/settings/services" className="underline">
              {m.same_day_settings_choose()}
            </Link>
          </Banner>
        </>
      )}
    </Section>
  );
}
