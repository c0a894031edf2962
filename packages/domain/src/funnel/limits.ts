/** A laundry's further sources of one day are counted together. Each has at most 12 rows: flow, language and device. */
export const maxSourcesADay = 50;

/** Two years, so that a season can be compared with the last. */
export const funnelDays = 731;

/** A report lists its best sources, and the rest as one. */
export const maxSourcesListed = 100;
