import { startHeader } from "./header";

startHeader(() => import("./panels"));
