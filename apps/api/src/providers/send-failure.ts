import type { Problem } from "@hamper/domain/messages/problems";

/** `code` is the provider's own. Its words are never kept, because they quote the recipient. */
export type SendFailure = { problem: Problem; code: string | null };
