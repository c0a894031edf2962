import { m } from "@hamper/messages";

/** What a laundry depends on that can fail out of its sight. */
export const services = [
  "stripe",
  "sms",
  "whatsapp",
  "email",
  "backup",
  "backup_copy",
  "addresses",
  "roads",
] as const;
export type Service = (typeof services)[number];

export const serviceLabels: Record<Service, () => string> = {
  stripe: m.status_service_stripe,
  sms: m.status_service_sms,
  whatsapp: m.status_service_whatsapp,
  email: m.status_service_email,
  backup: m.status_service_backup,
  backup_copy: m.status_service_backup_copy,
  addresses: m.status_service_addresses,
  roads: m.status_service_roads,
};

/** Without street suggestions or road times work goes on as before. Without the rest, something has stopped. */
export function isVital(service: Service): boolean {
  return service !== "addresses" && service !== "roads";
}
