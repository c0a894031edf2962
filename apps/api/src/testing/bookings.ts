let phones = 0;

/** A mobile that no other test in this worker has used, since the caps on codes count by number and by prefix. */
export function newPhone() {
  phones += 1;
  const digits = (number, length) => String(number % 10 ** length).padStart(length, "0");
  return `+97155${digits(phones, 3)}${digits(Math.floor(phones / 1000), 1)}${digits(process.pid, 3)}`;
}

/** Wash & Fold and Clean & Iron, AED 69, collected tomorrow at 10:00 and back two days later. */
export function booking({ customerDetails, pickupDetails, deliveryDetails, ...rest } = {}) {
  return {
    customerDetails: {
      firstName: "Sam",
      phoneNumber: "50 123 4567",
      email: "sam@example.com",
      ...customerDetails,
    },
    selectedServices: [{ id: "wash-fold" }, { id: "clean-iron" }],
    pickupDetails: { option: "in-person", date: "Tomorrow", time: "10:00-11:00", ...pickupDetails },
    deliveryDetails: { option: "reception", date: "+2 days", time: "09:00-19:00", ...deliveryDetails },
    address: { street: "Marina Gate 1", area: "Dubai Marina", details: "Flat 1204" },
    // Most tests book these slots for this phone again and again, and mean it.
    separate: true,
    ...rest,
  };
}
