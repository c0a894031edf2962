ALTER TABLE "legs" ADD COLUMN "evening" date;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "zone" jsonb;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "free_delivery_above_fils" integer;
--> statement-breakpoint
UPDATE "partners" SET "settings" = '{"ownWindows": {"pickup": [], "delivery": []}}'::jsonb || "settings";
--> statement-breakpoint
UPDATE "partners" SET "settings" = '{"freeDeliveryAboveFils": null, "zones": []}'::jsonb || "settings";
