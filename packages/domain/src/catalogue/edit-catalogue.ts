import { m } from "@hamper/messages";
import { parseInput } from "../input/parse-input.ts";
import { mergeChanges, type WithWas } from "../merging/changes.ts";
import { Refusal } from "../refusal.ts";
import { Catalogue, type NewService, type Service, ServicePatch } from "./service.ts";

export function addService(catalogue: Service[], service: NewService): Service[] {
  return parseInput(Catalogue, [...catalogue, { id: freeId(catalogue, service.name), ...service }]);
}

/** The id never changes, and a service is hidden rather than removed: integrations book by id. */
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

/** "Curtains & Rugs" becomes "curtains-rugs", then "curtains-rugs-2". */
function freeId(catalogue: Service[], name: string): string {
  const words = name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .slice(0, 36)
    .match(/[a-z0-9]+/g);
  const stem = words?.join("-") ?? "service";
  const taken = new Set(catalogue.map(({ id }) => id));
  let id = stem;
  for (let number = 2; taken.has(id); number++) id = `${stem}-${number}`;
  return id;
}
