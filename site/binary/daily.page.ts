import { startDaily } from "../shared/daily/start";
import { createPlayArea } from "./daily/play-area";

startDaily({ id: "binary", createPlayArea, loadRest: () => import("./daily/on-demand") });
