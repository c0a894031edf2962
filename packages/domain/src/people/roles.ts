import { m } from "@hamper/messages";

/** Highest first. */
export const roles = ["owner", "manager", "coordinator", "technician"] as const;
export type Role = (typeof roles)[number];

export const roleLabels: Record<Role, () => string> = {
  owner: m.role_owner,
  manager: m.role_manager,
  coordinator: m.role_coordinator,
  technician: m.role_technician,
};

type Holder = Role | "api_key";

const holders = {
  own_account: ["owner", "manager", "coordinator", "technician"],
  orders: ["owner", "manager", "coordinator", "api_key"],
  settings: ["owner", "manager", "api_key"],
  own_stops: ["technician"],
  /** The dashboard's own screens, which are no part of the integrators' API. */
  office: ["owner", "manager", "coordinator"],
  people: ["owner", "manager"],
  technicians: ["owner", "manager", "api_key"],
  /** Recording refunds and credits, and reading every document and the journal. */
  books: ["owner", "manager", "api_key"],
  /** Refunds through Stripe, and the money reports. */
  money: ["owner", "manager"],
  /** The booking funnel, and revenue by source. */
  funnel: ["owner", "manager", "api_key"],
  /** The guided set-up, and making or deleting a practice order. */
  first_day: ["owner", "manager"],
  system_status: ["owner", "manager"],
  api_keys: ["owner"],
  /** Downloading the whole laundry, and exporting or erasing a customer. */
  all_data: ["owner"],
  payment_credentials: ["owner"],
} as const satisfies Record<string, Holder[]>;

export type Permission = keyof typeof holders;

/** The permissions that an API key holds. */
export type KeyPermission = {
  [Name in Permission]: "api_key" extends (typeof holders)[Name][number] ? Name : never;
}[Permission];

export function may(holder: Holder, permission: Permission): boolean {
  const allowed: readonly Holder[] = holders[permission];
  return allowed.includes(holder);
}

export const officeRoles: Role[] = [...holders.office];
