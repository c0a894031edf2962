import type { NewComplaint } from "@hamper/domain/complaints/complaint";

export const ratingComments: Record<number, string[]> = {
  5: [
    "On time, and everything folded beautifully.",
    "The coffee stain is gone. Thank you!",
    "خدمة ممتازة وسريعة",
    "",
    "",
    "",
  ],
  4: ["Good work. I would like an earlier slot.", "Very clean, one shirt a little creased.", "", ""],
  3: ["Fine, but the driver could not find the building.", ""],
  2: ["Came late and nobody called."],
};

export const sampleComplaints: (NewComplaint & { remedy: string })[] = [
  {
    reason: "delay_30_to_60",
    details: "The driver came forty minutes after the slot.",
    remedy: "Called and apologised.",
  },
  { reason: "item_missing", details: "One grey sock is missing.", remedy: "Found it, and sent it back." },
  { reason: "item_damaged", details: "A button came off my blue shirt.", remedy: "Replaced the button." },
  {
    reason: "cleaning_quality",
    details: "The collar of one kandura is still marked.",
    remedy: "Cleaned it again.",
  },
];

/** Each begins with the customer, and the office answers in turn. */
export const sampleChats = [
  ["Can the driver call when he is downstairs?", "Of course. We have added it to your order."],
  [
    "There is a silk scarf in the bag. Is that all right?",
    "Yes, we will clean it by hand.",
    "Wonderful, thank you.",
  ],
  ["هل يمكن التوصيل بعد الساعة الخامسة؟"],
];
