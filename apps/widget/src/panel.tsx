import { watchForMissingParts } from "./missing-parts.ts";
import { mount } from "./mount.tsx";
import { PanelPage } from "./pages/panel/panel-page.tsx";
import { startBooking } from "./seven-step/progress.ts";

watchForMissingParts();
startBooking();
mount(<PanelPage />);
