import { startHeader } from "../shared/header";
import { isCurrent, linkTo } from "../shared/language";

startHeader(() => import("../shared/panels"));

// A CDN has one page for everything that is missing, whatever the language of its address.
const own = linkTo(location.pathname.split("/")[1]);
if (own && !isCurrent(own)) location.replace(own.href);
