-- Times are milliseconds since 1970, by the database's clock. Flags are 0 or 1.

-- `id` is a hash of the player's token, or `local:` and a name.
CREATE TABLE players (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    created_at BIGINT NOT NULL
);

CREATE TABLE nodes (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    address TEXT NOT NULL,
    secret TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);

-- Tables in play. One without an owner waits to be adopted.
CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    owner TEXT REFERENCES nodes (id) ON DELETE SET NULL,
    epoch BIGINT NOT NULL,
    state TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX tables_by_owner ON tables (owner);

CREATE TABLE seats (
    table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    PRIMARY KEY (table_id, player)
);
CREATE INDEX seats_by_player ON seats (player);

-- In SQLite the journal has no index, so that a commit of many moves writes only its last page.
CREATE TABLE journal (
    id {serial},
    table_id TEXT NOT NULL,
    number BIGINT NOT NULL,
    body TEXT NOT NULL
);
{postgres only} CREATE INDEX journal_by_table ON journal (table_id);

-- A ticket waits until it is given a table.
CREATE TABLE tickets (
    id TEXT PRIMARY KEY,
    node TEXT REFERENCES nodes (id) ON DELETE SET NULL,
    game TEXT NOT NULL,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    table_id TEXT REFERENCES tables (id) ON DELETE CASCADE,
    created_at BIGINT NOT NULL
);

CREATE TABLE games (
    number {serial},
    id TEXT NOT NULL UNIQUE,
    game TEXT NOT NULL,
    preset TEXT,
    online BIGINT NOT NULL,
    reason TEXT NOT NULL,
    marks TEXT NOT NULL,
    finished_at BIGINT NOT NULL,
    record TEXT NOT NULL
);

-- `player` is null for a bot, and for someone who has deleted their data.
-- `board` is the preset whose score tables the result counts for, if any.
CREATE TABLE results (
    game_number BIGINT NOT NULL REFERENCES games (number) ON DELETE CASCADE,
    seat BIGINT NOT NULL,
    player TEXT REFERENCES players (id) ON DELETE SET NULL,
    name TEXT NOT NULL,
    bot BIGINT,
    score BIGINT NOT NULL,
    won BIGINT NOT NULL,
    game TEXT NOT NULL,
    board TEXT,
    rating_before DOUBLE PRECISION,
    rating_after DOUBLE PRECISION,
    PRIMARY KEY (game_number, seat)
);
CREATE INDEX results_by_player ON results (player, game_number);

-- Each player's best result on each score table.
CREATE TABLE bests (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    game TEXT NOT NULL,
    preset TEXT NOT NULL,
    online BIGINT NOT NULL,
    score BIGINT NOT NULL,
    game_number BIGINT NOT NULL,
    PRIMARY KEY (player, game, preset)
);
CREATE INDEX bests_by_score ON bests (game, preset, score DESC, game_number);

CREATE TABLE ratings (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    game TEXT NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    games BIGINT NOT NULL,
    rated_at BIGINT NOT NULL,
    PRIMARY KEY (player, game)
);
CREATE INDEX ratings_by_rating ON ratings (game, rating DESC);
