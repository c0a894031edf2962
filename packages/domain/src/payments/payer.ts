/** Who owes for an order, and whose its payments and documents are. */
export type Payer = { payerKind: "customer" | "company"; payerId: string };
