// What free play loads on demand.

export * from "../../shared/panels";
export { openChooser, showLink } from "./dialogs";
export { fileControls } from "./file-controls";
export { pasteGrid } from "./paste";
export { openStars } from "./stars-panel";
