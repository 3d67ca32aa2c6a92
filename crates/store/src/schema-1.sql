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

CREATE TABLE races (
    id INTEGER PRIMARY KEY,
    secret TEXT NOT NULL UNIQUE,  -- the host's, who gets the results with it
    code TEXT NOT NULL,
    opened_at INTEGER NOT NULL,   -- Unix time, in seconds
    preset TEXT NOT NULL,
    scoring TEXT NOT NULL
) STRICT;

CREATE TABLE race_rounds (
    id INTEGER PRIMARY KEY,
    race INTEGER NOT NULL REFERENCES races (id),
    number INTEGER NOT NULL,      -- from 1
    cards TEXT NOT NULL,
    target INTEGER NOT NULL,
    UNIQUE (race, number)
) STRICT;

CREATE TABLE race_answers (
    id INTEGER PRIMARY KEY,
    round INTEGER NOT NULL REFERENCES race_rounds (id),
    player TEXT NOT NULL,
    answer TEXT NOT NULL,
    verdict TEXT NOT NULL,
    milliseconds INTEGER,         -- NULL if the player gave no answer
    points INTEGER NOT NULL
) STRICT;

CREATE INDEX race_answers_by_round ON race_answers (round);

-- As of a race's latest round.
CREATE TABLE race_standings (
    race INTEGER NOT NULL REFERENCES races (id),
    seat INTEGER NOT NULL,
    player TEXT NOT NULL,
    place INTEGER NOT NULL,
    score INTEGER NOT NULL,
    PRIMARY KEY (race, seat)
) STRICT;
