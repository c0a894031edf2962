import type { HomeKit } from "@hamper/domain/partners/home-kit";
import type { Settings } from "@hamper/domain/partners/settings";

/** All that a poster or a sticker is made from. */
export type PrintKit = Pick<HomeKit, "url" | "words"> & { settings: Settings; logoUrl: string | null };

/** The home page's address, tagged so that Reports can tell what was scanned. */
export function scannedUrl(url: string, source: "poster" | "sticker"): string {
  const tagged = new URL(url);
  tagged.searchParams.set("utm_source", source);
  tagged.searchParams.set("utm_medium", "qr");
  return tagged.href;
}
