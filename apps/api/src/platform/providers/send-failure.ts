import type { Problem } from "@hamper/domain/messages/problems";

export type SendFailure = {
  problem: Problem;
  /** The provider's own. Its words are never kept, because they quote the recipient. */
  code: string | null;
  /** Set where the provider itself says whether to try again. */
  retry?: boolean;
};
