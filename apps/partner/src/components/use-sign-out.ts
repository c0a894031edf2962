import { m } from "@hamper/messages";
import { errorText } from "@hamper/ui/api";
import { useMutation } from "@tanstack/react-query";
import { dropAllDrafts } from "../account/drafts.ts";
import { leaveForSignIn } from "../account/queries.ts";
import { api } from "../api.ts";
import { toast } from "./toast.tsx";

/** Nothing is given up, by `forget` or here, until the server has ended the sign-in. */
export function useSignOut(forget?: () => Promise<void>): () => void {
  const signOut = useMutation({
    mutationFn: () => api("POST /api/sign-out"),
    onMutate: () => toast.loading(m.shell_signing_out()),
    onSuccess: async () => {
      await forget?.().catch(() => undefined);
      dropAllDrafts();
      leaveForSignIn();
    },
    onError: (error, _, id) => toast.error(errorText(error, m.shell_still_signed_in()), { id }),
  });
  return () => signOut.mutate();
}
