import type { Service } from "./service.ts";

const plain = { extraTag: "", extraTagAr: "", hidden: false, sameDay: true, byWeight: null };

/** A new partner's catalogue. */
export const defaultServices: Service[] = [
  {
    ...plain,
    id: "wash-fold",
    name: "Wash & Fold",
    nameAr: "غسيل وطي",
    description: "For everyday laundry, bedsheets and towels.",
    descriptionAr: "للغسيل اليومي والشراشف والمناشف.",
    icon: "washer",
    tags: ["wash", "tumble-dry", "folded", "in a bag"],
    tagsAr: ["غسيل", "تجفيف", "طي", "في كيس"],
    extraTag: "Separate Wash 30°C",
    extraTagAr: "غسيل منفصل على 30°",
    note: "Fill a bag and we weigh it. Ironing is not included.",
    noteAr: "املأ كيسًا ونحن نزنه. الكي غير مشمول.",
    byWeight: { includedKg: 6, perKgFils: 1083 },
    terms: inBothFlows(6500, 1),
  },
  {
    ...plain,
    id: "clean-iron",
    name: "Clean & Iron",
    nameAr: "تنظيف وكي",
    description: "For shirts, suits, kanduras, abayas and anything delicate.",
    descriptionAr: "للقمصان والبدلات والكنادير والعبايات وكل قطعة حساسة.",
    icon: "shirt",
    tags: ["dry cleaning", "ironing", "on hangers"],
    tagsAr: ["تنظيف جاف", "كي", "على علاقات"],
    note: "We follow each care label, and count the items when they reach us.",
    noteAr: "نتبع بطاقة العناية لكل قطعة، ونعدّ القطع عند وصولها إلينا.",
    terms: inBothFlows(400, 1),
  },
  {
    ...plain,
    id: "ironing-only",
    name: "Ironing only",
    nameAr: "كي فقط",
    description: "For clothes that are already clean.",
    descriptionAr: "للملابس النظيفة التي تحتاج إلى الكي.",
    icon: "iron",
    tags: ["ironing", "on hangers"],
    tagsAr: ["كي", "على علاقات"],
    note: "These items are pressed, not washed.",
    noteAr: "تُكوى هذه القطع ولا تُغسل.",
    terms: inBothFlows(700, 1),
  },
  {
    ...plain,
    id: "duvets-bulky",
    name: "Duvets & Bulky Items",
    nameAr: "اللحف والقطع الكبيرة",
    description: "For duvets, blankets, pillows and other large items.",
    descriptionAr: "للّحف والبطانيات والوسائد وغيرها من القطع الكبيرة.",
    icon: "bed",
    tags: ["custom cleaning"],
    tagsAr: ["تنظيف مخصص"],
    note: "Large items dry slowly, so they take longer.",
    noteAr: "تجف القطع الكبيرة ببطء، فتستغرق وقتًا أطول.",
    terms: inBothFlows(1800, 3),
  },
  {
    ...plain,
    id: "sneakers-cleaning",
    name: "Sneakers Cleaning",
    nameAr: "تنظيف الأحذية الرياضية",
    description: "For trainers, cleaned by hand inside and out.",
    descriptionAr: "تنظيف يدوي للأحذية الرياضية من الداخل والخارج.",
    icon: "shoe",
    tags: ["deep clean", "deodorised"],
    tagsAr: ["تنظيف عميق", "إزالة الروائح"],
    note: "A pair counts as one item.",
    noteAr: "يُحتسب الزوج قطعة واحدة.",
    terms: {
      "seven-step": { priceFils: 8900, turnaroundDays: 6 },
      "five-step": { priceFils: 6900, turnaroundDays: 5 },
    },
  },
];

function inBothFlows(priceFils: number, turnaroundDays: number): Service["terms"] {
  return { "seven-step": { priceFils, turnaroundDays }, "five-step": { priceFils, turnaroundDays } };
}
