import { cardTroubles } from "@hamper/domain/cards/card-troubles";
import { StripeKeys, type StripeSettings, stripeEvents } from "@hamper/domain/cards/stripe-keys";
import type { Body } from "@hamper/domain/routes/call";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api } from "../../api.ts";
import { Badge } from "../../components/badge.tsx";
import { Banner } from "../../components/banner.tsx";
import { Button } from "../../components/button.tsx";
import { ConfirmDialog } from "../../components/confirm-dialog.tsx";
import { CopyField } from "../../components/copy-field.tsx";
import { TextField } from "../../components/form/fields.tsx";
import { Form, SubmitButton } from "../../components/form/form.tsx";
import { type Keyed, useForm } from "../../components/form/use-form.ts";
import { Page } from "../../components/page.tsx";
import { Fact, Facts, Section } from "../../components/section.tsx";
import { Loaded } from "../../components/states.tsx";
import { toast } from "../../components/toast.tsx";
import { keepStripeSettings, stripeQuery } from "./queries.ts";
import { TestPayments } from "./test-payments.tsx";

export function StripePage(): ReactNode {
  return (
    <Page narrow title={m.card_settings_title()} description={m.card_settings_about()}>
      <TestPayments />
      <Loaded query={useQuery(stripeQuery)}>
        {(settings) => (
          <div className="card">
            {settings.account && <Connection {...settings.account} />}
            <KeysForm {...settings} />
          </div>
        )}
      </Loaded>
    </Page>
  );
}

function Connection({
  id,
  live,
  keyEnding,
  hasWebhook,
  stoppage,
}: NonNullable<StripeSettings["account"]>): ReactNode {
  const [asking, setAsking] = useState(false);
  return (
    <Section
      title={m.card_settings_stripe()}
      actions={
        <Button size="sm" onClick={() => setAsking(true)}>
          {m.card_settings_disconnect()}
        </Button>
      }
    >
      {stoppage && <Banner tone="danger">{cardTroubles[stoppage]()}</Banner>}
      <Facts>
        <Fact label={m.card_settings_account()}>
          <span className="me-2">
            <bdi>{id}</bdi>
          </span>
          {stoppage ? (
            <Badge tone="danger">{m.card_settings_stopped()}</Badge>
          ) : (
            <Badge tone={live ? "success" : "warning"}>
              {live ? m.card_settings_live() : m.msg_status_test()}
            </Badge>
          )}
        </Fact>
        <Fact label={m.card_settings_key()}>
          {keyEnding && m.card_settings_key_ending({ ending: keyEnding })}
        </Fact>
      </Facts>
      {!live && !stoppage && <Banner tone="warning">{m.card_settings_test_warning()}</Banner>}
      {!hasWebhook && keyEnding && <Banner>{m.card_settings_no_webhook()}</Banner>}
      {asking && (
        <ConfirmDialog
          danger
          title={m.card_settings_disconnect_title()}
          description={m.card_settings_disconnect_about()}
          confirmLabel={m.card_settings_disconnect()}
          onConfirm={(_, key) => api("DELETE /api/stripe", { key }).then(keepStripeSettings)}
          onClose={() => setAsking(false)}
        />
      )}
    </Section>
  );
}

function KeysForm({ account, webhookUrl }: StripeSettings): ReactNode {
  const replace =
    account?.stoppage === "stripe_keys_unreadable" ? m.card_settings_enter_again : m.card_settings_replace;
  const title = account ? replace() : m.card_settings_connect();
  const key = { autoComplete: "off", spellCheck: false, dir: "ltr" };
  const form = useForm({
    draft: null,
    initial: { publishableKey: "", secretKey: "", webhookSecret: "" },
    schema: StripeKeys,
    onSubmit: connect,
    resetOnSuccess: true,
  });

  async function connect(body: Body<"PUT /api/stripe">, { key }: Keyed): Promise<void> {
    keepStripeSettings(await api("PUT /api/stripe", { body, key }));
    toast.success(m.card_settings_connected());
  }

  return (
    <Section title={title}>
      <p className="text-muted">{account ? m.card_settings_replace_hint() : m.card_settings_keys_hint()}</p>
      <Form form={form}>
        <TextField
          {...key}
          {...form.field("publishableKey")}
          label={m.card_settings_publishable()}
          placeholder="pk_live_…"
        />
        <TextField
          {...key}
          {...form.field("secretKey")}
          label={m.card_settings_key()}
          placeholder="sk_live_…"
        />
        <CopyField
          label={m.card_settings_webhook_url()}
          hint={m.card_settings_webhook_hint({ events: stripeEvents.join(", ") })}
          value={webhookUrl}
        />
        <TextField
          {...key}
          {...form.field("webhookSecret")}
          label={m.card_settings_webhook_secret()}
          placeholder="whsec_…"
        />
        <SubmitButton className="justify-self-end">{title}</SubmitButton>
      </Form>
    </Section>
  );
}
