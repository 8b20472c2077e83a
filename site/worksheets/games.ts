import { codeSheet } from "./code-sheet";
import { gridSheet } from "./grid-sheet";
import type { SheetGame } from "./sheet";

export const sheetGames: readonly [SheetGame, ...SheetGame[]] = [codeSheet, gridSheet];
