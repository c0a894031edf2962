import { dataOf } from "./client.ts";

export const readBoard = (laundry, name, query = {}) =>
  dataOf(laundry.owner.get(`/api/boards/${name}?${new URLSearchParams(query)}`));

/** Presses a bulk button with no row ticked, and returns each row with what became of it. */
export async function pressBulk(laundry, board, action, by = laundry.owner) {
  const targets = await dataOf(by.get(`/api/boards/${board}/candidates?action=${action}`));
  if (targets.length === 0) return [];
  const results = await dataOf(by.post("/api/bulk-actions", { action, targets }));
  return targets.map((target, index) => ({ ...target, ...results[index] }));
}

export const assign = (laundry, order, leg, technician) =>
  laundry.act(order, { action: "assign", leg, technicianId: technician.id });
