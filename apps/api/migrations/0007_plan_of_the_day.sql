CREATE TABLE "day_shifts" (
	"partner_id" uuid NOT NULL,
	"date" date NOT NULL,
	"technician_id" uuid NOT NULL,
	"hours" jsonb,
	CONSTRAINT "day_shifts_partner_id_date_technician_id_pk" PRIMARY KEY("partner_id","date","technician_id")
);
--> statement-breakpoint
CREATE TABLE "plan_changes" (
	"id" uuid PRIMARY KEY NOT NULL,
	"partner_id" uuid NOT NULL,
	"date" date NOT NULL,
	"number" integer NOT NULL,
	"at" timestamp (3) with time zone NOT NULL,
	"person_id" uuid NOT NULL,
	"summary" jsonb NOT NULL,
	"earlier" jsonb NOT NULL,
	"undone_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "loaded_bags" (
	"order_id" uuid PRIMARY KEY NOT NULL,
	"attempt" smallint NOT NULL,
	"technician_id" uuid NOT NULL,
	"bags" smallint NOT NULL,
	"at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "van_positions" (
	"technician_id" uuid PRIMARY KEY NOT NULL,
	"partner_id" uuid NOT NULL,
	"lat" double precision NOT NULL,
	"lng" double precision NOT NULL,
	"accuracy_metres" integer NOT NULL,
	"at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "planned_stops" ADD COLUMN "approach" jsonb;--> statement-breakpoint
ALTER TABLE "planned_stops" ADD COLUMN "left_behind" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "day_shifts" ADD CONSTRAINT "day_shifts_technician_id_people_id_fk" FOREIGN KEY ("technician_id") REFERENCES "public"."people"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "plan_changes" ADD CONSTRAINT "plan_changes_person_id_people_id_fk" FOREIGN KEY ("person_id") REFERENCES "public"."people"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "loaded_bags" ADD CONSTRAINT "loaded_bags_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "van_positions" ADD CONSTRAINT "van_positions_technician_id_people_id_fk" FOREIGN KEY ("technician_id") REFERENCES "public"."people"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "plan_changes_partner_id_date_index" ON "plan_changes" USING btree ("partner_id","date");--> statement-breakpoint
CREATE INDEX "van_positions_partner_id_index" ON "van_positions" USING btree ("partner_id");