import type { Area, AreaSwitches } from "@hamper/domain/areas/area";
import type { Emirate } from "@hamper/domain/areas/emirates";
import { nameIn } from "@hamper/domain/language/name-in";
import { m } from "@hamper/messages";
import { Pencil } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../../../components/button.tsx";
import type { Fields } from "../../../components/form/binding.ts";
import { CheckboxField } from "../../../components/form/choices.tsx";
import { EmirateGroup } from "../emirate-group.tsx";

type Props = {
  emirate: Emirate;
  areas: Area[];
  searching: boolean;
  fields: Fields<AreaSwitches>;
  onEdit: (area: Area) => void;
};

/** During a search, the emirate's own tick covers only the areas found. */
export function EmirateAreas({ emirate, areas, searching, fields, onEdit }: Props): ReactNode {
  if (areas.length === 0) return null;
  const served = areas.filter(({ id }) => fields.values[id]).length;
  return (
    <EmirateGroup
      emirate={emirate}
      ticked={served}
      covered={areas.length}
      summary={m.settings_areas_count({ served, total: areas.length })}
      searching={searching}
      className="border-t px-4"
      onTick={(isServed) => {
        for (const { id } of areas) fields.set(id, isServed);
      }}
    >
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
    </EmirateGroup>
  );
}
