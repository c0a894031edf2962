import { fullName } from "@hamper/domain/customers/full-name";
import { m } from "@hamper/messages";
import { useQuery, useQueryClient } from "@tanstack/react-query";
import { TriangleAlert } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import {
  accountQuery,
  leaveForSignIn,
  onSignInElsewhere,
  reloadAsSignedIn,
  rememberedAccount,
} from "../account/queries.ts";
import { isRefusal } from "../api.ts";
import { checkAccount } from "../query-client.ts";
import { Button } from "./button.tsx";

/** Says why nothing works, once someone else has signed in from another window. What was typed stays in view. */
export function OtherAccountNotice(): ReactNode {
  const queryClient = useQueryClient();
  // Being refused again may name yet another account, so that too must render this.
  const { data: shown, error, errorUpdatedAt: _ } = useQuery({ ...accountQuery, enabled: false });
  const isRefused = isRefusal(error, "other_account");

  useEffect(() => onSignInElsewhere(checkAccount), []);
  useEffect(() => {
    if (!isRefused) return;
    addEventListener("click", stopDownload, true);
    return () => {
      removeEventListener("click", stopDownload, true);
      queryClient.invalidateQueries();
    };
  }, [isRefused, queryClient]);

  if (!shown || !isRefused) return null;
  const other = rememberedAccount();
  const isKnown = other && other.id !== shown.id;
  return (
    <div
      role="alert"
      aria-live="assertive"
      className="pointer-events-auto fixed inset-x-3 bottom-20 z-50 mx-auto flex max-w-lg gap-2.5 rounded-md border border-warning bg-surface p-4 shadow-lg"
    >
      <TriangleAlert className="mt-0.5 text-warning" />
      <div className="wrap-anywhere grid min-w-0 flex-1 gap-1">
        <p className="font-semibold">
          {isKnown
            ? m.other_account_named({ name: fullName(other), laundry: other.partner.name })
            : m.other_account_unnamed()}
        </p>
        <p className="text-muted">
          {m.other_account_effect({ name: fullName(shown), laundry: shown.partner.name })}
        </p>
        <div className="flex flex-wrap gap-2 pt-2">
          <Button variant="primary" onClick={() => leaveForSignIn(location.pathname + location.search)}>
            {m.other_account_sign_in()}
          </Button>
          <Button onClick={reloadAsSignedIn}>{m.other_account_switch()}</Button>
        </div>
      </div>
    </div>
  );
}

/** A link cannot say whose window it is in, and would fetch the other account's file. */
function stopDownload(click: MouseEvent): void {
  if ((click.target as Element).closest?.('a[href^="/api/"]')) click.preventDefault();
}
