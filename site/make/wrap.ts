// Breaks text into lines, for a canvas.

/** Makes the lines as even as they can be without adding one, so that no word is left alone on the last. */
export function balance(text: string, room: number, widthOf: (line: string) => number): string[] {
  const within = (width: number) => wrap(text, (line) => widthOf(line) <= width);
  const count = within(room).length;
  let width = room;
  while (width > room / 2 && within(width - 10).length === count) width -= 10;
  return within(width);
}

function wrap(text: string, fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  for (const word of text.split(/\s+/)) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && fits(joined)) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines;
}
