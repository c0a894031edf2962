import { greetHost } from "./host.ts";
import { watchForMissingParts } from "./missing-parts.ts";
import { mount } from "./mount.tsx";
import { SevenStepFlow } from "./seven-step/seven-step-flow.tsx";

watchForMissingParts();
mount(
  <main>
    <SevenStepFlow />
  </main>,
);
greetHost((details) => import("./seven-step/prefill.ts").then(({ prefill }) => prefill(details)));
