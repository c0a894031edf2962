import type { Area } from "@hamper/domain/areas/area";
import { type Emirate, emirates } from "@hamper/domain/areas/emirates";
import { searchAreas } from "@hamper/domain/areas/search-areas";
import { nameIn } from "@hamper/domain/language/name-in";
import { describeAreas } from "@hamper/domain/zones/describe-areas";
import type { ZoneWithAreas } from "@hamper/domain/zones/zone";
import { m } from "@hamper/messages";
import { type KeyboardEvent, type ReactNode, useState } from "react";
import { Checkbox } from "../../../components/checkbox.tsx";
import type { Bound } from "../../../components/form/binding.ts";
import { TextField } from "../../../components/form/fields.tsx";
import { EmirateGroup } from "../emirate-group.tsx";

type Props = Bound<string[]> & { areas: Area[]; others: ZoneWithAreas[] };

type Picking = {
  chosen: Set<string>;
  /** The other zone that each area is in, by name. */
  held: Map<string, string>;
  pick: (areas: Area[], isIn: boolean) => void;
};

export function AreaPicker({ value, onChange, areas, others }: Props): ReactNode {
  const [search, setSearch] = useState("");
  const found = searchAreas(areas, search);
  const chosen = new Set(value);
  const held = new Map(others.flatMap((zone) => zone.areaIds.map((id) => [id, nameIn(zone)])));
  const own = areas.filter(({ id }) => chosen.has(id));

  function pick(some: Area[], isIn: boolean): void {
    onChange(areas.filter((area) => (some.includes(area) ? isIn : chosen.has(area.id))).map(({ id }) => id));
  }

  /** Enter takes the best match and clears the search, so that a list can be typed straight in. */
  function takeFirst(event: KeyboardEvent): void {
    if (event.key !== "Enter") return;
    event.preventDefault();
    if (!search.trim() || found.length === 0) return;
    pick(found.slice(0, 1), true);
    setSearch("");
  }

  return (
    <fieldset className="grid min-w-0 gap-2">
      <legend className="mb-1.5 font-medium">{m.zones_areas()}</legend>
      <TextField
        hideLabel
        type="search"
        autoComplete="off"
        maxLength={100}
        label={m.settings_areas_search()}
        placeholder={m.settings_areas_search()}
        hint={m.zones_search_hint()}
        value={search}
        onChange={setSearch}
        onKeyDown={takeFirst}
      />
      <p role="status">
        {own.length > 0
          ? m.zones_chosen({ count: own.length, areas: describeAreas(own, areas) })
          : m.zones_none_chosen()}
      </p>
      <div className="rounded-sm border">
        {emirates.map((emirate) => (
          <EmirateChoices
            key={emirate}
            emirate={emirate}
            areas={found.filter((area) => area.emirate === emirate)}
            searching={search.trim() !== ""}
            picking={{ chosen, held, pick }}
          />
        ))}
        {found.length === 0 && <p className="p-3 text-muted">{m.settings_areas_no_match()}</p>}
      </div>
    </fieldset>
  );
}

type GroupProps = { emirate: Emirate; areas: Area[]; searching: boolean; picking: Picking };

/** The emirate's own tick covers the areas found, but leaves another zone's alone while there are others to take. */
function EmirateChoices({
  emirate,
  areas,
  searching,
  picking: { chosen, held, pick },
}: GroupProps): ReactNode {
  if (areas.length === 0) return null;
  const count = areas.filter(({ id }) => chosen.has(id)).length;
  const free = areas.filter(({ id }) => chosen.has(id) || !held.has(id));
  const covered = free.length > 0 ? free : areas;

  return (
    <EmirateGroup
      emirate={emirate}
      ticked={count}
      covered={covered.length}
      summary={m.zones_count({ count, total: areas.length })}
      searching={searching}
      className="border-t px-3 first:border-t-0"
      onTick={(isIn) => pick(covered, isIn)}
    >
      {areas.map((area) => (
        <li key={area.id} className="wrap-anywhere flex flex-wrap items-center gap-x-2">
          <Checkbox
            label={nameIn(area)}
            checked={chosen.has(area.id)}
            onChange={({ target }) => pick([area], target.checked)}
          />
          <HeldBy zone={held.get(area.id)} isMoving={chosen.has(area.id)} />
        </li>
      ))}
    </EmirateGroup>
  );
}

function HeldBy({ zone, isMoving }: { zone?: string; isMoving: boolean }): ReactNode {
  if (!zone) return null;
  return (
    <small className={isMoving ? "text-warning text-xs" : "text-muted text-xs"}>
      {isMoving ? m.zones_moves_from({ zone }) : m.zones_is_in({ zone })}
    </small>
  );
}
