import { type RouteSettings, RouteSettingsPatch, withShiftsOf } from "@hamper/domain/planner/route-settings";
import { m } from "@hamper/messages";
import { queryOptions, useQuery, useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api } from "../../../api.ts";
import type { Fields } from "../../../components/form/binding.ts";
import { NumberField } from "../../../components/form/number-fields.tsx";
import { Page } from "../../../components/page.tsx";
import { Section } from "../../../components/section.tsx";
import { SettingsForm } from "../../../components/settings/settings-form.tsx";
import { Loaded } from "../../../components/states.tsx";
import { techniciansQuery } from "../../../components/technicians-query.ts";
import { Shifts } from "./shifts.tsx";
import { ShopLocation } from "./shop-location.tsx";

const settingsQuery = queryOptions({
  queryKey: ["route-settings"],
  queryFn: () => api("GET /api/planner/settings"),
});

export function RouteSettingsPage(): ReactNode {
  const queryClient = useQueryClient();
  const settings = useQuery(settingsQuery);
  const technicianIds = useQuery(techniciansQuery).data?.map(({ id }) => id) ?? [];

  async function save(changes: RouteSettingsPatch, key: string, was: Partial<RouteSettings>): Promise<void> {
    const body = { ...changes, was };
    queryClient.setQueryData(settingsQuery.queryKey, await api("PATCH /api/planner/settings", { body, key }));
  }

  return (
    <Page narrow title={m.shifts_title()} description={m.shifts_about()}>
      <Loaded query={settings}>
        {(saved) => (
          <SettingsForm saved={withShiftsOf(saved, technicianIds)} schema={RouteSettingsPatch} onSave={save}>
            {(fields) => (
              <>
                <ShopLocation {...fields} />
                <Shifts {...fields} />
                <Travel {...fields} />
              </>
            )}
          </SettingsForm>
        )}
      </Loaded>
    </Page>
  );
}

function Travel({ field }: Fields<RouteSettings>): ReactNode {
  return (
    <Section title={m.shifts_travel()}>
      <div className="grid gap-3 sm:grid-cols-3">
        <NumberField {...field("minutesPerStop")} label={m.shifts_minutes()} hint={m.shifts_minutes_hint()} />
        <NumberField {...field("speedKmh")} label={m.shifts_speed()} hint={m.shifts_speed_hint()} />
        <NumberField {...field("detourFactor")} label={m.shifts_detour()} hint={m.shifts_detour_hint()} />
      </div>
    </Section>
  );
}
