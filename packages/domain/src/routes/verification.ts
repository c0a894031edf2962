import {
  CodeAnswer,
  CodeGuess,
  CodeProgress,
  CodeRequest,
  LoggedIn,
  LogInGuess,
  SentCode,
  VerifiedPhone,
} from "../customers/verification.ts";
import { IdParams } from "./parts.ts";
import type { Routes } from "./route.ts";

export const verificationRoutes = {
  "POST /api/verification/send": {
    access: "public",
    scope: "orders:write",
    body: CodeRequest,
    data: CodeAnswer,
    reference: {
      section: "Verification",
      id: "sendCode",
      summary: "Send a code to a phone",
      description: "For a booking form of your own that has no key.",
    },
  },
  "GET /api/verification/codes/:id": {
    access: "public",
    scope: null,
    params: IdParams,
    data: CodeProgress,
    reference: {
      section: "Verification",
      id: "followCode",
      summary: "Follow a code's delivery",
      description:
        "Takes the codeId that sending gave, which a trial or the demo never does. After an outage, send again for a token that needs no code.",
    },
  },
  "POST /api/verification/check": {
    access: "public",
    scope: "orders:write",
    body: CodeGuess,
    data: VerifiedPhone,
    reference: {
      section: "Verification",
      id: "checkCode",
      summary: "Check a code",
      description: "Gives the token that one booking needs.",
    },
  },
  "POST /api/log-in/send": { access: "public", scope: "orders:write", body: CodeRequest, data: SentCode },
  "POST /api/log-in/check": { access: "public", scope: "orders:write", body: LogInGuess, data: LoggedIn },
} satisfies Routes;
