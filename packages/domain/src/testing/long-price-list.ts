const names = `
  Shemagh شماغ, Sheila شيلة, Kaftan قفطان, Kandura كندورة, Wool kandura كندورة صوف, Ghutra غترة, Gahfiya قحفية
  Bisht بشت, Abaya عباية, Embroidered abaya عباية مطرزة, Jalabiya جلابية, Saree ساري, Salwar kameez شلوار قميص, Wizar وزار
  Shirt قميص, Silk shirt قميص حرير, T-shirt تي شيرت, Polo shirt قميص بولو, Blouse بلوزة, Trousers بنطال, Tracksuit بدلة رياضية
  Jeans جينز, Shorts شورت, Skirt تنورة, Dress فستان, Jumpsuit جمبسوت, Sweater كنزة, Sweatshirt سويت شيرت, Cardigan كارديغان
  Pyjamas بيجامة, Underwear ملابس داخلية, Swimsuit ملابس سباحة, Leggings ليقنز, Hoodie هودي, Vest فانيلة, Cap قبعة
  Suit بدلة, Suit 3 piece بدلة ثلاث قطع, Tuxedo توكسيدو, Jacket سترة, Blazer بليزر, Waistcoat صديري, Tie ربطة عنق, Scarf وشاح
  Shawl شال, Coat معطف, Trench coat معطف مطر, Leather jacket سترة جلدية, Evening dress فستان سهرة, Wedding dress فستان زفاف
  School uniform زي مدرسي, Work uniform زي عمل, Lab coat معطف طبي, Apron مريول, Overalls أفرول, Chef's jacket سترة طاه
  Single sheet شرشف مفرد, Double sheet شرشف مزدوج, Duvet cover غطاء لحاف, Duvet لحاف, Pillowcase كيس وسادة, Pillow وسادة
  Blanket بطانية, Bedspread مفرش سرير, Mattress cover غطاء مرتبة, Towel منشفة, Hand towel منشفة يد, Bathrobe روب حمام
  Bath mat دواسة حمام, Tablecloth مفرش طاولة, Napkin منديل, Cushion cover غطاء مسند, Sofa cover غطاء أريكة, Prayer mat سجادة صلاة
  Sleeping bag كيس نوم, Soft toy دمية, Bag حقيبة, Gloves قفازات, Curtains ستائر, Carpet سجاد`;

const garments = names.match(/[^,\n]+/g).map((both) => /^\s*([ -~]+) (.+)$/.exec(both).slice(1));

/**
 * Eighty garments under three services, or that many times over with numbered names. Every price is AED 10 under the
 * first service, 6 under the second and 30 under the third. Curtains and carpets are by the square metre.
 */
export function longPriceList(count = 240) {
  const services = Object.entries({ "clean-iron": 1000, "ironing-only": 600, "duvets-bulky": 3000 });
  return Array.from({ length: count }, (_, index) => {
    const [serviceId, priceFils] = services[index % 3];
    const [place, round] = [Math.floor(index / 3) % 80, Math.floor(index / 240)];
    const [name, nameAr] = garments[place].map((words) => (round ? `${words} (${round + 1})` : words));
    const [category, categoryAr] = place < 56 ? ["Clothes", "ملابس"] : ["Home", "مفروشات"];
    const id = `${name}-${index % 3}`.toLowerCase().replace(/\W+/g, "-");
    return {
      id,
      serviceId,
      name,
      nameAr,
      priceFils,
      category,
      categoryAr,
      unit: place < 78 ? "piece" : "m2",
    };
  });
}
