import type { FunnelQuery, Share } from "@hamper/domain/funnel/funnel";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { SelectField } from "../../../components/form/fields.tsx";
import { sourceLabel } from "../../../components/orders/source-label.ts";
import { deviceLabels, flowLabels, languageLabels } from "./labels.ts";

type Props = { query: FunnelQuery; sources: Share[]; onChange: (change: FunnelQuery) => void };

export function FunnelFilters({ query, sources, onChange }: Props): ReactNode {
  const names = [query.source ?? [], sources.map(({ name }) => name)].flat();
  const sourceLabels = Object.fromEntries(names.map((name) => [name, (): string => sourceLabel(name)]));
  const filters = [
    ["source", m.funnel_source(), sourceLabels],
    ["flow", m.hours_preview_flow(), flowLabels],
    ["language", m.embed_language(), languageLabels],
    ["device", m.funnel_device(), deviceLabels],
  ] as const;
  return (
    <div className="grid grid-cols-2 gap-3 md:grid-cols-4">
      {filters.map(([name, label, choices]) => (
        <SelectField<string>
          key={name}
          name={name}
          label={label}
          value={query[name] ?? ""}
          onChange={(value) => onChange({ [name]: value || undefined })}
          options={[
            { value: "", label: m.funnel_all() },
            ...Object.entries(choices).map(([value, text]) => ({ value, label: text() })),
          ]}
        />
      ))}
    </div>
  );
}
