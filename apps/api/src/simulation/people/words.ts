/** What people type. */
export const words = {
  ratings: {
    5: [
      "On time, and everything folded beautifully.",
      "The coffee stain is gone. Thank you!",
      "خدمة ممتازة وسريعة",
      "",
      "",
      "",
    ],
    4: ["Good work. I would like an earlier slot.", "Very clean, one shirt a little creased.", "", ""],
    3: ["Mostly fine, but I had to write to you.", ""],
    2: ["Not what I expect for the price."],
  },
  chats: [
    { question: "Can the driver call when he is downstairs?", answer: "Of course. We have told him." },
    {
      question: "There is a silk scarf in the bag. Is that all right?",
      answer: "Yes, we will clean it by hand.",
    },
    { question: "Can I pay by card at the door?", answer: "Yes, every driver carries a terminal." },
    { question: "هل يمكن الاتصال قبل الوصول؟", answer: "بالتأكيد، سيتصل بك السائق." },
  ],
  complaints: [
    {
      reason: "delay_30_to_60",
      details: "The driver came forty minutes late.",
      remedy: "Called and apologised.",
    },
    { reason: "item_missing", details: "One grey sock is missing.", remedy: "Found it, and sent it back." },
    { reason: "item_damaged", details: "A button came off my blue shirt.", remedy: "Replaced the button." },
    {
      reason: "cleaning_quality",
      details: "The collar of one kandura is still marked.",
      remedy: "Cleaned it again.",
    },
  ] as const,
  dismissed: ["The customer withdrew it."],
  quoted: ["Beaded dress, cleaned by hand.", "Silk curtains, taken down and hung again."],
  cancelled: ["Travelling this week.", "Booked by mistake.", "No longer needed."],
  rejected: ["We cannot clean this fabric.", "The building does not let vans in."],
  moved: ["The customer asked for another time."],
  missed: ["Nobody was home.", "Reception would not let me up."],
  reworked: ["A stain is still showing."],
  disputed: ["The customer says that nothing arrived."],
  goodwill: ["Sorry for the wait.", "A shirt came back creased."],
  overpaid: ["Paid more than the bill."],
  mistaken: ["Recorded on the wrong order."],
  oneOffItems: ["Cushion cover", "Prayer mat", "Table runner"],
  instructions: ["Please ring, the baby may be asleep.", "Light starch on the shirts.", "No fragrance."],
};
