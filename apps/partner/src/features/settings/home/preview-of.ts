import type { PublicRating } from "@hamper/domain/partners/home-kit";
import type { HomePreview } from "@hamper/domain/partners/home-preview";
import { HomeSettings } from "@hamper/domain/partners/home-settings";
import { Settings } from "@hamper/domain/partners/settings";
import * as v from "valibot";

type Known = { saved: Settings; logoUrl: string | null; rating: PublicRating | null };

/** The form's values as they would be stored. One that would be refused, such as half a colour, shows as it is saved. */
export function previewOf(values: Settings, { saved, logoUrl, rating }: Known): HomePreview {
  function stored<Name extends keyof Settings>(name: Name): Settings[Name] {
    const read = v.safeParse(Settings.entries[name], values[name]);
    return read.success ? (read.output as Settings[Name]) : saved[name];
  }
  const names = Object.keys(HomeSettings.entries) as (keyof HomeSettings)[];
  return {
    own: Object.fromEntries(names.map((name) => [name, stored(name)])) as HomeSettings,
    brand: {
      brandColour: stored("brandColour"),
      typeface: stored("typeface"),
      corners: stored("corners"),
      logoUrl,
    },
    rating: values.showRating ? rating : null,
  };
}
