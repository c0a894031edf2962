CREATE TABLE "order_moves" (
	"event_id" bigint PRIMARY KEY NOT NULL,
	"earlier" jsonb NOT NULL
);
--> statement-breakpoint
ALTER TABLE "messages" ADD COLUMN "event_id" bigint;--> statement-breakpoint
ALTER TABLE "series" ADD COLUMN "stopped_by_event_id" bigint;--> statement-breakpoint
ALTER TABLE "order_moves" ADD CONSTRAINT "order_moves_event_id_order_events_id_fk" FOREIGN KEY ("event_id") REFERENCES "public"."order_events"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "taps" DROP COLUMN "undo_point";