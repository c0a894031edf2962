import { type Settings, SettingsPatch } from "@hamper/domain/partners/settings";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { Fields } from "../form/binding.ts";
import { Loaded } from "../states.tsx";
import { saveSettings, settingsQuery } from "./queries.ts";
import { SettingsForm } from "./settings-form.tsx";

export type SettingsFields = Fields<Settings>;

type Part = (fields: SettingsFields) => ReactNode;

/** A form over any of the partner's own `Settings`. */
export function PartnerSettingsForm({ beside, children }: { beside?: Part; children: Part }): ReactNode {
  return (
    <Loaded query={useQuery(settingsQuery)}>
      {(saved) => (
        <SettingsForm
          saved={saved}
          beside={beside}
          schema={SettingsPatch}
          onSave={(changes, key, was) => saveSettings({ ...changes, was }, key)}
        >
          {children}
        </SettingsForm>
      )}
    </Loaded>
  );
}
