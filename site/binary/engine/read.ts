import { cellsOf, contentOf, isEmpty, readLayout, type TextLine } from "./layout";
import { conflicts, sizeOf } from "./rules";

/** Many times what the largest grid takes in any form. */
const maxTextLength = 20_000;
const minSize = 4;
const blankMarks = /[-._xX2?*·]/g;
const errorCell = /(^|[,;\t]) *#(N\/A|[A-Z/0]+[!?]) *($|[,;\t])/;
const sizeLine = /^[ ,;\t]*([4-9]|[1-9]\d)(?:(?: *[xX×] *|[ ,;\t]+)(\d\d?))?[ ,;\t]*$/;

const straysOf = (line: TextLine): string[] => [
  ...contentOf(line).replace(blankMarks, "").replace(/[01]/g, ""),
];
const isRow = (line: TextLine): boolean => !isEmpty(line) && straysOf(line).length === 0;

/**
 * Reads a grid as people type and paste them, just as `daybook solve binary` does. It refuses one that could be
 * read in two ways or that already breaks a rule, by throwing an Error whose message is fit for a player.
 */
export function readGrid(text: string): string {
  if (text.length > maxTextLength) {
    throw new Error(`The text is over ${maxTextLength} characters long, far more than one grid.`);
  }
  const lines = withoutComments(text);
  const declared = takeSizeLine(lines);
  let first = lines.findIndex(isRow);
  if (first < 0) {
    refuseMistypedRow(lines);
    throw new Error("There is no grid here. Write each row on a line, with 0, 1 and a dot for each blank.");
  }
  let end = lines.findLastIndex(isRow) + 1;
  // Lines with no marks may be blank rows, so the layout decides about those next to the grid.
  const empty = lines.map(isEmpty);
  while (empty[first - 1]) first--;
  while (empty[end]) end++;

  let grid: string;
  try {
    const block = lines.slice(first, end);
    checkMarks(block);
    grid = readLayout(block.map((line) => ({ ...line, text: line.text.replace(blankMarks, ".") })));
  } catch (error) {
    // What was passed over as a title or a footer may be the missing row.
    refuseMistypedRow(lines.slice(Math.max(first - 1, 0), end + 1));
    throw error;
  }
  const size = sizeOf(grid);
  checkShape(size);
  refuseMistypedRow(displacedRows(grid, lines, first, end));
  if (declared && declared.text !== `${size}×${size}`) {
    throw new Error(
      `Line ${declared.number} gives the size as ${declared.text}, but the grid is ${size}×${size}.`,
    );
  }
  const [conflict] = conflicts(grid);
  if (conflict) throw new Error(conflict.text);
  return grid;
}

function withoutComments(text: string): TextLine[] {
  return text
    .replaceAll("…", "...")
    .replaceAll("\u00a0", " ")
    .replace(/\r\n?/g, "\n")
    .replace(/["\u200b\ufeff]/g, "")
    .split("\n")
    .flatMap((raw, index) => {
      const line = { number: index + 1, text: withoutDecimals(beforeComment(raw)) };
      return raw.includes("#") && isEmpty(line) ? [] : line;
    });
}

/** A spreadsheet's #N/A or #REF! starts no comment, or its row would be lost. */
function beforeComment(text: string): string {
  const before = text.replace(/#.*/s, "");
  const at = text.search(errorCell);
  return at >= 0 && at <= before.length && /[,;\t]/.test(text) ? text : before;
}

/** Turns cells such as 1.0, which data tools write in a column that has empty cells, into digits. */
function withoutDecimals(text: string): string {
  return text.replace(/[^,;\t]+/g, (cell) => (cell === text ? cell : cell.replace(/^ *([012])\.0 *$/, "$1")));
}

/** Takes out a size line above the grid, and gives it with its text as "6×6". */
function takeSizeLine(lines: TextLine[]): TextLine | undefined {
  for (const [index, line] of lines.entries()) {
    const [, width, height = width] = sizeLine.exec(line.text) ?? [];
    // "10 10" is a size, but "10  10" above another six squares is a row.
    const likeNext =
      [...(lines[index + 1]?.text ?? "")].length === line.text.length && !/[,;\t|]/.test(line.text);
    if (width && (!isRow(line) || (!likeNext && Number(width) % 2 === 0 && height === width))) {
      lines.splice(index, 1);
      return { number: line.number, text: `${width}×${height}` };
    }
    if (isRow(line)) break;
  }
  return undefined;
}

/** Whether a line is hardly a title: it has a digit or an error as a cell, or one stray in a row's width. */
function isRowWithTypo(line: TextLine): boolean {
  const hasDigitCell = cellsOf(line).some((cell) => cell === "0" || cell === "1");
  const strays = straysOf(line).length;
  return (
    (strays > 0 && (hasDigitCell || errorCell.test(line.text))) ||
    (strays === 1 && [...line.text].length >= minSize)
  );
}

/**
 * Gives the mistyped rows that passed as a title or a footer,
 * while margin at the grid's other edge took their place as a blank row.
 */
function displacedRows(grid: string, lines: TextLine[], first: number, end: number): TextLine[] {
  if (!lines.slice(first, end).some((line) => isEmpty(line) && line.text)) return [];
  const blankRow = ".".repeat(sizeOf(grid));
  const beside = [grid.endsWith(blankRow) && lines[first - 1], grid.startsWith(blankRow) && lines[end]];
  return beside.flatMap((line) => (line && isRowWithTypo(line) ? line : []));
}

/** Refuses the first line that looks like a row but has something else in it. */
function refuseMistypedRow(lines: TextLine[]): void {
  for (const line of lines) {
    const strays = straysOf(line);
    if (strays[0] && (isRowWithTypo(line) || 2 * strays.length <= [...contentOf(line)].length)) {
      const stray = /[\p{C}\p{Z}]/u.test(strays[0]) ? "an invisible character" : `"${strays[0]}"`;
      throw new Error(`Line ${line.number} has ${stray}, which is not 0, 1 or a blank.`);
    }
  }
}

/** Allows digits and one mark for blanks. A second mark may well be one of a puzzle's two symbols. */
function checkMarks(lines: TextLine[]): void {
  let blank: string | undefined;
  for (const line of lines) {
    if (straysOf(line).length > 0) {
      throw new Error(
        `Line ${line.number} is not a row, but there are rows above and below it. Give one grid, with nothing between its rows.`,
      );
    }
    for (const mark of line.text.toLowerCase().match(blankMarks) ?? []) {
      blank ??= mark;
      if (mark !== blank) {
        throw new Error(
          `Line ${line.number} has "${mark}", but blanks were written as "${blank}" before it. Use 0, 1 and one mark for blanks.`,
        );
      }
    }
  }
}

function checkShape(size: number): void {
  const shape = `The grid is ${size}×${size}`;
  if (size > 14) throw new Error(`${shape}, and the largest allowed is 14×14.`);
  if (size < minSize) throw new Error(`${shape}, and the smallest allowed is 4×4.`);
  if (size % 2) throw new Error(`${shape}, but its size must be even for a line to be half 0s and half 1s.`);
}
