/** The instant at which Dubai's clocks read "2027-01-11 08:00". */
export const dubai = (clock: string) => new Date(`${clock.replace(" ", "T")}+04:00`);

/** When tests happen unless they say otherwise. */
export const mondayMorning = dubai("2027-01-11 08:00");
