// Turns lines of 0, 1, dots and spacing into rows: TextLines with one character for each square.

/** A line of the input, with its number for messages. */
export interface TextLine {
  number: number;
  text: string;
}

/** Keeps a long line and many empty ones from being padded into a vast square. */
const maxPaddedSize = 100;
const spacing = /[,;\t| /]+/g;

export const contentOf = (line: TextLine): string => line.text.replace(spacing, "");
export const isEmpty = (line: TextLine): boolean => contentOf(line) === "";

const nonEmpty = (lines: TextLine[]): TextLine[] => lines.filter((line) => !isEmpty(line));
const anyHas = (lines: TextLine[], part: string): boolean => lines.some((line) => line.text.includes(part));
const isSquareNumber = (n: number): boolean => n > 0 && Number.isInteger(Math.sqrt(n));
const isOverfull = (cell: string): boolean => !/^[01]?$/.test(cell);
const rowOf = (cells: string[]): string => cells.map((cell) => cell || " ").join("");
const squares = (count: number): string => `${count} square${count === 1 ? "" : "s"}`;
const widest = (lines: TextLine[]): number =>
  lines.reduce((most, { text }) => Math.max(most, text.length), 0);

/** Gives the one-string form of a grid. Spacing stands for blanks only where there are no dots. */
export function readLayout(block: TextLine[]): string {
  const dotted = anyHas(block, ".");
  const [only, second] = nonEmpty(block);
  let lines = block;
  if (only && !second) {
    const all = onOneLine(only, dotted);
    if (isSquareNumber(all.length)) return all.replaceAll(" ", ".");
    lines = splitRows(only);
  }
  const written = nonEmpty(lines);
  if (!dotted) {
    if (isTable(written)) return readTable(lines);
    const rows = spacesAsBlanks(lines);
    if (rows) return joinRows(rows);
  }
  const rows = written.map((line) => ({ ...line, text: contentOf(line) }));
  if (!dotted && anyHas(written, "  ") && (rows.length === 1 || raggedness(rows))) {
    throw new Error(
      `The spaces from line ${rows[0]?.number} on do not line up as a square grid. Write a dot for each blank.`,
    );
  }
  return joinRows(rows);
}

/** The squares of a line in which they are all run together or all parted, or else "". */
function onOneLine(line: TextLine, dotted: boolean): string {
  const { text } = line;
  const cells = cellsOf(line);
  if (!dotted && cells.length > 1 && !cells.some(isOverfull)) return rowOf(cells);
  if (/^[01 ]*$/.test(text) && (isSquareNumber(text.length) || text.includes("  "))) return text;
  const groups = text.split(spacing).filter(Boolean).length;
  const content = contentOf(line);
  return groups === 1 || groups === content.length ? content : "";
}

/** Cuts a line such as 01../1..0/… at the first kind of spacing that parts more than single squares. */
function splitRows(line: TextLine): TextLine[] {
  for (const separator of "/|;,\t ") {
    const rows = line.text.split(separator).flatMap((text) => (text ? { ...line, text } : []));
    if (rows.length > 1 && rows.some((row) => contentOf(row).length > 1)) return rows;
  }
  return [line];
}

/** Whether delimiters part the squares, and do not just surround rows that are run together. */
function isTable(lines: TextLine[]): boolean {
  const table = lines.map(cellsOf);
  return (
    table.some((cells) => cells.filter(Boolean).length > 1) ||
    (table.some((cells) => cells.length > 1) && !table.flat().some(isOverfull))
  );
}

/** Cuts a line at the first kind of delimiter that it has, so that a tab after each comma is mere padding. */
export function cellsOf({ text }: TextLine): string[] {
  const delimiter = [...",;|"].find((char) => text.includes(char)) ?? "\t";
  return text.split(delimiter).map((cell) => cell.trim());
}

/** Reads cells parted by delimiters. An empty cell is a blank, or else margin around the grid. */
function readTable(lines: TextLine[]): string {
  const rows = lines.flatMap((line) => {
    const cells = cellsOf(line);
    if (isEmpty(line) && cells.length === 1) return [];
    const overfull = cells.findIndex(isOverfull);
    if (overfull >= 0)
      throw new Error(`Cell ${overfull + 1} of line ${line.number} should be 0, 1 or empty.`);
    return { ...line, text: rowOf(cells) };
  });
  return joinRows(raggedness(rows) ? rows : withoutMargins(rows));
}

/**
 * Finds the largest square of even size that holds every mark, if it can lie in only one place.
 * Two spare columns are not taken for margin: the grid may have lost two blank rows from its end.
 */
function withoutMargins(rows: TextLine[]): TextLine[] {
  const height = rows.length;
  const width = widest(rows);
  const top = rows.findIndex((row) => !isEmpty(row));
  const bottom = rows.findLastIndex((row) => !isEmpty(row)) + 1;
  const left = width - widest(rows.map((row) => ({ ...row, text: row.text.trimStart() })));
  const right = widest(rows.map((row) => ({ ...row, text: row.text.trimEnd() })));
  const size = Math.min(height, width) & ~1;
  if (bottom - top > size || right - left > size) return rows;
  const y = Math.max(bottom - size, 0);
  const x = Math.max(right - size, 0);
  if (width > size + 1 || y !== Math.min(top, height - size) || x !== Math.min(left, width - size)) {
    throw new Error(
      `The table from line ${rows[0]?.number} on has ${height} rows of ${width} cells, and it is unclear which empty ones belong to the grid. Write a dot for each blank.`,
    );
  }
  return rows.slice(y, y + size).map((row) => ({ ...row, text: row.text.slice(x, x + size) }));
}

/**
 * Reads rows in which a blank is a space, with the squares run together or parted by one more space.
 * Editors drop spaces from the ends of lines, so rows may be short, but the longest must match their number.
 */
function spacesAsBlanks(block: TextLine[]): TextLine[] | undefined {
  const width = widest(nonEmpty(block));
  const inGrid = (line: TextLine) => !isEmpty(line) || line.text.length === width;
  const lines = block.slice(block.findIndex(inGrid), block.findLastIndex(inGrid) + 1);
  const size = lines.length;
  if (size % 2 || size > maxPaddedSize || (width !== size && Math.ceil(width / 2) !== size)) return undefined;
  const form = width === size ? /^[01 ]*$/ : /^([01 ] )*[01 ]?$/;
  if (!lines.every((line) => form.test(line.text))) return undefined;
  const rows = lines.map((line) =>
    width === size ? line : { ...line, text: line.text.replace(/(.) /g, "$1") },
  );
  if (!anyHas(rows, " ")) return undefined;
  return rows.map((row) => ({ ...row, text: row.text.padEnd(size).slice(0, size) }));
}

/** Gives the one-string form of rows that make a square. */
function joinRows(rows: TextLine[]): string {
  const ragged = raggedness(rows);
  if (ragged) throw new Error(ragged);
  const width = widest(rows);
  const last = rows.at(-1)?.number;
  if (rows.length === 1)
    throw new Error(`Line ${last} has ${squares(width)}, which cannot make a square grid.`);
  if (rows.length !== width) {
    throw new Error(
      `The grid that ends on line ${last} has ${rows.length} rows of ${squares(width)}, but it must be square.`,
    );
  }
  return rows.map((row) => row.text.replaceAll(" ", ".")).join("");
}

/** Describes the first row that differs from the most usual length, if any. */
function raggedness(rows: TextLine[]): string | undefined {
  const lengths = rows.map((row) => row.text.length);
  const rowsOfLength = new Map<number, number>();
  let usual = 0;
  for (const length of lengths) {
    const count = (rowsOfLength.get(length) ?? 0) + 1;
    if (count > (rowsOfLength.get(usual) ?? 0)) usual = length;
    rowsOfLength.set(length, count);
  }
  const odd = lengths.findIndex((length) => length !== usual);
  const row = rows[odd];
  return (
    row &&
    `Row ${odd + 1}, on line ${row.number}, has ${squares(row.text.length)}, but row ${lengths.indexOf(usual) + 1} has ${usual}.`
  );
}
