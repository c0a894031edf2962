import type { NewService, ServicePatch } from "@hamper/domain/catalogue/service";
import { changeSettings } from "../../../components/settings/queries.ts";

export function addService(json: NewService): Promise<void> {
  return changeSettings("/api/settings/services", { method: "POST", json });
}

export function editService(id: string, json: ServicePatch): Promise<void> {
  return changeSettings(`/api/settings/services/${id}`, { method: "PATCH", json });
}
