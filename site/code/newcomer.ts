import { saved } from "../shared/storage";

/** Set once this browser has begun a puzzle or finished the practice one. */
export const hasPlayed = saved("code.played", 1, (data) => (data === true ? data : undefined));
