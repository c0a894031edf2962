import { m } from "@hamper/messages";

/** Why street suggestions failed, beyond the troubles that any service has. */
export const addressTroubles = { photon_too_old: m.address_photon_too_old };
