import { afterChecks } from "@hamper/domain/vans/loading";
import { isKeyUsed } from "@hamper/ui/api";
import { randomId } from "@hamper/ui/random-id";
import { api, isRefusal } from "../../api.ts";
import { type LoggedCheck, readLogbook, writeLogbook } from "./logbook.ts";

/** A check leaves the logbook only once the server has answered. */
export async function sendBagChecks(technicianId: string): Promise<void> {
  for (;;) {
    const [check] = (await readLogbook(technicianId)).bagChecks;
    if (!check) return;
    const counted = await send(check, check.id)
      // Whether the first try was saved does not matter, since a total can be said twice.
      .catch((error) => (isKeyUsed(error) ? send(check, randomId()) : Promise.reject(error)));
    await writeLogbook(technicianId, ({ stops, bagChecks }) => ({
      stops: stops && counted ? afterChecks(stops, [check]) : stops,
      bagChecks: bagChecks.filter(({ id }) => id !== check.id),
    }));
  }
}

/** False if the delivery is no longer theirs to load, which the next round shows. */
async function send({ orderId, attempt, bags, checkedAt }: LoggedCheck, key: string): Promise<boolean> {
  try {
    await api("PUT /api/van/bags/:id", { params: { id: orderId }, body: { attempt, bags, checkedAt }, key });
    return true;
  } catch (error) {
    if (isRefusal(error, "conflict", "not_found", "invalid")) return false;
    throw error;
  }
}
