import type { DayStop } from "@hamper/domain/planner/day";
import { type Plan, stopsOn } from "@hamper/domain/planner/plan";
import { placesOf } from "@hamper/domain/planner/roads";
import { m } from "@hamper/messages";
import L from "leaflet";
import { type ReactNode, useEffect } from "react";
import { mapClasses, shopMarker, textElement, useMap } from "../../../components/map/use-map.ts";
import type { ShownPlan } from "../shown-plan.ts";
import { describeSeen, minutesSinceSeen } from "../words.ts";
import { spreader, stopIcon, vanMarker } from "./markers.ts";

type Props = {
  shown: ShownPlan;
  /** The plan if the stop in the hand is dropped. */
  aimed: Plan | undefined;
  /** The van whose route stands out. */
  highlighted: number | undefined;
  onChoose: (stop: DayStop) => void;
};

/** An older position is drawn faintly. */
const freshMinutes = 5;

export function RouteMap({ shown, aimed, highlighted, onChoose }: Props): ReactNode {
  const [map, attach] = useMap();
  const plan = aimed ?? shown.plan;
  const { day } = plan;

  // It is fitted once, and then left where the office puts it.
  useEffect(() => {
    const driven = day.crew.flatMap(({ done }) => done.flatMap(({ location }) => location ?? []));
    map?.fitBounds(L.latLngBounds([...placesOf(day), ...driven]), {
      padding: [36, 36],
      maxZoom: 14,
      animate: false,
    });
  }, [map]);

  useEffect(() => {
    if (!map) return;
    const layers = L.layerGroup([shopMarker(day.shop)]).addTo(map);
    const offsetAt = spreader(day.shop);
    const mark = (stop: DayStop, label: string, colour: string, opacity: number): void => {
      if (!stop.location) return;
      L.marker(stop.location, {
        icon: stopIcon(stop, label, colour, offsetAt(stop.location)),
        keyboard: false,
        opacity,
      })
        .bindTooltip(textElement(`${stop.reference} · ${stop.address}`))
        .on("click", () => onChoose(stop))
        .addTo(layers);
    };

    for (const { member, van, colour } of shown.rows) {
      const opacity = highlighted === undefined || highlighted === van ? 1 : 0.2;
      const faint = {
        color: colour,
        opacity: opacity * 0.6,
        fillOpacity: opacity * 0.3,
        weight: 2,
        radius: 4,
      };
      for (const { location, reference } of member.done)
        if (location) L.circleMarker(location, faint).bindTooltip(textElement(reference)).addTo(layers);
      if (member.position) {
        const label = `${member.name} · ${describeSeen(day, member.position)}`;
        const isFresh = minutesSinceSeen(day, member.position) <= freshMinutes;
        vanMarker(member.position.location, label, colour, opacity * (isFresh ? 1 : 0.7)).addTo(layers);
      }
      const stops = van < 0 ? [] : stopsOn(plan, van);
      if (stops.length === 0) continue;
      const path = [
        member.onRoad?.location ?? day.shop,
        ...stops.flatMap(({ location }) => location ?? []),
        day.shop,
      ];
      L.polyline(path, { color: colour, weight: 3, opacity: opacity * 0.8, interactive: false }).addTo(
        layers,
      );
      for (const [position, stop] of stops.entries()) mark(stop, String(position + 1), colour, opacity);
    }
    const routed = new Set(plan.routes.flat());
    for (const stop of day.stops.filter((_, index) => !routed.has(index))) mark(stop, "!", "var(--muted)", 1);
    return () => void layers.remove();
  }, [map, plan, day, shown.rows, highlighted, onChoose]);

  return (
    <section
      ref={attach}
      dir="ltr"
      aria-label={m.planner_map()}
      className={`${mapClasses} h-80 lg:h-[min(36rem,calc(var(--screen)-8rem))] lg:min-h-96`}
    />
  );
}
