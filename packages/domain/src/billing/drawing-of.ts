import type { ServiceIcon } from "../catalogue/service.ts";
import { wordsOf } from "../search/name-distance.ts";

/** The words for each garment that has a drawing. English plurals and the Arabic article need no listing. */
const garmentWords = {
  shirt: "shirt blouse uniform kameez kurta قميص قمصان بلوزة زي",
  "t-shirt": "tshirt tee polo top vest undershirt pyjama pajama تيشيرت تيشرت بولو فانيلة بيجامة",
  trousers: "trouser pant jeans shorts chino legging jumpsuit بنطال بنطلون بناطيل سروال جينز شورت",
  suit: "suit jacket blazer tuxedo waistcoat بدلة بدلات سترة جاكيت صديري",
  dress: "dress gown saree sari فستان فساتين ساري",
  skirt: "skirt wizar تنورة تنانير وزار",
  kandura: "kandura kandora kandoora thobe dishdasha jalabiya كندورة كنادير ثوب دشداشة جلابية",
  abaya: "abaya bisht kaftan robe bathrobe عباية عباءة عبايات بشت قفطان روب",
  ghutra: "ghutra gutra shemagh keffiyeh gahfiya غترة غتر شماغ قحفية",
  scarf: "scarf scarves shawl sheila shayla hijab pashmina وشاح شال شيلة حجاب طرحة",
  coat: "coat overcoat raincoat outerwear معطف معاطف بالطو",
  sweater: "sweater jumper pullover cardigan hoodie sweatshirt knitwear كنزة بلوفر هودي",
  tie: "tie necktie ربطة كرافتة",
  bed: "bed bedding bedsheet sheet duvet quilt comforter blanket لحاف لحف شرشف شراشف بطانية بطانيات مفارش",
  pillow: "pillow pillowcase cushion وسادة وسائد مخدة مسند",
  towel: "towel napkin tablecloth منشفة مناشف فوطة",
  curtain: "curtain drape blind ستارة ستائر",
  carpet: "carpet rug mat سجاد سجادة",
  shoe: "shoe sneaker trainer boot sandal heel footwear حذاء أحذية نعال جزمة",
  bag: "bag handbag backpack purse حقيبة حقائب شنطة",
};

type GarmentDrawing = keyof typeof garmentWords | "hanger";
export type DrawingName = GarmentDrawing | ServiceIcon;

const drawings = new Map(
  Object.entries(garmentWords).flatMap(([drawing, words]) =>
    wordsOf(words).map((word) => [word, drawing as GarmentDrawing]),
  ),
);

type Garment = { name: string; nameAr?: string; category?: string; categoryAr?: string };

/** By its name in either language, or else its category. Anything else hangs on a hanger. */
export function drawingOf({ name, nameAr = "", category = "", categoryAr = "" }: Garment): DrawingName {
  return namedIn(name) ?? namedIn(nameAr) ?? namedIn(category) ?? namedIn(categoryAr) ?? "hanger";
}

/** The noun ends an English name ("dress shirt") and starts an Arabic one. What follows "with" is an extra. */
function namedIn(text: string): GarmentDrawing | undefined {
  const [garment = ""] = text.replace(/\bt[\s-]shirt|تي[\s-]شيرت/gi, "tshirt").split(/\swith\s/i);
  const found = wordsOf(garment).flatMap((word) =>
    [word, word.replace(/^ال|s$/, ""), word.replace(/es$/, "")].flatMap((form) => drawings.get(form) ?? []),
  );
  return /\p{Script=Arabic}/u.test(text) ? found[0] : found.at(-1);
}
