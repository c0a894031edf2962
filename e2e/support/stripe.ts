/** Serves stand-ins for Stripe.js and the checkout page, so that no browser test reaches Stripe. */
export async function standInForStripe(page, stripe) {
  await page.exposeFunction("confirmAtStripe", stripe.confirmSetup);
  await page.route("https://js.stripe.com/**", (route) =>
    route.fulfill({ contentType: "text/javascript", body: `window.Stripe = ${stripeJs}` }),
  );
  await page.route("https://checkout.stripe.test/**", (route, request) => {
    const next = request.method() === "POST" && stripe.payCheckout(request.url());
    const body = next
      ? `<meta http-equiv="refresh" content="0;url=${next}">`
      : `<form method="post"><button>Pay at Stripe</button></form>`;
    return route.fulfill({ contentType: "text/html", body });
  });
}

/** As much of Stripe.js as the card form calls. It runs in the browser. */
function stripeJs() {
  const input = Object.assign(document.createElement("input"), { ariaLabel: "Card number" });
  return {
    elements: () => ({
      create: () => ({ mount: (place) => place.append(input), destroy: () => input.remove() }),
      submit: async () => (input.value ? {} : { error: { message: "Your card number is incomplete." } }),
    }),
    confirmSetup: ({ clientSecret }) => window.confirmAtStripe(clientSecret, input.value),
  };
}
