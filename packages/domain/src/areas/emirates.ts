export const emirates = [
  "dubai",
  "abu_dhabi",
  "sharjah",
  "ajman",
  "umm_al_quwain",
  "ras_al_khaimah",
  "fujairah",
] as const;
export type Emirate = (typeof emirates)[number];

/** Data like an area's own names, because either is understood whatever the page's language. */
export const emirateNames: Record<Emirate, { name: string; nameAr: string }> = {
  dubai: { name: "Dubai", nameAr: "دبي" },
  abu_dhabi: { name: "Abu Dhabi", nameAr: "أبو ظبي" },
  sharjah: { name: "Sharjah", nameAr: "الشارقة" },
  ajman: { name: "Ajman", nameAr: "عجمان" },
  umm_al_quwain: { name: "Umm Al Quwain", nameAr: "أم القيوين" },
  ras_al_khaimah: { name: "Ras Al Khaimah", nameAr: "رأس الخيمة" },
  fujairah: { name: "Fujairah", nameAr: "الفجيرة" },
};
