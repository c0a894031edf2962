import { m } from "@hamper/messages";
import { errorText } from "@hamper/ui/api";
import { useMutation } from "@tanstack/react-query";
import { toast } from "sonner";
import { fetchData } from "../../api.ts";
import { leaveForSignIn } from "./queries.ts";

export function useSignOut(): () => void {
  const signOut = useMutation({
    mutationFn: () => fetchData("/api/sign-out", { method: "POST" }),
    onSuccess: () => leaveForSignIn(),
    onError: (error) => toast.error(errorText(error, m.kit_unreachable())),
  });
  return () => signOut.mutate();
}
