// Ways to spoil a simulation's data. Each is two statements: one that does the harm, and one that mends it.
// A function makes the two from the world that was played.
export const change = (table, where, [wrong, right]) =>
  [wrong, right].map((value) => `update ${table} set ${value} where ${where}`);
export const by = (amount, column) => ["+", "-"].map((sign) => `${column} = ${column} ${sign} ${amount}`);
export const within = (column, path) =>
  ["+", "-"].map(
    (sign) =>
      `${column} = coalesce(jsonb_set(${column}, '{${path}}', to_jsonb((${column} #>> '{${path}}')::int ${sign} 2)), ${column})`,
  );
export const swap = (column, right, wrong) => [`${column} = '${wrong}'`, `${column} = '${right}'`];
export const flip = (column) => Array(2).fill(`${column} = not ${column}`);
export const first = (table, where = "true") => `id = (select min(id) from ${table} where ${where})`;

export const firstOrder = (set) =>
  change("orders", "number = 1001 and partner_id = (select id from partners where number = 1)", set);
export const orders = (set) => change("orders", "true", set);
export const invoices = (set) => change("invoices", "kind <> 'credit_note'", set);
export const creditNotes = (set) => change("invoices", "kind = 'credit_note'", set);
export const shares = (set) => change("invoice_shares", "true", set);
export const journal = (where) => change("journal_lines", `${where} and debit_fils > 0`, by(1, "debit_fils"));
export const credited = (where) =>
  change("journal_lines", `${where} and credit_fils > 0`, by(1, "credit_fils"));
export const postedTwice = (source) => [
  `insert into journal_lines select -id, partner_id, branch_id, at, account, debit_fils, credit_fils, invoice_id, payment_id
    from journal_lines where ${source} is not null`,
  "delete from journal_lines where id < 0",
];
export const strayChannelEntry = (column) => [
  `insert into channel_entries (id, partner_id, branch_id, channel_id, order_id, at, ${column})
    select -1, partner_id, branch_id, channel_id, id, created_at, 1 from orders where channel_id is not null limit 1`,
  "delete from channel_entries where id < 0",
];
export const contact = (field) =>
  firstOrder([
    `contact = contact || jsonb_build_object('${field}', '0' || (contact ->> '${field}'))`,
    `contact = contact || jsonb_build_object('${field}', substr(contact ->> '${field}', 2))`,
  ]);

export function oldLinkBack({ wire }) {
  const historyOf = (sighting) => (sighting ? [sighting.order, ...historyOf(sighting.earlier)] : []);
  const [now, then] = [...wire.witness.latest.values()]
    .map(historyOf)
    .map((states) => [states[0], states.at(-1)])
    .find(([is, was]) => is.link_token !== was.link_token);
  return change("orders", `id = '${now.id}'`, swap("link_token", now.link_token, then.link_token));
}

export const firstLine = within("lines", "0,amountFils");
