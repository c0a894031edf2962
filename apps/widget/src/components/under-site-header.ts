import { createContext } from "react";

/** Whether the page has a header of its own, which shows the logo already. */
export const UnderSiteHeader = createContext(false);
