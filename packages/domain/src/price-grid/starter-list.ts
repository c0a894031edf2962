import type { Unit } from "../pricing/unit.ts";

/** Example prices in AED, by the ids of a new partner's services. */
type StarterGarment = { name: string; nameAr: string; unit: Unit; prices: Record<string, number> };

type StarterCategory = { category: string; categoryAr: string; garments: StarterGarment[] };

/** What a Gulf laundry is usually handed. The names of a new partner's own eleven are among them. */
export const starterList: StarterCategory[] = [
  {
    category: "Traditional wear",
    categoryAr: "الملابس التقليدية",
    garments: [
      worn("Kandura", "كندورة", 14, 8),
      worn("Wool kandura", "كندورة صوف", 20, 10),
      worn("Ghutra", "غترة", 8, 5),
      worn("Shemagh", "شماغ", 9, 5),
      worn("Gahfiya", "قحفية", 4),
      worn("Wizar", "وزار", 6, 4),
      worn("Bisht", "بشت", 60, 30),
      worn("Abaya", "عباية", 18, 10),
      worn("Embroidered abaya", "عباية مطرزة", 30, 16),
      worn("Sheila", "شيلة", 8, 5),
      worn("Jalabiya", "جلابية", 22, 12),
      worn("Kaftan", "قفطان", 35, 18),
      worn("Saree", "ساري", 30, 16),
      worn("Salwar kameez", "شلوار قميص", 22, 12),
    ],
  },
  {
    category: "Everyday clothes",
    categoryAr: "الملابس اليومية",
    garments: [
      worn("Shirt", "قميص", 10, 7),
      worn("T-shirt", "تي شيرت", 9, 5),
      worn("Blouse", "بلوزة", 14, 8),
      worn("Trousers", "بنطال", 12, 7),
      worn("Jeans", "جينز", 13, 7),
      worn("Shorts", "شورت", 9, 5),
      worn("Skirt", "تنورة", 14, 8),
      worn("Dress", "فستان", 22, 13),
      worn("Jumpsuit", "جمبسوت", 24, 14),
      worn("Sweater", "كنزة", 18, 9),
      worn("Pyjamas", "بيجامة", 14, 8),
      worn("Underwear", "ملابس داخلية", 4),
      { ...worn("Socks", "جوارب", 4), unit: "pair" },
    ],
  },
  {
    category: "Formal and outerwear",
    categoryAr: "الملابس الرسمية والمعاطف",
    garments: [
      worn("Suit", "بدلة", 35, 20),
      worn("Three-piece suit", "بدلة من ثلاث قطع", 48, 26),
      worn("Jacket", "سترة", 24, 13),
      worn("Waistcoat", "صديري", 13, 7),
      worn("Tie", "ربطة عنق", 9, 5),
      worn("Scarf", "وشاح", 12, 6),
      worn("Coat", "معطف", 40, 20),
      worn("Leather jacket", "سترة جلدية", 120),
      worn("Evening dress", "فستان سهرة", 65, 35),
      worn("Wedding dress", "فستان زفاف", 350, 150),
    ],
  },
  {
    category: "Children and uniforms",
    categoryAr: "الأطفال والأزياء الموحدة",
    garments: [
      worn("Child's kandura", "كندورة أطفال", 9, 5),
      worn("Child's dress", "فستان أطفال", 13, 8),
      worn("School uniform", "زي مدرسي", 15, 9),
      worn("Work uniform", "زي عمل", 20, 12),
      worn("Lab coat", "معطف طبي", 15, 8),
    ],
  },
  {
    category: "Bed and bath",
    categoryAr: "المفارش والمناشف",
    garments: [
      worn("Single bed sheet", "شرشف مفرد", 11, 7),
      worn("Double bed sheet", "شرشف مزدوج", 14, 9),
      worn("Duvet cover", "غطاء لحاف", 18, 11),
      worn("Pillowcase", "كيس وسادة", 5, 3),
      worn("Towel", "منشفة", 7),
      worn("Bathrobe", "روب حمام", 18),
      bulky("Pillow", "وسادة", 20),
      bulky("Blanket", "بطانية", 25),
      bulky("Duvet", "لحاف", 35),
    ],
  },
  {
    category: "Home",
    categoryAr: "مفروشات المنزل",
    garments: [
      worn("Tablecloth", "مفرش طاولة", 16, 10),
      worn("Cushion cover", "غطاء مسند", 9, 5),
      bulky("Sofa cover", "غطاء أريكة", 55),
      bulky("Prayer mat", "سجادة صلاة", 18),
      bulky("Curtains", "ستائر", 18, "m2"),
      bulky("Carpet", "سجاد", 25, "m2"),
    ],
  },
  {
    category: "Shoes",
    categoryAr: "الأحذية",
    garments: [
      shoes("Sneakers", "حذاء رياضي", 89),
      shoes("Leather shoes", "حذاء جلدي", 95),
      shoes("Sandals", "نعال", 69),
      shoes("Boots", "جزمة", 120),
    ],
  },
];

function worn(name: string, nameAr: string, cleaned: number, ironed?: number): StarterGarment {
  const prices = { "clean-iron": cleaned, ...(ironed && { "ironing-only": ironed }) };
  return { name, nameAr, unit: "piece", prices };
}

function bulky(name: string, nameAr: string, aed: number, unit: Unit = "piece"): StarterGarment {
  return { name, nameAr, unit, prices: { "duvets-bulky": aed } };
}

function shoes(name: string, nameAr: string, aed: number): StarterGarment {
  return { name, nameAr, unit: "pair", prices: { "sneakers-cleaning": aed } };
}
