import type { Area } from "./area.ts";
import { type Emirate, emirates } from "./emirates.ts";
import { abuDhabi } from "./uae/abu-dhabi.ts";
import { dubai } from "./uae/dubai.ts";
import { ajman, fujairah, rasAlKhaimah, ummAlQuwain } from "./uae/northern-emirates.ts";
import type { Place } from "./uae/place.ts";
import { sharjah } from "./uae/sharjah.ts";

const places: Record<Emirate, Place[]> = {
  dubai,
  abu_dhabi: abuDhabi,
  sharjah,
  ajman,
  umm_al_quwain: ummAlQuwain,
  ras_al_khaimah: rasAlKhaimah,
  fujairah,
};

/**
 * The list that a new partner starts with, all served. It is model-written, and its centres are
 * approximate: good for grouping stops, not for finding a door.
 */
export const defaultAreas: Area[] = emirates.flatMap((emirate) =>
  places[emirate].map(([name, nameAr, latitude, longitude]) => ({
    id: `${emirate} ${name}`
      .toLowerCase()
      .replace(/ \(.*\)|'/g, "")
      .replace(/[ _]/g, "-"),
    emirate,
    name,
    nameAr,
    latitude,
    longitude,
    served: true,
  })),
);
