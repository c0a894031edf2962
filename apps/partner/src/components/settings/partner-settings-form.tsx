import { type Settings, SettingsPatch } from "@hamper/domain/partners/settings";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Loaded } from "../states.tsx";
import { saveSettings, settingsQuery } from "./queries.ts";
import { SettingsForm } from "./settings-form.tsx";
import type { Draft } from "./use-draft.ts";

export type SettingsDraft = Draft<Settings>;

/** A form over any of the partner's own `Settings`. */
export function PartnerSettingsForm({
  children,
}: {
  children: (draft: SettingsDraft) => ReactNode;
}): ReactNode {
  return (
    <Loaded query={useQuery(settingsQuery)}>
      {(saved) => (
        <SettingsForm saved={saved} schema={SettingsPatch} onSave={saveSettings}>
          {children}
        </SettingsForm>
      )}
    </Loaded>
  );
}
