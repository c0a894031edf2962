import type { Area } from "@hamper/domain/areas/area";
import { areaLabel } from "@hamper/domain/areas/area-label";
import { emirateNames, emirates } from "@hamper/domain/areas/emirates";
import { searchAreas } from "@hamper/domain/areas/search-areas";
import { nameIn } from "@hamper/domain/language/name-in";
import type { Zone } from "@hamper/domain/zones/zone";
import { m } from "@hamper/messages";
import { ChevronDown, Search } from "lucide-react";
import { type ReactNode, useState } from "react";
import { fetchAreas } from "../../address/areas.ts";
import { Pending } from "../../components/pending.tsx";
import { TextField } from "../../components/text-field.tsx";
import { useSearchedArea } from "../../funnel/use-searched-area.ts";
import { storefront } from "../../storefront.ts";
import { useLoaded } from "../../use-loaded.ts";
import { fetchZones, HomeZones, termsIn } from "./home-zones.tsx";

export function HomeAreas(): ReactNode {
  const { data: areas, ...loading } = useLoaded(fetchAreas);
  const { data: zones = [] } = useLoaded(fetchZones);
  const [typed, setTyped] = useState("");
  useSearchedArea(areas, typed);
  return (
    <section className="home-areas">
      <h2>{m.home_areas()}</h2>
      <div className="card stack">
        <TextField
          type="search"
          label={m.home_areas_search()}
          placeholder={m.home_areas_example()}
          icon={<Search />}
          required={false}
          maxLength={100}
          value={typed}
          onChange={setTyped}
        />
        <div aria-live="polite">
          {areas && typed.trim() && <Matches areas={searchAreas(areas, typed)} zones={zones} />}
        </div>
        {areas && zones.length > 0 && !typed.trim() && <HomeZones zones={zones} areas={areas} />}
        {areas ? !typed.trim() && <ByEmirate areas={areas} /> : <Pending {...loading} />}
      </div>
    </section>
  );
}

function Matches({ areas, zones }: { areas: Area[]; zones: Zone[] }): ReactNode {
  const open = storefront.zoned ? m.zone_home_unlisted : m.home_area_unlisted_open;
  const unlisted = storefront.areasNarrowed ? m.home_area_unlisted : open;
  if (areas.length === 0) return <p className="muted">{unlisted()}</p>;
  return (
    <ul>
      {areas.slice(0, 6).map((area) => (
        <li key={area.id} className="home-row">
          <span>
            <bdi>{areaLabel(area)}</bdi>
            {area.served && zones.length > 0 && (
              <small className="home-terms">{termsIn(zones, area.zoneId)}</small>
            )}
          </span>{" "}
          <small data-served={area.served}>
            {area.served ? m.home_area_served() : m.home_area_not_served()}
          </small>
        </li>
      ))}
    </ul>
  );
}

function ByEmirate({ areas }: { areas: Area[] }): ReactNode {
  const groups = emirates
    .map((emirate) => ({ emirate, served: areas.filter((area) => area.served && area.emirate === emirate) }))
    .filter(({ served }) => served.length > 0);
  return (
    <div>
      {groups.map(({ emirate, served }) => (
        <details key={emirate} open={groups.length === 1}>
          <summary className="home-row">
            {nameIn(emirateNames[emirate])} <small>{m.home_areas_count({ count: served.length })}</small>
            <ChevronDown />
          </summary>
          <ul className="muted">
            {served
              .toSorted((a, b) => nameIn(a).localeCompare(nameIn(b)))
              .map((area) => (
                <li key={area.id}>{nameIn(area)}</li>
              ))}
          </ul>
        </details>
      ))}
    </div>
  );
}
