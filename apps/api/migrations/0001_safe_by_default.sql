CREATE TABLE "failed_jobs" (
	"id" uuid PRIMARY KEY NOT NULL,
	"partner_id" uuid NOT NULL,
	"job" text NOT NULL,
	"data" jsonb,
	"failed_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "service_reports" (
	"partner_id" uuid NOT NULL,
	"service" text NOT NULL,
	"failing" boolean NOT NULL,
	"succeeded_at" timestamp (3) with time zone,
	"failed_at" timestamp (3) with time zone,
	"trouble" text,
	"code" text,
	"notified_at" timestamp (3) with time zone,
	CONSTRAINT "service_reports_partner_id_service_pk" PRIMARY KEY("partner_id","service")
);
--> statement-breakpoint
ALTER TABLE "failed_jobs" ADD CONSTRAINT "failed_jobs_partner_id_partners_id_fk" FOREIGN KEY ("partner_id") REFERENCES "public"."partners"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "service_reports" ADD CONSTRAINT "service_reports_partner_id_partners_id_fk" FOREIGN KEY ("partner_id") REFERENCES "public"."partners"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "failed_jobs_partner_id_index" ON "failed_jobs" USING btree ("partner_id");