import type { Claim } from "@hamper/domain/stops/claim";
import type { Person } from "../person.ts";
import { defineScreen, mistakes, planErrand } from "../screen.ts";
import { noticeMistake } from "../take-back.ts";
import { words } from "../words.ts";

const canAccept = ({ obstacle }: Claim): boolean => obstacle === null;

export const openClaims = defineScreen<Claim>({
  read: ({ api }) => api("GET /api/claims", { query: {} }),
  label: ({ reference, technicianName, leg }) => `${reference} ${leg} claimed by ${technicianName}`,
  withinMinutes: 20,
  errands: {
    ...mistakes<Claim>({
      acceptClaimByMistake: {
        chance: 0.1,
        when: canAccept,
        async run(claim, me): Promise<void> {
          const { eventId } = await accept(claim, me);
          noticeMistake({ id: claim.orderId ?? "", ref_no: claim.reference }, me, eventId);
        },
      },
      setClaimAsideByMistake: {
        chance: 0.1,
        when: () => true,
        async run(claim, me): Promise<void> {
          await setAside(claim, me);
          planErrand(me, me.random.below(30), "reopenClaim", claim.reference, () =>
            me.api("POST /api/claims/:id/reopen", { params: { id: claim.id } }),
          );
        },
      },
    }),
    acceptClaim: { chance: 0.4, when: canAccept, run: accept },
    setClaimAside: { when: () => true, run: setAside },
  },
});

function accept({ id }: Claim, { api }: Person): Promise<{ eventId: number | null }> {
  return api("POST /api/claims/:id/accept", { params: { id } });
}

function setAside({ id }: Claim, { api, random }: Person): Promise<unknown> {
  const body = { note: random.pick(words.setAside), moneyTaken: random.chance(0.6) };
  return api("POST /api/claims/:id/set-aside", { params: { id }, body });
}
