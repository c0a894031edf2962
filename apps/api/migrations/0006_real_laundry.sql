CREATE TABLE "finished_steps" (
	"partner_id" uuid NOT NULL,
	"step" text NOT NULL,
	CONSTRAINT "finished_steps_partner_id_step_pk" PRIMARY KEY("partner_id","step")
);
--> statement-breakpoint
CREATE TABLE "import_progress" (
	"partner_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"done" integer NOT NULL,
	"total" integer NOT NULL,
	"updated_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "import_progress_partner_id_id_pk" PRIMARY KEY("partner_id","id")
);
--> statement-breakpoint
CREATE TABLE "terms_versions" (
	"partner_id" uuid NOT NULL,
	"version" integer NOT NULL,
	"clauses" jsonb NOT NULL,
	"withdrawn" boolean NOT NULL,
	"published_at" timestamp (3) with time zone NOT NULL,
	"actor_id" uuid,
	CONSTRAINT "terms_versions_partner_id_version_pk" PRIMARY KEY("partner_id","version")
);
--> statement-breakpoint
CREATE TABLE "price_lists" (
	"partner_id" uuid PRIMARY KEY NOT NULL,
	"entries" jsonb NOT NULL
);
--> statement-breakpoint
ALTER TABLE "partners" ADD COLUMN "terms_version" integer;--> statement-breakpoint
ALTER TABLE "journal_lines" ADD COLUMN "event_id" bigint;--> statement-breakpoint
ALTER TABLE "payments" ADD COLUMN "practice" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "legs" ADD COLUMN "carried_over" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "legs" ADD COLUMN "evening" date;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "ticket" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "carry_key" text;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "import_id" uuid;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "practice" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "terms_version" integer;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "zone" jsonb;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "same_day_promise" text;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "same_day" jsonb;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "free_delivery_above_fils" integer;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "opening_fils" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "finished_steps" ADD CONSTRAINT "finished_steps_partner_id_partners_id_fk" FOREIGN KEY ("partner_id") REFERENCES "public"."partners"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "terms_versions" ADD CONSTRAINT "terms_versions_partner_id_partners_id_fk" FOREIGN KEY ("partner_id") REFERENCES "public"."partners"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "price_lists" ADD CONSTRAINT "price_lists_partner_id_partners_id_fk" FOREIGN KEY ("partner_id") REFERENCES "public"."partners"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "journal_lines" ADD CONSTRAINT "journal_lines_event_id_order_events_id_fk" FOREIGN KEY ("event_id") REFERENCES "public"."order_events"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "journal_lines_event_id_index" ON "journal_lines" USING btree ("event_id") WHERE event_id is not null;--> statement-breakpoint
CREATE INDEX "orders_practice" ON "orders" USING btree ("partner_id") WHERE practice;--> statement-breakpoint
CREATE UNIQUE INDEX "orders_partner_id_carry_key_index" ON "orders" USING btree ("partner_id","carry_key") WHERE carry_key is not null;--> statement-breakpoint
CREATE INDEX "orders_partner_id_import_id_index" ON "orders" USING btree ("partner_id","import_id") WHERE import_id is not null;
--> statement-breakpoint
UPDATE "partners" SET "settings" = '{"ownWindows": {"pickup": [], "delivery": []}}'::jsonb || "settings";
--> statement-breakpoint
DROP TRIGGER count_rows ON orders;--> statement-breakpoint
DROP TRIGGER recount_rows ON orders;--> statement-breakpoint
CREATE TRIGGER count_rows AFTER INSERT ON orders FOR EACH ROW WHEN (NOT NEW.practice) EXECUTE FUNCTION count_rows('stage');--> statement-breakpoint
CREATE TRIGGER recount_rows AFTER UPDATE ON orders FOR EACH ROW WHEN (OLD.stage <> NEW.stage AND NOT NEW.practice) EXECUTE FUNCTION count_rows('stage');--> statement-breakpoint
CREATE TRIGGER uncount_rows AFTER DELETE ON orders FOR EACH ROW WHEN (NOT OLD.practice) EXECUTE FUNCTION count_rows('stage');
--> statement-breakpoint
INSERT INTO "price_lists" ("partner_id", "entries")
SELECT "id", coalesce((
	SELECT jsonb_agg('{"category": "", "categoryAr": "", "unit": "piece"}'::jsonb || "entry" ORDER BY "place")
	FROM jsonb_array_elements("settings" -> 'priceList') WITH ORDINALITY AS "listed" ("entry", "place")
), '[]'::jsonb) FROM "partners";
--> statement-breakpoint
UPDATE "partners" SET "settings" = "settings" - 'priceList';
--> statement-breakpoint
UPDATE "partners" SET "settings" = '{"sameDay": null}' || "settings" || jsonb_build_object('services', (
	SELECT jsonb_agg('{"sameDay": true}' || "service" ORDER BY "place")
	FROM jsonb_array_elements("settings" -> 'services') WITH ORDINALITY AS "listed"("service", "place")
));
--> statement-breakpoint
UPDATE "partners" SET "settings" = '{"freeDeliveryAboveFils": null, "zones": []}'::jsonb || "settings";
