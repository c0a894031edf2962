import type { NewService, ServicePatch } from "@hamper/domain/catalogue/service";
import type { WithWas } from "@hamper/domain/merging/changes";
import { api } from "../../../api.ts";
import { keepSettings } from "../../../components/settings/queries.ts";

export function addService(body: NewService): Promise<void> {
  return api("POST /api/settings/services", { body }).then(keepSettings);
}

export function editService(id: string, body: WithWas<ServicePatch>): Promise<void> {
  return api("PATCH /api/settings/services/:id", { params: { id }, body }).then(keepSettings);
}
