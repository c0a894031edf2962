import type { NewService } from "@hamper/domain/catalogue/service";
import { api } from "../../../api.ts";
import { keepSettings, withoutPriceList as query } from "../../../components/settings/queries.ts";

export function addService(body: NewService, key: string): Promise<void> {
  return api("POST /api/settings/services", { query, body, key }).then(keepSettings);
}

export function deleteService(id: string, key: string): Promise<void> {
  return api("DELETE /api/settings/services/:id", { params: { id }, query, key }).then(keepSettings);
}
