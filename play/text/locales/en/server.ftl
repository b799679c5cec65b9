## Getting in

error-protocol-version = This client speaks protocol { $client }, and the server { $server }. Reload the page, or upgrade the older of the two.
error-hello-first = The server has not been greeted. Send hello first.
error-token-needed = This needs a player's token. Send it in the Authorization header, after the word Bearer.
error-token-invalid = That is not a player's token, which has 64 hex digits. Copy the whole identity link again.
error-token-changed = This connection belongs to another player. Open a new one.
error-passphrase-needed = This server needs a passphrase. Ask its host for it.
error-passphrase-wrong = That is not the passphrase. Check it with the server's host.
error-origin-refused = Pages from { $origin } may not connect to this server. Its host can allow them with --origin.

## Limits

error-bad-message = The server could not read that request ({ $cause }). Reload the page, or check it against the protocol.
error-message-too-large = That message is too large. Keep it within { $max } bytes.
error-request-too-large = That is more than the server takes at once. Send a smaller one.
error-request-timed-out = The request took too long. Try again in a moment.
error-too-fast = Too many requests came at once. Wait a moment, then try again.
error-server-full = The server is full. Try again later.
error-address-full = Your network has reached its limit of { $max } connections or tables here. Close some, then try again.
error-too-many-tables = You already sit at { $max } tables. Finish or leave one first.
error-too-many-subscriptions = One connection follows at most { $max } tables and topics. Unsubscribe from one first.
error-engines-busy = The engines are busy. Ask again in a moment.

## What is not there

error-no-such-table = There is no table at this link, or it has expired. Check the link, or open a new table.
error-no-such-game = There is no finished game at this link. Check the link, or wait until the game is over.
error-no-such-player = There is no such player. Check the link.
error-no-such-route = There is nothing at this address. Check its spelling.
error-no-such-pages = This server was built without its pages. Play with parlour join, or build it with the web feature.

## At a table

error-not-at-a-table = You are not at a table. Open its link first.
error-not-your-seat = That is not your seat. Take a seat of your own to play.
error-not-the-host = Only the table's host may do that. Ask them.
error-table-not-started = The game has not started. Wait until the seats are filled.
error-table-started = The game has already started. Play on.
error-table-crowded = This table already has { $max } spectators. Try again later.
error-table-closed = The host has closed this table. Open a new one.
error-table-expired = This table was idle for too long, and has closed. Open a new one.
error-table-unreadable = This server cannot read the saved table. Ask its host to look at the log, and to upgrade Parlour.
error-removed-by-host = The host has removed you from this table. You can watch it, or open another.
error-cannot-remove = Nobody can be removed from a game of two once it has started. Play on, or resign.
error-seat-not-overdue = That player is back, or has not been waited for long enough. Wait for their move.
error-opened-elsewhere = You have this table open in too many places. Go on in the newest one, or open the link again here.
error-hints-not-allowed = This table allows no hints. Review the game once it is over.
error-rated-game-in-progress = The engines do not help during a rated game or a game of an event. Finish that game first.
error-no-such-category = There is no category “{ $text }”. api/best/GAME lists the tables that have a score.
error-no-such-code = That code is wrong, used or more than five minutes old. Show a new one on the other device.
error-page-origin-needed = Only Parlour’s own pages use the cookie. A program sends its token in the Authorization header.
error-no-such-brought-game = You keep no import or score pad with that id. It may have been removed already.
error-title-unfit = A title has at most { $max } characters, on one line. Shorten it.
error-brought-full = You can keep { $max } imports and score pads, or { $size } MiB of them. Remove some first: in History, or with parlour scores --brought and --remove.
error-brought-full-for-all = This server holds all the imports and score pads that it can: { $max }, or { $size } MiB. Remove some of yours, or tell whoever runs it.
error-barred = The club’s organisers have barred you from playing here. Speak to them. You can still export or delete your data.
error-duplicate-withheld = This is part of a duplicate that is still open. It can be seen once that closes.
error-table-closed-by-director = The director or an organiser has closed this table.
error-no-rematch-in-event = A game of an event has no rematch. Open a private table instead.
error-cannot-be-rated = A rated game is between two people, at Othello or Yahtzee, under a preset and without hints. Change those, or play it unrated.
