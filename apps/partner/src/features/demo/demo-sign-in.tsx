import type { Account } from "@hamper/domain/people/account";
import { type Role, roleLabels } from "@hamper/domain/people/roles";
import { m } from "@hamper/messages";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api } from "../../api.ts";
import { Button } from "../../components/button.tsx";
import { useIsDemo } from "./use-is-demo.ts";

const offered = ["owner", "coordinator", "technician"] as const;

export function DemoSignIn({ onSignedIn }: { onSignedIn: (account: Account) => unknown }): ReactNode {
  const signIn = useMutation({
    mutationFn: (role: Role) => api("POST /api/demo/sign-in", { body: { role } }),
    onSuccess: (account) => onSignedIn(account),
  });
  if (!useIsDemo()) return null;
  return (
    <div className="card grid gap-2 p-6">
      <p className="pb-2 text-muted">{m.demo_banner()}</p>
      {offered.map((role) => (
        <Button
          key={role}
          size="lg"
          variant={role === "owner" ? "primary" : "secondary"}
          busy={signIn.isPending && signIn.variables === role}
          onClick={() => signIn.mutate(role)}
        >
          {m.demo_sign_in_as({ role: roleLabels[role]() })}
        </Button>
      ))}
    </div>
  );
}
