import type { Area, AreaSwitches } from "@hamper/domain/areas/area";
import { type Emirate, emirateNames } from "@hamper/domain/areas/emirates";
import { nameIn } from "@hamper/domain/language/name-in";
import { m } from "@hamper/messages";
import { ChevronDown, Pencil } from "lucide-react";
import { type ReactNode, useState } from "react";
import { IconButton } from "../../../components/button.tsx";
import { Checkbox } from "../../../components/checkbox.tsx";
import type { Fields } from "../../../components/form/binding.ts";
import { CheckboxField } from "../../../components/form/choices.tsx";

type Props = {
  emirate: Emirate;
  areas: Area[];
  searching: boolean;
  fields: Fields<AreaSwitches>;
  onEdit: (area: Area) => void;
};

/** During a search, the emirate's own tick covers only the areas found. */
export function EmirateAreas({ emirate, areas, searching, fields, onEdit }: Props): ReactNode {
  const [expanded, setExpanded] = useState(false);
  if (areas.length === 0) return null;
  const name = nameIn(emirateNames[emirate]);
  const served = areas.filter(({ id }) => fields.values[id]).length;
  const count = m.settings_areas_count({ served, total: areas.length });

  return (
    <div className="border-t px-4">
      <div className="flex h-11 items-center gap-2 font-medium">
        <Checkbox
          label={name}
          checked={served === areas.length}
          indeterminate={served > 0 && served < areas.length}
          onChange={({ target }) => {
            for (const { id } of areas) fields.set(id, target.checked);
          }}
        />
        <button
          type="button"
          disabled={searching}
          aria-expanded={expanded || searching}
          onClick={() => setExpanded(!expanded)}
          className="group flex h-full flex-1 items-center justify-end gap-2 font-normal text-muted tabular-nums -outline-offset-2"
        >
          <span className="sr-only">{m.settings_areas_toggle({ emirate: name })}</span>
          {count}
          <ChevronDown className="group-disabled:hidden group-aria-expanded:rotate-180" />
        </button>
      </div>
      {(expanded || searching) && (
        <ul className="grid gap-x-6 ps-6.5 pb-3 sm:grid-cols-2">
          {areas.map((area) => (
            <li key={area.id} className="wrap-anywhere flex items-center justify-between gap-1">
              <CheckboxField {...fields.field(area.id)} label={nameIn(area)} />
              <IconButton
                size="sm"
                icon={Pencil}
                label={m.settings_edit_named({ name: nameIn(area) })}
                onClick={() => onEdit(area)}
              />
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
