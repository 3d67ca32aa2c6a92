CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    player TEXT NOT NULL,
    mode TEXT NOT NULL,
    date TEXT NOT NULL,      -- the player's date when it began, as 2026-03-14
    planned_rounds INTEGER   -- NULL if the time or the player ends it
) STRICT;

CREATE INDEX games_by_player ON games (player);

CREATE TABLE rounds (
    id INTEGER PRIMARY KEY,
    game INTEGER NOT NULL REFERENCES games (id),
    ended_at INTEGER NOT NULL,  -- Unix time, in seconds
    cards TEXT NOT NULL,
    target INTEGER NOT NULL,
    preset TEXT NOT NULL,
    fractions INTEGER NOT NULL,
    negatives INTEGER NOT NULL,
    card_use TEXT NOT NULL,
    level TEXT,                 -- NULL if the hand has no solution
    outcome TEXT NOT NULL,
    score INTEGER NOT NULL,
    milliseconds INTEGER NOT NULL,
    attempts INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    answer TEXT
) STRICT;

CREATE INDEX rounds_by_game ON rounds (game);
