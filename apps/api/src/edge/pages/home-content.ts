import type { HomeContent } from "@hamper/domain/partners/home-content";
import type { Partner } from "../../identity/partners/partner.ts";
import type { Installation } from "../../platform/installation/installation.ts";

export async function homeContentOf({ now }: Installation, _partner: Partner): Promise<HomeContent> {
  return { now: now().toISOString() };
}
