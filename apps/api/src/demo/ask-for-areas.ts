import { defaultAreas } from "@hamper/domain/areas/default-areas";
import type { Team } from "../simulation/people/open-laundry.ts";
import { newPerson } from "../simulation/people/person.ts";

const asks: Record<string, number> = { Mirdif: 7, "Dubai Silicon Oasis (DSO)": 4, "Arabian Ranches": 2 };

/** Visitors ask for areas that are switched off. The owner switches them on, so the demo takes any address. */
export async function askForAreas({ owner }: Team): Promise<void> {
  const wanted = defaultAreas.filter(({ name }) => name in asks);
  const serve = (served: boolean): Promise<unknown> =>
    owner.api("PATCH /api/areas", {
      body: { served: Object.fromEntries(wanted.map(({ id }) => [id, served])) },
    });
  const visitor = newPerson(owner, "customer", "Visitor");

  await serve(false);
  for (const { id, name } of wanted)
    for (let left = asks[name] ?? 0; left > 0; left--)
      await visitor.api("POST /api/funnel/unserved-areas", { body: { areaId: id } });
  await serve(true);
}
