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
    3: ["Fine, but the driver could not find the building.", ""],
    2: ["Came late and nobody called."],
  },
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
