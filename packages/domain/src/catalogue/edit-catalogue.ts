import { m } from "@hamper/messages";
import { freeSlug, slugWords } from "../input/free-slug.ts";
import { parseInput } from "../input/parse-input.ts";
import { formatList } from "../language/format-list.ts";
import { mergeChanges, type WithWas } from "../merging/changes.ts";
import { Refusal } from "../refusal.ts";
import { Catalogue, type NewService, type Service, ServicePatch } from "./service.ts";

export function addService(catalogue: Service[], service: NewService): Service[] {
  return parseInput(Catalogue, [...catalogue, { id: freeId(catalogue, service.name), ...service }]);
}

/** The id never changes, because integrations book by it. */
export function editService(catalogue: Service[], id: string, patch: WithWas<ServicePatch>): Service[] {
  const index = catalogue.findIndex((service) => service.id === id);
  const service = catalogue[index];
  if (!service) throw new Refusal("not_found", m.settings_service_not_found());
  const { position, ...changes } = mergeChanges(ServicePatch, service, patch);
  const others = catalogue.filter((other) => other !== service);
  const place = position ?? index;
  return parseInput(Catalogue, [
    ...others.slice(0, place),
    { ...service, ...changes },
    ...others.slice(place),
  ]);
}

/** What still needs a service: unfinished orders and series by their references, and price list items by name. */
export type ServiceUses = { orders: string[]; series: string[]; items: string[] };

/** Finished orders keep their own copy of a service, so they do not stand in the way. */
export function removeService(catalogue: Service[], id: string, uses: ServiceUses): Service[] {
  if (!catalogue.some((service) => service.id === id))
    throw new Refusal("not_found", m.settings_service_not_found());
  const obstacles = [
    [uses.orders, m.settings_service_on_orders],
    [uses.series, m.settings_service_on_series],
    [uses.items, m.settings_service_on_items],
  ] as const;
  const reasons = obstacles
    .filter(([names]) => names.length > 0)
    .map(([names, say]) => say({ names: firstFew(names) }));
  if (reasons.length > 0) throw new Refusal("conflict", reasons.join(" "));
  return parseInput(
    Catalogue,
    catalogue.filter((service) => service.id !== id),
  );
}

function firstFew(names: string[]): string {
  const shown = formatList(names.slice(0, 3));
  return names.length > 3 ? `${shown} ${m.books_more_orders({ count: names.length - 3 })}` : shown;
}

function freeId(catalogue: Service[], name: string): string {
  const stem = slugWords(slugWords(name).slice(0, 36)) || "service";
  return freeSlug(stem, new Set(catalogue.map(({ id }) => id)));
}
