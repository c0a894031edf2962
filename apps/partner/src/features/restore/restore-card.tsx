import { describeMoment } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import { Link, linkOptions } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { Section } from "../../components/section.tsx";
import { restoreQuery } from "./queries.ts";
import { SerialsForm } from "./serials-form.tsx";

const reviews = [
  { link: linkOptions({ to: "/settings/api-keys" }), title: m.keys_title, text: m.restore_review_keys },
  { link: linkOptions({ to: "/users" }), title: m.users_users, text: m.restore_review_people },
  { link: linkOptions({ to: "/settings/privacy" }), title: m.privacy_title, text: m.restore_review_erasures },
];

export function RestoreCard(): ReactNode {
  const { data: restore } = useQuery(restoreQuery);
  if (!restore) return null;
  return (
    <div className="card">
      <Section title={m.restore_heading()}>
        <p className="max-w-prose">
          {m.restore_moments({
            backup: describeMoment(new Date(restore.backupMadeAt)),
            restored: describeMoment(new Date(restore.restoredAt)),
          })}
        </p>
        <ul className="grid max-w-prose list-disc gap-1.5 ps-5">
          {reviews.map(({ link, title, text }) => (
            <li key={link.to}>
              <Link {...link} className="font-medium underline">
                {title()}
              </Link>
              : {text()}
            </li>
          ))}
        </ul>
      </Section>
      <Section title={m.restore_numbers()}>
        <p className="max-w-prose text-muted">{m.restore_numbers_hint()}</p>
        <SerialsForm
          key={[restore.check?.at, ...restore.series.map(({ kind }) => kind)].join()}
          restore={restore}
        />
      </Section>
    </div>
  );
}
