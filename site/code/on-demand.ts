import { endingFor } from "../shared/daily/ending";
import { reviewCode } from "./review";

export * from "../shared/panels";
export const ending = endingFor(reviewCode);
