import type { Result } from "@hamper/domain/routes/call";
import { csvFile } from "../csv-file.ts";
import type { Person } from "../person.ts";
import { planErrand } from "../screen.ts";
import { settingsPage } from "./settings-page.ts";

export const priceList = settingsPage(
  "price list",
  0.1,
  {
    editPrices: ({ priceList }, { random }) => ({
      priceList: priceList?.map((entry) =>
        random.chance(0.5) ? { ...entry, priceFils: 500 + random.below(3000) } : entry,
      ),
    }),
    removeGarment: ({ priceList }) => ({ priceList: priceList?.filter(({ name }) => name !== "Suit") }),
  },
  {
    importPrices: { chance: 0.1, when: () => true, run: (_, me) => importPrices(me) },
    importWrongPrices: {
      chance: 0.05,
      when: () => true,
      async run(_, me): Promise<void> {
        const { undo } = await importPrices(me);
        if (!undo) return;
        planErrand(me, me.random.below(120), "undoPriceImport", "price list", () =>
          me.api("PATCH /api/settings", { body: undo }),
        );
      },
    },
  },
);

function importPrices({ api, random }: Person): Promise<Result<"POST /api/price-list/import">> {
  const rows = ["Shirt", "Kandura", "Suit", "Sherwani"].map((Garment) => ({
    Garment,
    Service: "Clean & Iron",
    Price: (500 + random.below(3000)) / 100,
  }));
  return api("POST /api/price-list/import", { file: csvFile(rows) });
}
