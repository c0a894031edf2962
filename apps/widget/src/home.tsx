import { mount } from "./mount.tsx";
import { pageData } from "./page-data.ts";
import { HomePage } from "./pages/home/home-page.tsx";

mount(<HomePage content={pageData("content")} />);
