import { type DataSubject, SubjectSearch } from "@hamper/domain/privacy/data-subject";
import type { Body } from "@hamper/domain/routes/call";
import { m } from "@hamper/messages";
import { type ReactNode, useState } from "react";
import { api } from "../../../api.ts";
import { TextField } from "../../../components/form/fields.tsx";
import { Form, SubmitButton } from "../../../components/form/form.tsx";
import { useForm } from "../../../components/form/use-form.ts";
import { Page } from "../../../components/page.tsx";
import { SubjectCard } from "./subject-card.tsx";

export function PrivacyPage(): ReactNode {
  const [subject, setSubject] = useState<DataSubject>();
  const form = useForm({ draft: null, initial: { phone: "" }, schema: SubjectSearch, onSubmit: find });

  async function find(body: Body<"POST /api/privacy/search">): Promise<void> {
    setSubject(undefined);
    setSubject(await api("POST /api/privacy/search", { body }));
  }

  return (
    <Page narrow title={m.privacy_title()} description={m.privacy_description()}>
      <Form form={form} className="card flex flex-wrap items-start gap-2 p-4 md:px-5">
        <TextField
          {...form.field("phone")}
          type="tel"
          autoComplete="off"
          label={m.privacy_phone()}
          hint={m.privacy_phone_hint()}
          className="flex-1 basis-48"
        />
        <SubmitButton className="mt-6.5">{m.privacy_find()}</SubmitButton>
      </Form>
      {subject && <SubjectCard subject={subject} onErased={() => setSubject(undefined)} />}
    </Page>
  );
}
