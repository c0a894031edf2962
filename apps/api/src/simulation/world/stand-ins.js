export { createDatabase, postgresPrograms, startPostgres } from "../../testing/postgres-server.ts";
export { startReceiver } from "../../testing/receiver.ts";
export { startSmtp } from "../../testing/smtp.ts";
export { startStripe, stripeKeys } from "../../testing/stripe.ts";
export { testCards } from "../../testing/stripe-objects.ts";
export { startTwilio } from "../../testing/twilio.ts";
