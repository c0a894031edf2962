import type { TermsVersion } from "@hamper/domain/laundry-terms/laundry-terms";
import type { Person } from "../person.ts";
import { defineScreen } from "../screen.ts";
import { today } from "../timing.ts";

export const terms = defineScreen<TermsVersion | null>({
  read: async ({ api }) => [await api("GET /api/terms")],
  label: (_, me) => `terms on ${today(me)}`,
  withinMinutes: 200,
  errands: {
    withdrawTerms: { chance: 0.03, when: Boolean, run: (shown, me) => publish("", shown, me) },
    publishTerms: {
      chance: 0.2,
      when: () => true,
      run: (shown, me) => publish(`We pay up to ${2 + me.random.below(20)} times the price.`, shown, me),
    },
  },
});

function publish(text: string, shown: TermsVersion | null, { api }: Person): Promise<unknown> {
  return api("PATCH /api/terms", {
    body: { liability: { text }, was: { liability: shown?.liability ?? {} } },
  });
}
