const entry = (id, serviceId, name, nameAr, priceFils, unit = "piece", category = "") => ({
  ...{ id, serviceId, name, nameAr, priceFils },
  ...{ category, categoryAr: category && "المنزل", unit },
});

/** A list with every unit, and a shirt under two services. */
export const mixedPrices = [
  entry("shirt", "clean-iron", "Shirt", "قميص", 1000),
  entry("carpet", "duvets-bulky", "Carpet", "سجادة", 1200, "m2", "Home"),
  entry("shirt-ironed", "ironing-only", "Shirt", "قميص", 400),
  entry("socks", "clean-iron", "Socks", "جوارب", 300, "pair"),
  entry("curtain", "duvets-bulky", "Curtain", "ستارة", 1833, "metre", "Home"),
  entry("towels", "clean-iron", "Towels", "مناشف", 900, "kg", "Home"),
];

export const carpet = { id: "item:carpet", quantity: 7.5 };
export const shirts = (quantity) => ({ id: "item:shirt", quantity });
