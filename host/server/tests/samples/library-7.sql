-- Schema 7: a file and a public game in the library, an opening line, a deep review, and a sparring game after two moves. Frozen.
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE admissions (
    player TEXT PRIMARY KEY,
    stamp TEXT NOT NULL
);
CREATE TABLE bests (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    guest TEXT NOT NULL,
    game TEXT NOT NULL,
    preset TEXT NOT NULL,
    category TEXT NOT NULL,
    online BIGINT NOT NULL,
    score BIGINT NOT NULL,
    game_number BIGINT NOT NULL,
    seat BIGINT NOT NULL,
    PRIMARY KEY (player, guest, game, preset, category)
);
INSERT INTO "bests" VALUES('1kr2a9csth8xr8py6x2w0twhzt','','othello','standard','person',1,13,1,0);
INSERT INTO "bests" VALUES('x0abxty13n0zz3fgnb2yfq0ywr','','othello','standard','person',1,0,1,1);
CREATE TABLE brought (
    review TEXT PRIMARY KEY REFERENCES reviews (id) ON DELETE CASCADE,
    owner TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    pad TEXT,
    revision BIGINT NOT NULL,
    bytes BIGINT NOT NULL,
    brought_at BIGINT NOT NULL,
    title TEXT NOT NULL,
    summary TEXT NOT NULL
);
INSERT INTO "brought" VALUES('6009962f3972f7eea6786cdb8f062120','ggb41g12h0bbjbwftg4vnqkqr9','9510a520f763582d938142fc76e991c2',NULL,0,229,1798564129357,'','{"brought_at":1798564129357,"game":"othello","id":"6009962f3972f7eea6786cdb8f062120","is_pad":false,"pad":null,"players":[{"name":"?"},{"name":"?"}],"preset":null,"scores":null,"seat":null,"title":""}');
CREATE TABLE club (name TEXT NOT NULL);
INSERT INTO "club" VALUES('');
CREATE TABLE club_log (
    number INTEGER PRIMARY KEY,
    logged_at BIGINT NOT NULL,
    act TEXT NOT NULL,
    organiser TEXT,
    member TEXT,
    detail TEXT NOT NULL
);
CREATE TABLE codes (
    player TEXT PRIMARY KEY,
    id TEXT NOT NULL,
    sealed TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);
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
INSERT INTO "collected_games" VALUES('d90b59a8ab9d7be6',1,NULL,'f5d6c3d3c4f4',0,40,'finished','Paris Open','','2023','Zoé Durand','Li Wei');
INSERT INTO "collected_games" VALUES('d90b59a8ab9d7be6',2,NULL,'f5f4',0,NULL,NULL,'Club night','','2024','Ann','Li Wei');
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
INSERT INTO "collections" VALUES('d90b59a8ab9d7be6','ggb41g12h0bbjbwftg4vnqkqr9','cup.csv',2,'ef3774b219ebc80cc479df1d916003667044afa0752b9d6cae14d1ba00d61a0d','8ea27e65daabae1bf98f3fb6e0316826ae008815493b418bc73851164abe9d91',6,1,1798564129321);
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
INSERT INTO "drills" VALUES('ggb41g12h0bbjbwftg4vnqkqr9','line-00000000180800000000001c00000000','othello','opening-lines','{"version":1,"moves":"f5d6"}',0,1798564129270);
CREATE TABLE entries (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    event TEXT NOT NULL REFERENCES events (id) ON DELETE CASCADE,
    finished BIGINT NOT NULL,
    PRIMARY KEY (player, event)
);
CREATE TABLE events (
    id TEXT PRIMARY KEY,
    number BIGINT NOT NULL,
    changed_at BIGINT NOT NULL,
    is_closed BIGINT NOT NULL,
    game TEXT NOT NULL,
    director TEXT,
    starts_at BIGINT NOT NULL,
    closes_at BIGINT,
    day TEXT,
    season TEXT,
    has_untied_names BIGINT NOT NULL,
    summary TEXT NOT NULL,
    state TEXT NOT NULL
);
CREATE TABLE evictions (
    table_id TEXT NOT NULL,
    epoch BIGINT NOT NULL,
    is_closed BIGINT NOT NULL,
    evicted_at BIGINT NOT NULL
);
CREATE TABLE games (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    game TEXT NOT NULL,
    preset TEXT,
    online BIGINT NOT NULL,
    reason TEXT NOT NULL,
    marks TEXT NOT NULL,
    finished_at BIGINT NOT NULL,
    record TEXT NOT NULL
, sequel TEXT, is_public BIGINT NOT NULL DEFAULT 0, fingerprint TEXT NOT NULL DEFAULT '', event TEXT, secret TEXT, is_void BIGINT NOT NULL DEFAULT 0);
INSERT INTO "games" VALUES(1,'dsg1xxy7xfgfrdca','othello','standard',1,'finished','[]',1798564147154,'{"format":"parlour-record","version":1,"game":"othello","rules":{"start":""},"preset":"standard","players":[{"name":"carol"},{"name":"dave"}],"started":1798564146,"steps":[{"type":"act","seat":0,"action":"e6"},{"type":"act","seat":1,"action":"f4"},{"type":"act","seat":0,"action":"e3"},{"type":"act","seat":1,"action":"f6"},{"type":"act","seat":0,"action":"g5"},{"type":"act","seat":1,"action":"d6"},{"type":"act","seat":0,"action":"e7"},{"type":"act","seat":1,"action":"f5"},{"type":"act","seat":0,"action":"c5"}],"result":{"scores":[13,0],"winners":[0],"reason":"finished"}}','{"policy":{"rated":true,"is_public":true,"absence":"forfeit","has_host":false,"allows_removal":false,"admits_newcomers":false,"hints":false,"blocks_engines":true,"limits_turns":true,"expires":true,"is_arranged":false,"is_withheld":false,"allows_undo":false,"bots_move_first":false,"result_waits_for_end":false},"host":null,"barred":[],"rematch":{"offers":[],"table":null},"noted_at":7593}',1,'821f0dbe7437bb3da232f188bada4215',NULL,NULL,0);
CREATE TABLE invitations (
    id TEXT PRIMARY KEY,
    expires_at BIGINT NOT NULL
);
CREATE TABLE journal (
    id INTEGER PRIMARY KEY,
    table_id TEXT NOT NULL,
    number BIGINT NOT NULL,
    body TEXT NOT NULL
, generation BIGINT NOT NULL DEFAULT 0);
INSERT INTO "journal" VALUES(1,'dsg1xxy7xfgfrdca',0,'{"at":7412,"steps":[],"timers":{"active_at":7396,"seats":[{"absence":{"since":7412,"steps":0,"waited":{"since":7412}}},{}]}}',0);
INSERT INTO "journal" VALUES(2,'dsg1xxy7xfgfrdca',1,'{"at":7424,"steps":[]}',0);
INSERT INTO "journal" VALUES(3,'dsg1xxy7xfgfrdca',2,'{"at":7460,"steps":[{"type":"act","seat":0,"action":"e6"}]}',0);
INSERT INTO "journal" VALUES(4,'dsg1xxy7xfgfrdca',3,'{"at":7473,"steps":[{"type":"act","seat":1,"action":"f4"}]}',0);
INSERT INTO "journal" VALUES(5,'dsg1xxy7xfgfrdca',4,'{"at":7492,"steps":[{"type":"act","seat":0,"action":"e3"}]}',0);
INSERT INTO "journal" VALUES(6,'dsg1xxy7xfgfrdca',5,'{"at":7509,"steps":[{"type":"act","seat":1,"action":"f6"}]}',0);
INSERT INTO "journal" VALUES(7,'dsg1xxy7xfgfrdca',6,'{"at":7532,"steps":[{"type":"act","seat":0,"action":"g5"}]}',0);
INSERT INTO "journal" VALUES(8,'dsg1xxy7xfgfrdca',7,'{"at":7545,"steps":[{"type":"act","seat":1,"action":"d6"}]}',0);
INSERT INTO "journal" VALUES(9,'dsg1xxy7xfgfrdca',8,'{"at":7556,"steps":[{"type":"act","seat":0,"action":"e7"}]}',0);
INSERT INTO "journal" VALUES(10,'dsg1xxy7xfgfrdca',9,'{"at":7574,"steps":[{"type":"act","seat":1,"action":"f5"}]}',0);
INSERT INTO "journal" VALUES(11,'qr7cgs5qh6d8a3ta',0,'{"at":9220,"steps":[]}',0);
INSERT INTO "journal" VALUES(12,'qr7cgs5qh6d8a3ta',1,'{"at":9232,"steps":[{"type":"act","seat":0,"action":"f5"}]}',0);
INSERT INTO "journal" VALUES(13,'qr7cgs5qh6d8a3ta',2,'{"at":9355,"steps":[{"type":"act","seat":1,"action":"f4"}]}',0);
INSERT INTO "journal" VALUES(14,'qr7cgs5qh6d8a3ta',3,'{"at":9593,"steps":[],"timers":{"active_at":9355,"seats":[{"absence":{"since":9593,"steps":2}},{}]}}',0);
CREATE TABLE library_changes (changed_at BIGINT NOT NULL);
CREATE TABLE nodes (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    address TEXT NOT NULL,
    secret TEXT NOT NULL,
    expires_at BIGINT NOT NULL
, running_time BIGINT NOT NULL DEFAULT 0);
CREATE TABLE notices (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    noticed_at BIGINT NOT NULL
);
INSERT INTO "notices" VALUES('1kr2a9csth8xr8py6x2w0twhzt',2,1798564147155);
INSERT INTO "notices" VALUES('x0abxty13n0zz3fgnb2yfq0ywr',2,1798564147155);
INSERT INTO "notices" VALUES('ggb41g12h0bbjbwftg4vnqkqr9',1,1798564148770);
CREATE TABLE opening_lines (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    seat BIGINT NOT NULL,
    moves TEXT NOT NULL,
    title TEXT NOT NULL,
    PRIMARY KEY (player, seat, moves)
);
INSERT INTO "opening_lines" VALUES('ggb41g12h0bbjbwftg4vnqkqr9',0,'f5d6c3','Tiger cub');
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
INSERT INTO "othello_games" VALUES(1,1,NULL,'e6f4e3f6g5d6e7f5c5',0,64,'finished','','','2026-12-29 17:09:06 GMT');
CREATE TABLE parlour_schema (version BIGINT NOT NULL);
INSERT INTO "parlour_schema" VALUES(7);
CREATE TABLE players (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    created_at BIGINT NOT NULL
, is_organiser BIGINT NOT NULL DEFAULT 0, is_barred BIGINT NOT NULL DEFAULT 0);
INSERT INTO "players" VALUES('ggb41g12h0bbjbwftg4vnqkqr9','ann',1798564129297,0,0);
INSERT INTO "players" VALUES('1kr2a9csth8xr8py6x2w0twhzt','carol',1798564144966,0,0);
INSERT INTO "players" VALUES('x0abxty13n0zz3fgnb2yfq0ywr','dave',1798564146950,0,0);
CREATE TABLE push_key (
    id BIGINT PRIMARY KEY,
    secret TEXT NOT NULL
);
CREATE TABLE push_subscriptions (
    endpoint TEXT PRIMARY KEY,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    body TEXT NOT NULL,
    renewed_at BIGINT NOT NULL
);
CREATE TABLE pushes (
    endpoint TEXT NOT NULL REFERENCES push_subscriptions (endpoint) ON DELETE CASCADE,
    path TEXT NOT NULL,
    is_for_later BIGINT NOT NULL,
    kind TEXT NOT NULL,
    game TEXT NOT NULL,
    others TEXT NOT NULL,
    due_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    attempts BIGINT NOT NULL,
    PRIMARY KEY (endpoint, path, is_for_later)
);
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
INSERT INTO "ratings" VALUES('1kr2a9csth8xr8py6x2w0twhzt','othello',1.66231089390629767875e+03,2.90318963717980409455e+02,5.99996753723381417988e-02,1,1798564147155);
INSERT INTO "ratings" VALUES('x0abxty13n0zz3fgnb2yfq0ywr','othello',1.33768910609370232124e+03,2.90318963717980409455e+02,5.99996753723381417988e-02,1,1798564147155);
CREATE TABLE remarks (
    id INTEGER PRIMARY KEY,
    table_id TEXT NOT NULL,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    seat BIGINT,
    words TEXT NOT NULL,
    said_at BIGINT NOT NULL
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
    rating_after DOUBLE PRECISION, guest TEXT NOT NULL DEFAULT '', category TEXT NOT NULL DEFAULT 'open',
    PRIMARY KEY (game_number, seat)
);
INSERT INTO "results" VALUES(1,0,'1kr2a9csth8xr8py6x2w0twhzt','carol',NULL,13,1,'othello','standard',1500.0,1.66231089390629767875e+03,'','person');
INSERT INTO "results" VALUES(1,1,'x0abxty13n0zz3fgnb2yfq0ywr','dave',NULL,0,0,'othello','standard',1500.0,1.33768910609370232124e+03,'','person');
CREATE TABLE reviews (
    id TEXT PRIMARY KEY,
    game_number BIGINT REFERENCES games (number) ON DELETE CASCADE,
    owner TEXT REFERENCES players (id) ON DELETE CASCADE,
    record TEXT,
    seat BIGINT,
    version BIGINT NOT NULL,
    created_at BIGINT NOT NULL
, packed BLOB, copy_of TEXT, is_deep BIGINT NOT NULL DEFAULT 0);
INSERT INTO "reviews" VALUES('6009962f3972f7eea6786cdb8f062120',NULL,'ggb41g12h0bbjbwftg4vnqkqr9','{"format":"parlour-record","version":1,"game":"othello","rules":{"start":"-OOOO----XOOOO--XXXXOOO-OXXXOOOOXXXOXOO-XXOXOXO-XXXOOOO-OOOOOOO- X"},"players":[{"name":"?"},{"name":"?"}],"steps":[{"type":"act","seat":0,"action":"h2"}]}',NULL,2,1798564129358,X'78DAD556DB6EE23010FD173F2715496F2C2FFB2115422699C6568D1DF9428B2AFE7D676C421C5A4054FBB0FB96CCCCF1DCCE71F2C93ABE01B660C60B50CAB08235C15AD0CD0E8DAD748D4353AFF80EAC638B974FA653FC6FB62FF29765C15C632C50505D17F7151A5A68A4934627A003EED9625630DE7834224CD478F61A1C9A5957E1B3320E63ABF91D46C107C6B185B7010AD659DE52A2B50ABA058BA1CE431F4FC3DA1A747D32D96240637823CA682BC796B8ED1C856CCC964E79F8C5F6FBA18E55EA6182DF825D732F3719D4C3874F2513948ABE0D88FD11D00277C340325C3297CEA82DB419B83141B5273970C641F9F25DEA2C306D0A5B8B590477DF83E280BFA22A82ED6987BCDDCA34CEA0A5CF28305987E9FD71ADC76DC60D6EB90A087FB89B113DC64DCF475F7DE27BADCEFBC4F305DFE3E89B9DFA9ECEFBBA7AF495F35360EEACBEB4719F7B9FD0BB8C64F01EEC4A490D710CBCE2F56B25E6E2593C8A7BF1242A5163521AAF379E2B647811D59006081F3D341ED74E53430D84E62D165DB08D749EBFC15112584720782C8C24804E8455512EBA95BA5BE50A7261B3E17677CA35056D07F61B750CC7131D86642B273BEABC35EF3AB260A8953D64AF4354E8D1D8C957EA8CCDD8D0CCF1718853B005C5F20659450C99288A265446CB58A20E9B35CA1FC323CFDF855134734D6DEC4CC0C71D9EB6A7A5651DA7D964C7A429FD2CE7F9343E588D79CADE48EDA7738DF4B9FD8AB9F576B9B5979FDF9DF9149647AAADD6BBC3ADF8B28C97762F22FB860F015BE8A0547E4B9CE1FB41B3236E3655E505994C71937C57A14B028F1C2FB3F024A94985A320AFE93155F137F5189576458D07CD0E7A8C6C3F08F2F83C392F93E3EC2665D4B7A8F17F9249FD2FC8A4FC914EAACBE4BD20936BC865FC92A52DAED216296F0BF447463F08FB3FA21246C9',NULL,1);
CREATE TABLE running_time (millis BIGINT NOT NULL);
INSERT INTO "running_time" VALUES(9608);
CREATE TABLE seats (
    table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    PRIMARY KEY (table_id, player)
);
INSERT INTO "seats" VALUES('qr7cgs5qh6d8a3ta','ggb41g12h0bbjbwftg4vnqkqr9');
CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    owner TEXT REFERENCES nodes (id) ON DELETE SET NULL,
    epoch BIGINT NOT NULL,
    state TEXT NOT NULL,
    created_at BIGINT NOT NULL
, stopped_at BIGINT NOT NULL DEFAULT 0, wake_at BIGINT NOT NULL DEFAULT 0, generation BIGINT NOT NULL DEFAULT 0, queue TEXT, history TEXT);
INSERT INTO "tables" VALUES('qr7cgs5qh6d8a3ta',NULL,0,'{"version":2,"status":"playing","opened_at":9216,"header":{"game":"othello","rules":{"start":""},"players":[{"name":"ann"},{"name":"bot:1","bot":1}],"started":1798564148},"secret":"652021aa7f4e020c2944281f907eeabe8fd9818d1ce69f1e743b479b9cf7bc7a","policy":{"rated":false,"is_public":false,"absence":"others-choose","has_host":true,"allows_removal":true,"admits_newcomers":true,"hints":false,"blocks_engines":false,"limits_turns":false,"expires":true,"is_arranged":false,"is_withheld":false,"allows_undo":false,"bots_move_first":false,"result_waits_for_end":false},"host":"ggb41g12h0bbjbwftg4vnqkqr9","seats":[{"id":"ggb41g12h0bbjbwftg4vnqkqr9","name":"ann"},{"id":null,"name":"bot:1","bot":1}],"opens_like":"Li Wei"}',1798564148770,9608,0,0,NULL,NULL);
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
CREATE TABLE tickets (
    id TEXT PRIMARY KEY,
    node TEXT REFERENCES nodes (id) ON DELETE SET NULL,
    game TEXT NOT NULL,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    table_id TEXT REFERENCES tables (id) ON DELETE CASCADE,
    created_at BIGINT NOT NULL
);
CREATE INDEX seats_by_player ON seats (player);
CREATE INDEX results_by_player ON results (player, game_number);
CREATE INDEX ratings_by_rating ON ratings (game, rating DESC);
CREATE INDEX reviews_by_game ON reviews (game_number);
CREATE INDEX reviews_by_owner ON reviews (owner, created_at);
CREATE INDEX tallies_by_review ON tallies (review);
CREATE INDEX tables_by_owner ON tables (owner, wake_at);
CREATE INDEX bests_by_score ON bests (game, preset, category, score DESC, game_number);
CREATE INDEX brought_by_owner ON brought (owner, bytes);
CREATE INDEX events_by_change ON events (changed_at);
CREATE INDEX events_by_state ON events (is_closed, day, starts_at);
CREATE INDEX entries_by_event ON entries (event);
CREATE INDEX games_by_event ON games (event) WHERE event IS NOT NULL;
CREATE INDEX evictions_by_time ON evictions (evicted_at);
CREATE INDEX remarks_by_table ON remarks (table_id, id);
CREATE INDEX remarks_by_player ON remarks (player);
CREATE INDEX remarks_by_age ON remarks (said_at);
CREATE INDEX push_subscriptions_by_player ON push_subscriptions (player);
CREATE INDEX pushes_by_due ON pushes (due_at);
CREATE INDEX pushes_by_path ON pushes (path);
CREATE INDEX collections_by_owner ON collections (owner);
CREATE INDEX othello_games_listed ON othello_games (game_number) WHERE is_listed = 1;
COMMIT;
