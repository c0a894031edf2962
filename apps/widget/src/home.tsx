import { passOnReferrer } from "./funnel/pass-on-referrer.ts";
import { mount } from "./mount.tsx";
import { pageData } from "./page-data.ts";
import { HomePage } from "./pages/home/home-page.tsx";

passOnReferrer();
mount(<HomePage content={pageData("content")} />);
