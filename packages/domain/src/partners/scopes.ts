import { m } from "@hamper/messages";

/** What an API key can be limited to. Writing does not include reading. */
export const scopes = [
  "orders:read",
  "orders:write",
  "orders:import",
  "settings:read",
  "settings:write",
  "prices:write",
  "zones:write",
  "terms:write",
  "technicians:read",
  "technicians:write",
  "messages:read",
  "messages:write",
  "payments:write",
  "refunds:write",
  "invoices:read",
  "journal:read",
  "numbering:write",
  "funnel:read",
] as const;
export type Scope = (typeof scopes)[number];

export const scopeLabels: Record<Scope, () => string> = {
  "orders:read": m.keys_scope_orders_read,
  "orders:write": m.keys_scope_orders_write,
  "orders:import": m.switch_scope,
  "settings:read": m.keys_scope_settings_read,
  "settings:write": m.keys_scope_settings_write,
  "prices:write": m.grid_scope_write,
  "zones:write": m.zones_scope_write,
  "terms:write": m.terms_scope_write,
  "technicians:read": m.keys_scope_technicians_read,
  "technicians:write": m.keys_scope_technicians_write,
  "messages:read": m.msg_scope_read,
  "messages:write": m.msg_scope_write,
  "payments:write": m.keys_scope_payments_write,
  "refunds:write": m.keys_scope_refunds_write,
  "invoices:read": m.keys_scope_invoices_read,
  "numbering:write": m.switch_scope_numbers,
  "journal:read": m.keys_scope_journal_read,
  "funnel:read": m.funnel_scope_read,
};
