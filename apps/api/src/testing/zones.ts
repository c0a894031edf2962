import { dataOf } from "./client.ts";

/** Tuesdays and Thursdays, so the usual booking fits it. */
export const sharjah = {
  id: "sharjah",
  name: "Sharjah",
  nameAr: "الشارقة",
  weekdays: [1, 3],
  minimumOrderFils: 5000,
  deliveryFeeFils: 1500,
  freeDeliveryAboveFils: 10000,
  areaIds: ["sharjah-al-majaz", "sharjah-al-nahda"],
};

/** Saturdays only. */
export const outskirts = {
  id: "outskirts",
  name: "Outskirts",
  nameAr: "",
  weekdays: [5],
  minimumOrderFils: 9000,
  deliveryFeeFils: 2500,
  freeDeliveryAboveFils: null,
  areaIds: ["dubai-al-barari"],
};

export const inSharjah = { street: "Corniche Tower", area: "Al Majaz, Sharjah" };
export const inOutskirts = { street: "Villa 7", area: "Al Barari, Dubai" };

export const setZones = (laundry, zones = [sharjah, outskirts]) =>
  dataOf(laundry.owner.put("/api/zones", { zones }));
