import { startDaily } from "../shared/daily/start";
import { createBoard } from "./daily/board";

startDaily({ id: "binary", createBoard, later: () => import("./daily/later") });
