ALTER TABLE "legs" ADD COLUMN "evening" date;
--> statement-breakpoint
UPDATE "partners" SET "settings" = '{"ownWindows": {"pickup": [], "delivery": []}}'::jsonb || "settings";
