import { formatList } from "@hamper/domain/language/format-list";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { HelpLine } from "../components/help-line.tsx";
import { Notice } from "../components/notice.tsx";
import type { DraftPart } from "../saving.ts";

const labels: Record<DraftPart, () => string> = {
  services: m.services,
  count: m.count_label,
  pickup: m.leg_pickup,
  delivery: m.leg_delivery,
  contact: m.booking_contact_title,
  address: m.address,
  comments: m.comments,
  frequency: m.booking_part_frequency,
  tip: m.tip,
  askAbove: m.booking_part_ask_above,
  card: m.booking_part_card,
};

/** For an order that an earlier try had saved. */
export function SavedEarlierNotice({ unsaved }: { unsaved: DraftPart[] }): ReactNode {
  if (unsaved.length === 0) return <Notice tone="info">{m.booking_saved_earlier()}</Notice>;
  return (
    <Notice tone="warning">
      <p>{m.booking_saved_earlier()}</p>
      <strong>
        {m.booking_changes_unsaved({ parts: formatList(unsaved.map((part) => labels[part]())) })}
      </strong>
      <p>{m.booking_changes_how()}</p>
      <HelpLine />
    </Notice>
  );
}
