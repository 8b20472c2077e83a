// What the solver keeps across a reload.

import { saved } from "../../shared/storage";
import { warnNotKept } from "../../shared/storage-notice";
import { areRows, noRows, type Rows } from "../editor/rows";
import { areNotes, type Notes } from "../solo/notes";

export interface Desk {
  rows: Rows;
  /** What has been pencilled on these rows. */
  notes?: Notes;
  playing?: boolean;
}

const store = saved("solve.code", 1, (data) => {
  const { rows, notes } = data as Desk;
  return areRows(rows) && (!notes || areNotes(notes, rows.length)) ? (data as Desk) : undefined;
});

export const desk: Desk = store.load() ?? { rows: noRows(3, true) };

export function keep(change: Partial<Desk>): void {
  if (!store.save(Object.assign(desk, change))) warnNotKept();
}
