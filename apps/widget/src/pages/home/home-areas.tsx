import "./home-areas.css";
import type { Area } from "@hamper/domain/areas/area";
import { areaLabel } from "@hamper/domain/areas/area-label";
import { emirateNames } from "@hamper/domain/areas/emirates";
import { searchAreas } from "@hamper/domain/areas/search-areas";
import { nameIn } from "@hamper/domain/language/name-in";
import type { HomeContent } from "@hamper/domain/partners/home-content";
import { m } from "@hamper/messages";
import { ChevronDown } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api } from "../../api.ts";
import { Pending } from "../../components/pending.tsx";
import { useSearchedArea } from "../../funnel/use-searched-area.ts";
import { storefront } from "../../storefront.ts";
import { SearchBox } from "./search-box.tsx";
import { useOnceWanted } from "./use-once-wanted.ts";

type Zones = HomeContent["zones"];

const fetchAreas = (): Promise<Area[]> => api("GET /api/areas");

/** A search also finds the areas that are not served, and either language's names, so it fetches the whole list. */
export function HomeAreas({ served, zones }: { served: HomeContent["areas"]; zones: Zones }): ReactNode {
  const [typed, setTyped] = useState("");
  const { data: areas, ...loading } = useOnceWanted(fetchAreas, typed !== "");
  useSearchedArea(areas, typed);
  return (
    <section id="areas" className="home-areas">
      <h2>{m.home_areas()}</h2>
      <div className="card stack">
        <SearchBox label={m.home_areas_search()} example={m.home_areas_example()} onType={setTyped} />
        <div aria-live="polite">
          {typed &&
            (areas ? <Matches areas={searchAreas(areas, typed)} zones={zones} /> : <Pending {...loading} />)}
        </div>
        {!typed && zones.length > 0 && (
          <dl className="home-zones">
            {zones.map(({ id, name, areas, terms }) => (
              <div key={id}>
                <dt>
                  <bdi>{name}</bdi>
                  {areas && <small> {areas}</small>}
                </dt>
                <dd>{terms}</dd>
              </div>
            ))}
          </dl>
        )}
        <div hidden={typed !== ""}>
          {served.map(({ emirate, names }) => (
            <details key={emirate} open={served.length === 1 && names.length <= 30}>
              <summary className="home-row">
                <span>{nameIn(emirateNames[emirate])}</span>{" "}
                <small>{m.home_areas_count({ count: names.length })}</small>
                <ChevronDown />
              </summary>
              <ul className="muted">
                {[...new Set(names)].map((name) => (
                  <li key={name}>{name}</li>
                ))}
              </ul>
            </details>
          ))}
        </div>
      </div>
    </section>
  );
}

function Matches({ areas, zones }: { areas: Area[]; zones: Zones }): ReactNode {
  const open = storefront.zoned ? m.zone_home_unlisted : m.home_area_unlisted_open;
  const unlisted = storefront.areasNarrowed ? m.home_area_unlisted : open;
  const termsIn = (zoneId = ""): string | undefined => zones.find(({ id }) => id === zoneId)?.terms;
  if (areas.length === 0) return <p className="muted">{unlisted()}</p>;
  return (
    <ul>
      {areas.slice(0, 6).map((area) => (
        <li key={area.id} className="home-row">
          <span>
            <bdi>{areaLabel(area)}</bdi>
            {area.served && zones.length > 0 && (
              <small className="home-zone-terms">{termsIn(area.zoneId)}</small>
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
