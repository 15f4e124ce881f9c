// Where this page is in the course.
import { outline } from "./outline.js";
/** @import { CoursePage } from "./outline.js" */

/** The fragment that asks a page to go to where its reader was. */
export const RESUME = "#devam";

const siteRoot = new URL(document.documentElement.dataset.content_root ?? "", location.href);

/** @param {CoursePage} page */
export const linkTo = (page, fragment = "") => new URL(page.url + fragment, siteRoot).href;

/** Some hosts drop `.html` from addresses. @param {{pathname: string}} address */
export const pageAt = ({ pathname }) => outline.find(({ url }) => [pathname, `${pathname}.html`].some((path) => path.endsWith(`/${url}`)));

export const thisPage = pageAt(location);
