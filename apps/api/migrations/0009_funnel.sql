CREATE TABLE "funnel_counts" (
	"partner_id" uuid NOT NULL,
	"date" date NOT NULL,
	"source" text NOT NULL,
	"flow" text NOT NULL,
	"language" text NOT NULL,
	"device" text NOT NULL,
	"step1" integer DEFAULT 0 NOT NULL,
	"step2" integer DEFAULT 0 NOT NULL,
	"step3" integer DEFAULT 0 NOT NULL,
	"step4" integer DEFAULT 0 NOT NULL,
	"step5" integer DEFAULT 0 NOT NULL,
	"step6" integer DEFAULT 0 NOT NULL,
	"no_slot" integer DEFAULT 0 NOT NULL,
	"area_not_served" integer DEFAULT 0 NOT NULL,
	"code_failed" integer DEFAULT 0 NOT NULL,
	"price_changed" integer DEFAULT 0 NOT NULL,
	"save_failed" integer DEFAULT 0 NOT NULL,
	CONSTRAINT "funnel_counts_pk" PRIMARY KEY("partner_id","date","source","flow","language","device")
);
--> statement-breakpoint
CREATE TABLE "unserved_asks" (
	"partner_id" uuid NOT NULL,
	"date" date NOT NULL,
	"area_id" text NOT NULL,
	"asked" integer NOT NULL,
	CONSTRAINT "unserved_asks_partner_id_date_area_id_pk" PRIMARY KEY("partner_id","date","area_id")
);
--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "attribution" jsonb;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "traffic_source" text;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "visit" jsonb;--> statement-breakpoint
ALTER TABLE "funnel_counts" ADD CONSTRAINT "funnel_counts_partner_id_partners_id_fk" FOREIGN KEY ("partner_id") REFERENCES "public"."partners"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "unserved_asks" ADD CONSTRAINT "unserved_asks_partner_id_partners_id_fk" FOREIGN KEY ("partner_id") REFERENCES "public"."partners"("id") ON DELETE no action ON UPDATE no action;