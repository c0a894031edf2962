import { greetHost } from "./host.ts";
import { watchForMissingParts } from "./missing-parts.ts";
import { mount } from "./mount.tsx";
import { IframePage } from "./pages/iframe/iframe-page.tsx";
import { startBooking } from "./seven-step/progress.ts";

watchForMissingParts();
startBooking();
mount(<IframePage />);
greetHost((details) => import("./seven-step/prefill.ts").then(({ prefill }) => prefill(details)));
