export { openName } from "./player/name";
export { openStatistics } from "./player/statistics";
