import { changesFrom } from "@hamper/domain/merging/changes";
import type { WholeSettings } from "@hamper/domain/partners/whole-settings";
import type { Body } from "@hamper/domain/routes/call";
import type { Person } from "../person.ts";
import { defineScreen, type Errands, type Screen } from "../screen.ts";
import { today } from "../timing.ts";

type Patch = Body<"PATCH /api/settings">;

/** A page of the settings. Each change has its `chance` once a day, and is saved with what the page showed. */
export function settingsPage(
  title: string,
  chance: number,
  changes: Record<string, (shown: WholeSettings, me: Person) => Patch>,
  others: Errands<WholeSettings> = {},
): Screen {
  const errands = { ...others };
  for (const [name, change] of Object.entries(changes))
    errands[name] = {
      chance,
      when: () => true,
      run: (shown, me) =>
        me.api("PATCH /api/settings", {
          body: changesFrom<Patch>({ ...shown, ...change(shown, me) }, shown),
        }),
    };

  return defineScreen<WholeSettings>({
    read: async ({ api }) => [await api("GET /api/settings")],
    label: (_, me) => `${title} on ${today(me)}`,
    withinMinutes: 200,
    errands,
  });
}
