-- A review is of a game kept here, under that game's id, or of a record that its owner brought and
-- may have played `seat` in. A brought record has version 0 until it is reviewed, which any node may do.
CREATE TABLE reviews (
    id TEXT PRIMARY KEY,
    game_number BIGINT REFERENCES games (number) ON DELETE CASCADE,
    owner TEXT REFERENCES players (id) ON DELETE CASCADE,
    record TEXT,
    seat BIGINT,
    version BIGINT NOT NULL,
    body TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX reviews_by_game ON reviews (game_number);
CREATE INDEX reviews_by_owner ON reviews (owner, created_at);

-- What a review says of one player. `mistakes` and `luck` are null if the game does not count for progress.
CREATE TABLE tallies (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    review TEXT NOT NULL REFERENCES reviews (id) ON DELETE CASCADE,
    seat BIGINT NOT NULL,
    game TEXT NOT NULL,
    played_at BIGINT NOT NULL,
    mistakes DOUBLE PRECISION,
    luck DOUBLE PRECISION,
    PRIMARY KEY (player, review)
);
CREATE INDEX tallies_by_review ON tallies (review);

-- A mistake to practise. It outlives the review that it came from, and `due_at` is null once it is mastered.
CREATE TABLE drills (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    id TEXT NOT NULL,
    game TEXT NOT NULL,
    review TEXT,
    body TEXT NOT NULL,
    streak BIGINT NOT NULL,
    due_at BIGINT,
    PRIMARY KEY (player, id)
);
