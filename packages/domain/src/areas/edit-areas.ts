import { m } from "@hamper/messages";
import * as v from "valibot";
import { Id } from "../input/fields.ts";
import { mergeChanges, type WithWas } from "../merging/changes.ts";
import { Refusal } from "../refusal.ts";
import { type Area, AreaDetails, type AreaSwitches, maxAreas } from "./area.ts";
import { areaLabel } from "./area-label.ts";
import { nameKey } from "./area-words.ts";
import { emirates } from "./emirates.ts";

export function switchAreas(areas: Area[], switches: AreaSwitches): Area[] {
  for (const id of Object.keys(switches)) areaWithId(areas, id);
  return areas.map((area) => ({ ...area, served: switches[area.id] ?? area.served }));
}

export function addArea(areas: Area[], id: string, details: AreaDetails): Area[] {
  if (areas.length >= maxAreas) throw new Refusal("invalid", m.list_too_long({ limit: maxAreas }));
  return withArea(areas, { id, ...details, served: true });
}

export function editArea(areas: Area[], id: string, details: WithWas<AreaDetails>): Area[] {
  const area = areaWithId(areas, id);
  return withArea(
    areas.filter((other) => other !== area),
    { ...area, ...mergeChanges(AreaDetails, area, details) },
  );
}

/** An area that came with Hamper is switched off instead, so that its customers are told why. */
export function removeArea(areas: Area[], id: string): Area[] {
  const area = areaWithId(areas, id);
  if (!isOwnArea(area)) throw new Refusal("conflict", m.settings_area_not_removable({ area: area.name }));
  return areas.filter((other) => other !== area);
}

/** The areas that come with Hamper have readable ids; those that a partner adds have random ones. */
export function isOwnArea({ id }: Area): boolean {
  return v.is(Id, id);
}

function areaWithId(areas: Area[], id: string): Area {
  const area = areas.find((candidate) => candidate.id === id);
  if (!area) throw new Refusal("not_found", m.settings_area_not_found());
  return area;
}

/** Files the area by name among its emirate's. */
function withArea(others: Area[], area: Area): Area[] {
  const key = nameKey(area.name);
  const twin = others.find(({ emirate, name }) => emirate === area.emirate && nameKey(name) === key);
  if (twin) throw new Refusal("conflict", m.area_name_repeated({ area: areaLabel(twin) }), "name");
  return [...others, area].sort(
    (a, b) => emirates.indexOf(a.emirate) - emirates.indexOf(b.emirate) || a.name.localeCompare(b.name, "en"),
  );
}
