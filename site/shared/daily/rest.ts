// What every daily page loads on demand, beside its own ending: all that a newcomer can begin without.

export { confirmAction } from "../dialog";
export * from "../panels";
export { offerNewDay } from "./new-day";
export { tilesOf } from "./tiles";
