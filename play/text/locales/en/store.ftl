## The database

error-store-address = That is not a database address. Give a file's path, or postgres://USER:PASSWORD@HOST/NAME.
error-store-unopened = The database { $database } cannot be opened ({ $cause }). Check its address, and that it is running and may be written.
error-store-foreign = That is not a Parlour database, and it was left as it is. Name a new file or an empty database with --db.
error-store-newer = The database is from a newer Parlour (schema { $found }; this one knows { $known }), and it was left as it is. Upgrade Parlour.
error-store-damaged = The database is damaged ({ $cause }). Restore it from a backup.
error-store-full = The database's disk is full, so nothing was saved. Try again once room has been made.
error-store-unavailable = The database cannot be reached or written just now, so nothing was saved. Try again in a moment.
error-table-moved = The table is moving to another server. Try again in a moment.
error-still-seated = You still have a seat at a table. Finish or leave your games, then try again.
error-game-unfinished = This game is not over yet. Finish it first.
