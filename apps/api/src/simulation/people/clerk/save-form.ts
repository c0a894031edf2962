import type { ActionInput } from "@hamper/domain/orders/action";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { isRefusal } from "../insist.ts";
import type { Person } from "../person.ts";

/** What was typed, with what those fields were in the order that is shown. */
export type Form = (shown: OrderView) => ActionInput;

/** Like the dashboard's dialogs, it names no version. Whoever meets a clash keeps their own value, or their colleague's. */
export async function saveForm(shown: OrderView, me: Person, form: Form): Promise<OrderView> {
  const { api, random, who } = me;
  const params = { id: shown.id };
  const save = async (order: OrderView): Promise<OrderView> =>
    (await api("POST /api/orders/:id/actions", { params, body: form(order) })).data;
  try {
    return await save(shown);
  } catch (error) {
    if (!isRefusal(error, "field_clash")) throw error;
    const theirs = await api("GET /api/orders/:id", { params });
    const settled = random.chance(0.5) ? await save(theirs) : theirs;
    me.report({ who, errand: "settleClash", about: shown.ref_no, outcome: "done" });
    return settled;
  }
}
