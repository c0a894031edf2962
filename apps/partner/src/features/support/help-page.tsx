import type { Body } from "@hamper/domain/routes/call";
import { NewTicket } from "@hamper/domain/support/ticket";
import { m } from "@hamper/messages";
import { Link, useNavigate } from "@tanstack/react-router";
import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { TextAreaField, TextField } from "../../components/form/fields.tsx";
import { Form, SubmitButton } from "../../components/form/form.tsx";
import { type Keyed, useForm } from "../../components/form/use-form.ts";
import { Page } from "../../components/page.tsx";
import { Section } from "../../components/section.tsx";
import { toast } from "../../components/toast.tsx";
import { raiseTicket } from "./queries.ts";

const questions = [
  { question: m.help_booking_question, answer: m.help_booking_answer },
  { question: m.help_unverified_question, answer: m.help_unverified_answer },
  { question: m.help_link_question, answer: m.help_link_answer },
  { question: m.help_technician_question, answer: m.help_technician_answer },
  { question: m.help_complaint_question, answer: m.help_complaint_answer },
  { question: m.help_hours_question, answer: m.help_hours_answer },
];

export function HelpPage(): ReactNode {
  const navigate = useNavigate();
  const form = useForm({
    draft: "new-ticket",
    initial: { subject: "", details: "" },
    schema: NewTicket,
    onSubmit: raise,
  });

  async function raise(request: Body<"POST /api/support-tickets">, { key }: Keyed): Promise<void> {
    const { ticketId } = await raiseTicket(request, key);
    toast(m.support_raised({ ticket: ticketId }));
    await navigate({ to: "/complaints", search: { tab: "support" } });
  }

  const allTickets = (
    <Link to="/complaints" search={{ tab: "support" }} className="link">
      {m.support_see_tickets()}
    </Link>
  );
  return (
    <Page narrow title={m.support_title()} description={m.support_description()}>
      <div className="card">
        <Section title={m.support_questions()}>
          <div className="-mb-2">
            {questions.map(({ question, answer }) => (
              <details key={question()} className="group border-t">
                <summary className="flex min-h-11 list-none items-center justify-between gap-3 py-2">
                  {question()}
                  <ChevronDown className="text-muted group-open:rotate-180" />
                </summary>
                <p className="pe-7 pb-3 text-muted">{answer()}</p>
              </details>
            ))}
          </div>
        </Section>
      </div>
      <div className="card">
        <Section title={m.support_raise()} actions={allTickets}>
          <p className="text-muted">{m.support_raise_hint()}</p>
          <Form form={form}>
            <TextField {...form.field("subject")} label={m.support_subject()} />
            <TextAreaField
              {...form.field("details")}
              label={m.support_details()}
              hint={m.support_details_hint()}
              rows={4}
            />
            <SubmitButton className="justify-self-end">{m.support_raise()}</SubmitButton>
          </Form>
        </Section>
      </div>
    </Page>
  );
}
