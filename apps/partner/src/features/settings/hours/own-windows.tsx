import { type LegKind, legKinds } from "@hamper/domain/scheduling/leg-kind";
import { maxOwnWindows } from "@hamper/domain/scheduling/own-windows";
import { m } from "@hamper/messages";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../../components/button.tsx";
import { Section } from "../../../components/section.tsx";
import type { SettingsFields } from "../../../components/settings/partner-settings-form.tsx";
import { SpanFields } from "./span-fields.tsx";

const titles = { pickup: m.hours_own_pickup, delivery: m.hours_own_delivery };

export function OwnWindows(fields: SettingsFields): ReactNode {
  return (
    <Section title={m.hours_own()}>
      <p className="text-muted">{m.hours_own_hint()}</p>
      <div className="grid gap-4 sm:grid-cols-2">
        {legKinds.map((kind) => (
          <Windows key={kind} kind={kind} {...fields} />
        ))}
      </div>
    </Section>
  );
}

function Windows({ kind, values, field, set }: SettingsFields & { kind: LegKind }): ReactNode {
  const windows = values.ownWindows[kind];
  return (
    <fieldset className="grid min-w-0 content-start justify-items-start gap-1.5">
      <legend className="mb-1.5 font-medium">{titles[kind]()}</legend>
      {windows.length === 0 && <p className="text-muted">{m.hours_own_none()}</p>}
      {windows.map((_, index) => (
        <SpanFields
          key={index}
          label={m.hours_window_numbered({ number: index + 1 })}
          {...field(`ownWindows.${kind}.${index}`)}
          onRemove={() => set(`ownWindows.${kind}`, windows.toSpliced(index, 1))}
        />
      ))}
      <Button
        size="sm"
        icon={Plus}
        disabled={windows.length >= maxOwnWindows}
        onClick={() => set(`ownWindows.${kind}`, [...windows, { from: "", to: "" }])}
      >
        {m.hours_window_add()}
      </Button>
    </fieldset>
  );
}
