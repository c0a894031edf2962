/** What a document can be laid out for. */
export const papers = ["a4", "roll"] as const;
export type Paper = (typeof papers)[number];
