CREATE TABLE "claims" (
	"id" uuid PRIMARY KEY NOT NULL,
	"partner_id" uuid NOT NULL,
	"technician_id" uuid NOT NULL,
	"order_id" uuid,
	"reference" text NOT NULL,
	"leg" text NOT NULL,
	"attempt" smallint NOT NULL,
	"cause" text NOT NULL,
	"taps" jsonb NOT NULL,
	"at" timestamp (3) with time zone NOT NULL,
	"status" text NOT NULL,
	"decided_at" timestamp (3) with time zone,
	"decider_id" uuid,
	"note" text DEFAULT '' NOT NULL,
	"event_id" bigint
);
--> statement-breakpoint
CREATE TABLE "request_keys" (
	"id" text PRIMARY KEY NOT NULL,
	"partner_id" uuid,
	"request_hash" text NOT NULL,
	"running_until" timestamp (3) with time zone,
	"answer" text,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "charge_holds" (
	"complaint_id" uuid PRIMARY KEY NOT NULL,
	"partner_id" uuid NOT NULL,
	"order_id" uuid NOT NULL,
	"released_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "order_edits" (
	"event_id" bigint PRIMARY KEY NOT NULL,
	"changes" jsonb NOT NULL,
	"earlier_customer_id" uuid
);
--> statement-breakpoint
CREATE TABLE "order_moves" (
	"event_id" bigint PRIMARY KEY NOT NULL,
	"earlier" jsonb NOT NULL
);
--> statement-breakpoint
ALTER TABLE "complaints" ALTER COLUMN "number" DROP IDENTITY;--> statement-breakpoint
ALTER TABLE "support_tickets" ALTER COLUMN "number" DROP IDENTITY;--> statement-breakpoint
ALTER TABLE "taps" ALTER COLUMN "order_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "orders" ALTER COLUMN "number" DROP IDENTITY;--> statement-breakpoint
ALTER TABLE "complaint_notes" ADD COLUMN "answer" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "message_stops" ADD COLUMN "order_id" uuid;--> statement-breakpoint
ALTER TABLE "messages" ADD COLUMN "event_id" bigint;--> statement-breakpoint
ALTER TABLE "codes" ADD COLUMN "used_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "access_links" ADD COLUMN "email_problem" jsonb;--> statement-breakpoint
ALTER TABLE "sign_ins" ADD COLUMN "left_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "people" ADD COLUMN "locale" text DEFAULT 'en' NOT NULL;--> statement-breakpoint
ALTER TABLE "payments" ADD COLUMN "corrects_id" bigint;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "refused_fils" integer;--> statement-breakpoint
ALTER TABLE "series" ADD COLUMN "stopped_by_event_id" bigint;--> statement-breakpoint
ALTER TABLE "claims" ADD CONSTRAINT "claims_technician_id_people_id_fk" FOREIGN KEY ("technician_id") REFERENCES "public"."people"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "claims" ADD CONSTRAINT "claims_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "claims" ADD CONSTRAINT "claims_decider_id_people_id_fk" FOREIGN KEY ("decider_id") REFERENCES "public"."people"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "claims" ADD CONSTRAINT "claims_event_id_order_events_id_fk" FOREIGN KEY ("event_id") REFERENCES "public"."order_events"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "charge_holds" ADD CONSTRAINT "charge_holds_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "order_edits" ADD CONSTRAINT "order_edits_event_id_order_events_id_fk" FOREIGN KEY ("event_id") REFERENCES "public"."order_events"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "order_moves" ADD CONSTRAINT "order_moves_event_id_order_events_id_fk" FOREIGN KEY ("event_id") REFERENCES "public"."order_events"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "claims_order_id_index" ON "claims" USING btree ("order_id");--> statement-breakpoint
CREATE INDEX "claims_partner_id_at_index" ON "claims" USING btree ("partner_id","at");--> statement-breakpoint
CREATE INDEX "claims_technician_id_decided_at_index" ON "claims" USING btree ("technician_id","decided_at");--> statement-breakpoint
CREATE INDEX "claims_open" ON "claims" USING btree ("partner_id") WHERE status = 'open';--> statement-breakpoint
CREATE INDEX "charge_holds_order_id_index" ON "charge_holds" USING btree ("order_id");--> statement-breakpoint
CREATE INDEX "order_edits_earlier_customer_id_index" ON "order_edits" USING btree ("earlier_customer_id") WHERE earlier_customer_id is not null;--> statement-breakpoint
ALTER TABLE "taps" DROP COLUMN "undo_point";
--> statement-breakpoint
INSERT INTO charge_holds (complaint_id, partner_id, order_id)
  SELECT id, partner_id, order_id FROM complaints WHERE status = 'open' AND reason = 'not_received';

--> statement-breakpoint
CREATE OR REPLACE FUNCTION give_number() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  NEW.number := nextval(TG_TABLE_NAME || '_' || replace(NEW.partner_id::text, '-', ''));
  RETURN NEW;
END $$;--> statement-breakpoint
DO $$
DECLARE
  numbered record;
  sequence_name text;
  highest bigint;
BEGIN
  FOR numbered IN
    SELECT partners.id, name, CASE name WHEN 'orders'
        THEN greatest(1000, (SELECT max(references_after) FROM restores WHERE partner_id = partners.id))
        ELSE 100 END AS at_least
      FROM partners, unnest(ARRAY['orders', 'complaints', 'support_tickets']) name
  LOOP
    sequence_name := numbered.name || '_' || replace(numbered.id::text, '-', '');
    EXECUTE format('SELECT max(number) FROM %I WHERE partner_id = $1', numbered.name) INTO highest USING numbered.id;
    EXECUTE format('CREATE SEQUENCE %I OWNED BY partners.id', sequence_name);
    PERFORM setval(sequence_name, greatest(highest, numbered.at_least));
  END LOOP;
END $$;--> statement-breakpoint
CREATE TRIGGER give_number BEFORE INSERT ON orders FOR EACH ROW WHEN (NEW.number IS NULL) EXECUTE FUNCTION give_number();--> statement-breakpoint
CREATE TRIGGER give_number BEFORE INSERT ON complaints FOR EACH ROW WHEN (NEW.number IS NULL) EXECUTE FUNCTION give_number();--> statement-breakpoint
CREATE TRIGGER give_number BEFORE INSERT ON support_tickets FOR EACH ROW WHEN (NEW.number IS NULL) EXECUTE FUNCTION give_number();
--> statement-breakpoint
CREATE OR REPLACE FUNCTION uncount_technician_rating() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO running_counts (partner_id, subject, value, change)
  SELECT partner_id, id, OLD.stars, -1 FROM people WHERE id = OLD.technician_id;
  RETURN NULL;
END $$;--> statement-breakpoint
CREATE TRIGGER uncount_rows AFTER DELETE ON rated_technicians FOR EACH ROW EXECUTE FUNCTION uncount_technician_rating();
