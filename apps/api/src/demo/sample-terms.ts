import type { Body } from "@hamper/domain/routes/call";

export const sampleTerms: Body<"PATCH /api/terms"> = {
  liability: {
    text: "Tell us within 48 hours of delivery if an item is missing or damaged. We pay up to ten times its cleaning price.",
    textAr: "أبلغنا خلال 48 ساعة من التوصيل إذا فُقدت قطعة أو تلفت. نعوّضك بما يصل إلى عشرة أضعاف سعر تنظيفها.",
  },
  uncollected: {
    text: "We keep finished items for 90 days. After that, and two reminders, we give them to charity.",
    textAr: "نحتفظ بالقطع الجاهزة 90 يومًا. بعد ذلك، وبعد تذكيرك مرتين، نتبرع بها لجهة خيرية.",
  },
  privacy: {
    text: "We use your name, phone and address only to collect, clean and return your laundry.",
    textAr: "لا نستخدم اسمك وهاتفك وعنوانك إلا لاستلام غسيلك وتنظيفه وإعادته.",
  },
};
