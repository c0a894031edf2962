/** What a customer does at Stripe, out of our server's sight. */
export function stripeCustomer({ make, find, emit }, { refusedAtOnce }) {
  return {
    /** What Stripe.js does with a typed card. */
    confirmSetup(clientSecret, number) {
      if (number === refusedAtOnce) return { error: { message: "Your card was declined." } };
      const method = make("pm", "payment_method", {
        number,
        card: { brand: "visa", last4: number.slice(-4) },
      });
      const setup = find(clientSecret.split("_secret_")[0]);
      return { setupIntent: Object.assign(setup, { status: "succeeded", payment_method: method.id }) };
    },

    /** What a customer does on Stripe's page. It returns where they are sent, or null if the page has ended. */
    payCheckout(url) {
      const session = find(url.split("/").at(-1));
      if (session.status !== "open") return null;
      const intent = make("pi", "payment_intent", {
        ...session.payment_intent_data,
        livemode: session.livemode,
        amount: session.amount_total,
        status: "succeeded",
      });
      Object.assign(session, {
        status: "complete",
        payment_status: "paid",
        payment_intent: intent.id,
        url: null,
      });
      emit("payment_intent.succeeded", intent);
      return emit("checkout.session.completed", session).success_url;
    },
  };
}
