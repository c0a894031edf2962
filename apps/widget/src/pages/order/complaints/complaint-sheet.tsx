import { writeOnce } from "../write-once.ts";
import "./complaint-sheet.css";
import { type ComplaintReason, complaintReasonLabels, reasonsAt } from "@hamper/domain/complaints/reasons";
import { maxCommentLength } from "@hamper/domain/input/fields";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { api } from "../../../api.ts";
import { ChoiceGroup } from "../../../components/choice-group.tsx";
import { TextField } from "../../../components/text-field.tsx";
import { useOrderLink } from "../order-link.ts";
import { AskSheet } from "../sheet.tsx";
import { useKept } from "../use-kept.ts";

export function ComplaintSheet({ onClose }: { onClose: () => void }): ReactNode {
  const { order, token, refresh } = useOrderLink();
  const [reason, setReason] = useKept<ComplaintReason | undefined>("complaint reason", undefined);
  const [details, setDetails] = useKept("complaint", "");

  async function send(): Promise<void> {
    if (!reason) return;
    await writeOnce({ token, part: "complaint" }, (key) =>
      api("POST /api/order-links/:token/complaints", {
        params: { token },
        body: { reason, details },
        key,
      }),
    ).finally(refresh);
    setReason(undefined);
    setDetails("");
    // The new complaint appears near the top.
    scrollTo({ top: 0 });
  }

  return (
    <AskSheet
      title={m.link_complain()}
      confirmLabel={m.link_complaint_send()}
      disabled={!reason}
      onConfirm={send}
      onClose={onClose}
    >
      <div className="complaint-reasons">
        <ChoiceGroup<ComplaintReason>
          legend={m.link_complaint_reason()}
          layout="slots"
          value={reason ?? ""}
          onChange={setReason}
          choices={reasonsAt(order.stage).map((value) => ({ value, label: complaintReasonLabels[value]() }))}
        />
      </div>
      <TextField
        multiline
        optional={reason !== "other"}
        dir="auto"
        label={m.complaint_details()}
        maxLength={maxCommentLength}
        value={details}
        onChange={setDetails}
      />
    </AskSheet>
  );
}
