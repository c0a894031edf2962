import { choosesWhatsapp } from "@hamper/domain/messages/channels";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { Bound } from "../../../components/form/binding.ts";
import { CheckboxField } from "../../../components/form/choices.tsx";
import { settingsQuery } from "../../../components/settings/queries.ts";

/** Asked only at a laundry that sends something by WhatsApp. */
export function OptInField(field: Bound<boolean>): ReactNode {
  const settings = useQuery(settingsQuery).data;
  if (!settings || !choosesWhatsapp(settings.messageChannels)) return null;
  return <CheckboxField {...field} label={m.msg_opt_in_office({ laundry: settings.name })} />;
}
