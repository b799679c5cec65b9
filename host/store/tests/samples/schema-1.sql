-- A database of schema version 1. Frozen: later releases must go on reading it.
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
CREATE TABLE journal (
    id {serial},
    table_id TEXT NOT NULL,
    number BIGINT NOT NULL,
    body TEXT NOT NULL
);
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
CREATE TABLE parlour_schema (version BIGINT NOT NULL);
INSERT INTO parlour_schema VALUES (1);
INSERT INTO players VALUES ('ann-id', 'ann', 1);
INSERT INTO nodes VALUES ('old', 'old', '127.0.0.1:1', 'word', 1);
INSERT INTO tables VALUES ('open', 'old', 3, 'state', 1);
INSERT INTO seats VALUES ('open', 'ann-id');
INSERT INTO journal (table_id, number, body) VALUES ('open', 0, 'a'), ('open', 1, 'b');
INSERT INTO games (id, game, preset, online, reason, marks, finished_at, record)
    VALUES ('played', 'othello', 'standard', 1, 'finished', '["hint"]', 1, 'record');
INSERT INTO results VALUES
    (1, 0, 'ann-id', 'ann', NULL, 40, 1, 'othello', 'standard', NULL, NULL),
    (1, 1, NULL, 'bot:3', 3, 24, 0, 'othello', 'standard', NULL, NULL);
INSERT INTO bests VALUES ('ann-id', 'othello', 'standard', 1, 40, 1);
INSERT INTO ratings VALUES ('ann-id', 'othello', 1662.5, 290.5, 0.06, 1, 1);
