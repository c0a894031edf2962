import { greetHost } from "./host.ts";
import { mount } from "./mount.ts";
import { SevenStepFlow } from "./seven-step/seven-step-flow.tsx";

mount(
  <main>
    <SevenStepFlow />
  </main>,
);
greetHost((details) => import("./seven-step/prefill.ts").then(({ prefill }) => prefill(details)));
