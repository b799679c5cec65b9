-- `migrations/library.rs` fills `othello_games` from the records.

-- One imported file. `owner` is null for the club's. It is shown once `is_ready`; one that is not, and has not been
-- `touched_at` for a while, is swept away. `moves_hash` leaves out the names, of which `labels` counts those known.
CREATE TABLE collections (
    id TEXT PRIMARY KEY,
    owner TEXT REFERENCES players (id) ON DELETE CASCADE,
    title TEXT NOT NULL,
    games BIGINT NOT NULL,
    hash TEXT NOT NULL,
    moves_hash TEXT NOT NULL,
    labels BIGINT NOT NULL,
    is_ready BIGINT NOT NULL,
    touched_at BIGINT NOT NULL
);
CREATE INDEX collections_by_owner ON collections (owner);

-- `start` is null for the usual one. `score` is Black's share of 64, and null for a game without a result.
CREATE TABLE collected_games (
    collection TEXT NOT NULL REFERENCES collections (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    start TEXT,
    moves TEXT NOT NULL,
    dealt BIGINT NOT NULL,
    score BIGINT,
    reason TEXT,
    event TEXT NOT NULL,
    place TEXT NOT NULL,
    date TEXT NOT NULL,
    black TEXT NOT NULL,
    white TEXT NOT NULL,
    PRIMARY KEY (collection, number)
);

-- The same of each game of Othello in `games`, so that no record need be replayed. The library has those `is_listed`.
CREATE TABLE othello_games (
    game_number BIGINT PRIMARY KEY REFERENCES games (number) ON DELETE CASCADE,
    is_listed BIGINT NOT NULL,
    start TEXT,
    moves TEXT NOT NULL,
    dealt BIGINT NOT NULL,
    score BIGINT,
    reason TEXT,
    event TEXT NOT NULL,
    place TEXT NOT NULL,
    date TEXT NOT NULL
);
CREATE INDEX othello_games_listed ON othello_games (game_number) WHERE is_listed = 1;

-- A row for each time that a listed game was replaced, or got other names. A counter would have writers wait for each other.
CREATE TABLE library_changes (changed_at BIGINT NOT NULL);

-- The openings that a player means to play. Each of their positions is a drill.
CREATE TABLE opening_lines (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    seat BIGINT NOT NULL,
    moves TEXT NOT NULL,
    title TEXT NOT NULL,
    PRIMARY KEY (player, seat, moves)
);

ALTER TABLE reviews ADD COLUMN is_deep BIGINT NOT NULL DEFAULT 0;
