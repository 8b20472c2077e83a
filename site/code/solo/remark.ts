import type { Child } from "../../shared/dom";

/** What a game says under its answer boxes. */
export interface Remark {
  words: Child[];
  problem?: boolean;
  /** The rows that it is about, counted from 1. */
  rows?: number[];
  /** For a step that is spelt out: the digits that it marked. It takes the keys' room until the next move. */
  lesson?: string[];
}
