-- Dates are YYYY-MM-DD. Times are milliseconds since 1970, UTC. Lists are JSON arrays.

CREATE TABLE site (
  only_row  INTEGER PRIMARY KEY CHECK (only_row = 1),
  first_day TEXT NOT NULL
) STRICT;

CREATE TABLE puzzles (
  game    TEXT NOT NULL,
  date    TEXT NOT NULL,
  public  TEXT NOT NULL,
  answer  TEXT NOT NULL,
  played  INTEGER NOT NULL,
  updated INTEGER NOT NULL,
  version INTEGER NOT NULL,
  PRIMARY KEY (game, date)
) STRICT, WITHOUT ROWID;

CREATE TABLE players (
  id          TEXT PRIMARY KEY,
  name        TEXT NOT NULL,
  manual_post INTEGER NOT NULL,
  barred      INTEGER NOT NULL,
  deleted     INTEGER NOT NULL,
  leagues     TEXT NOT NULL,
  updated     INTEGER NOT NULL,
  version     INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE runs (
  player        TEXT NOT NULL,
  date          TEXT NOT NULL,
  game          TEXT NOT NULL,
  started       INTEGER NOT NULL,
  finished      INTEGER,
  solved        INTEGER NOT NULL,
  guesses       TEXT NOT NULL,
  attempt_limit INTEGER NOT NULL,
  assisted      INTEGER NOT NULL,
  too_fast      INTEGER NOT NULL,
  posted        INTEGER NOT NULL,
  removed       INTEGER NOT NULL,
  barred        INTEGER NOT NULL,
  updated       INTEGER NOT NULL,
  version       INTEGER NOT NULL,
  -- These three follow from the columns above, and exist for the index.
  listing       INTEGER NOT NULL,
  elapsed_ms    INTEGER NOT NULL,
  guess_count   INTEGER NOT NULL,
  PRIMARY KEY (player, date, game)
) STRICT, WITHOUT ROWID;

CREATE INDEX boards ON runs (game, date, listing, elapsed_ms, guess_count, player) WHERE listing > 0;

CREATE TABLE leagues (
  id      TEXT PRIMARY KEY,
  name    TEXT NOT NULL,
  secret  TEXT NOT NULL,
  members TEXT NOT NULL,
  updated INTEGER NOT NULL,
  version INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE snapshots (
  game    TEXT NOT NULL,
  date    TEXT NOT NULL,
  as_of   INTEGER NOT NULL,
  counts  BLOB,
  version INTEGER NOT NULL,
  PRIMARY KEY (game, date)
) STRICT;

CREATE TABLE board_changes (
  game  TEXT NOT NULL,
  date  TEXT NOT NULL,
  first INTEGER NOT NULL,
  last  INTEGER NOT NULL,
  PRIMARY KEY (game, date)
) STRICT, WITHOUT ROWID;
