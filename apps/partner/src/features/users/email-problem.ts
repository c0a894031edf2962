import type { User } from "@hamper/domain/people/user";
import { m } from "@hamper/messages";

export function describeEmailProblem({ text: reason, retrying }: NonNullable<User["emailProblem"]>): string {
  return retrying ? m.users_email_delayed({ reason }) : m.users_email_failed({ reason });
}
