-- Summaries can be rebuilt from runs, and are, as each player comes back.
CREATE TABLE summaries (
  player  TEXT PRIMARY KEY,
  as_of   INTEGER,
  totals  BLOB,
  version INTEGER NOT NULL
) STRICT;

-- This follows from the other columns, and exists for the index. Runs that are older than every summary can do without.
ALTER TABLE runs ADD COLUMN belated INTEGER NOT NULL DEFAULT 0;
CREATE INDEX belated_runs ON runs (player, finished) WHERE belated;
