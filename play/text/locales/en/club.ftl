## The pages of events and of the club

club-format = Format
club-format-swiss = Swiss
club-format-round-robin = Round robin
club-format-duplicate = Duplicate
club-format-swiss-about = Each round pairs those with equal points. Nobody is knocked out. Up to 256 entrants.
club-format-round-robin-about = Everyone plays everyone once. Up to 40 entrants.
club-format-duplicate-about = Everyone plays alone, once, with the same dice or cards, so the standings show skill apart from luck.
club-untitled = { $game } · { $format }
club-new = Start an event
club-create = Create the event
club-rounds = Rounds
club-rounds-count = { $rounds ->
    [1] One round
   *[other] { $rounds } rounds
}
club-rounds-swiss = Empty chooses by the number of entrants.
club-rounds-blackjack = Empty is 20. The bet is fixed.
club-minutes = Minutes each
club-minutes-about = Empty is no clock.
club-increment = Seconds added a move
club-rated-about = Online games change ratings.
club-more = Date and rules: { $rules }
club-starts-at = Announced for
club-starts-at-about = It starts when you start it.
club-closes-at = Closes by itself
club-closes-at-about = Empty leaves that to you.
club-closed = Closed
club-closed-about = This event is over.
club-starts = Starts { $time }
club-closes = Open until { $time }
club-goes-first = first
club-goes-second = second
club-duplicate-how = Everyone gets the same dice or cards. You have one try, without hints, and see the others’ games once it closes.
club-enter = Enter
club-play = Play
club-go-to-game = Go to your game
club-your-game = You play { $side } against { $opponent }, online.
club-your-real-board = You play { $side } against { $opponent }, at real board { $board }. Tell the director the result.
club-your-bye = You have this round’s bye, which is worth a point.
club-you-wait = You are in, as { $name }. When the next round is paired, Parlour takes you to your board.
club-you-wait-for-start = You are in, as { $name }. You can play once the director opens it.
club-you-are-done = You have no more games.
club-your-score = You scored { $score }.
club-others-withheld = The others’ scores and games are shown when it closes.
club-your-place = You came number { $rank } of { $count }.
club-leave = Withdraw
club-leave-about = You are paired no more. Your results stay, and you can enter again.
club-share = Copy your result
club-share-cost = Mistakes cost { $cost }
club-directing = Directing
club-link = The event’s link
club-results-missing = { $count ->
    [1] 1 board has no result yet. Tap it to enter one.
   *[other] { $count } boards have no result yet. Tap one to enter it.
}
club-pair = Pair round { $round }
club-open = Open the duplicate
club-close = Close the event
club-close-about = { $count ->
    [0] The standings become final, and all that was withheld is published.
    [1] 1 game is unfinished, and will end without a result. This cannot be undone.
   *[other] { $count } games are unfinished, and will end without a result. This cannot be undone.
}
club-add = Add names
club-add-about = People who play at real boards, one name a line
club-add-action = Enter them
club-lock = Close entries
club-unlock = Reopen entries
club-unpair = Take the round back
club-unpair-about = The pairing of round { $round } is dropped, unless someone has moved already.
club-pairings = Pairings
club-round = Round
club-enter-result = Enter the result
club-board-title = Round { $round }, board { $board }
club-board-number = Board { $board }
club-result-ends-game = This game is online, and reports its own result. Entering one ends it.
club-watch = Watch it
club-save-result = Save the result
club-no-show = Someone did not come
club-absent = { $name } did not come
club-both-absent = Neither came: a loss for both
club-attach = Add the moves, for a review
club-attach-othello = Type or paste them: f5 d6 c3…
club-attach-yahtzee = Paste the game’s record, as the review of its score pad exports it.
club-attach-action = Keep the moves
club-swap-sides = Swap their sides
club-withdraw = Withdraw them
club-reinstate = Put them back in
club-seat-real = Play at a real board from the next round
club-seat-online = Play online from the next round
club-swap-with = In round { $round }, change places with
club-swap = Swap
club-member-page = Member’s page
club-entrants = { $count ->
    [1] 1 entrant
   *[other] { $count } entrants
}
club-no-entrants = Nobody has entered yet.
club-rank = Rank
club-order = Order
club-order-score = By score
club-order-mistakes = By fewest mistakes
club-pick-entrant = Tap a name to withdraw someone, or to change their pairing.
club-compare = Compare turn by turn
club-cross-table = Cross table
club-printable = Standings for printing
club-cross-key = A round shows + for a win, = for a draw or − for a loss, the opponent’s line, { $game ->
    [othello] ● for Black or ○ for White, and one’s discs.
   *[other] who went first, and one’s score.
}
club-print = Print
club-files = Download
club-file-standings-csv = Standings (CSV)
club-file-crosstable-csv = Cross table (CSV)
club-file-games-pgn = Games (PGN)
club-file-games-jsonl = Records
club-fairness = The same deal for all
club-committed = The deal was fixed when the event opened. This is the hash of its secret, which is published when it closes:
club-revealed = Download the records and run parlour verify on them. It proves that every die or card followed from the secret with this hash:
club-season = Season
club-season-about = Events with the same name here add up to a table.
club-counts-for = Counts for the season { $season }
club-season-title = Season: { $season }
club-season-how = Each closed event gives a point for playing, and one for each other player who did no better.
club-column-events = Events
club-column-wins = Wins
club-bot-scored = With the same luck, the best bot scored { $score }.
club-best-bot = the best bot
club-and-more = { $count } more
club-previous-round = Previous round
club-next-round = Next round
club-best-choice = The best choice
club-better = { $count ->
    [1] Better, by { $cost }: { $best }
   *[other] Better, by up to { $cost }: { $best }
}
club-no-choices = Nobody had a choice to make in this round.
club-cards-differ = The best choice depends on which boxes one has left, so it can differ for the same dice.
club-scan-to-enter = Scan to enter
club-scan-to-follow = Scan for the standings
club-nothing-on = Nothing is on just now. Anyone can start a tournament or a duplicate.
club-next = Coming up
club-past = Past events
club-daily = Today’s challenges
club-last-daily = Last results: { $game }
club-own-page = Your page
club-organise = Organise the club
club-organise-about = Pick a member to rename, merge, bar or help them. Everything that an organiser does is logged for all to see.
club-name = The club’s name
club-members = Members
club-find = Find by name
club-none-found = No member has such a name.
club-organiser = Organiser
club-barred = Barred
club-since = Here since { $time }
club-done = Done, and logged.
club-become = Become the club’s organiser
club-become-about = An organiser names the club, looks after its members, and can direct any event. This link works once, for the player of this browser.
club-become-action = Accept
club-unrated = No rated games yet.
club-rating-graph = The rating after each of { $count } games
club-head-to-head = Head to head
club-as-organiser = As an organiser
club-tie = Name at real boards
club-tie-about = Results that a director entered under this name become this member’s.
club-appoint = Make them one
club-dismiss = Take that away
club-lost-phone = Lost their phone
club-twice = Here twice
club-conduct = Conduct
club-unbar = Let them play again
club-void-one = Void a game
club-merge-into = Whom is { $name } to be merged into?
club-restored = Show this to { $name }, and to nobody else. It is shown only now.
club-act-appoint = Change it
club-act-tie = Tie the name
club-act-restore = Give a new link
club-act-merge = Merge
club-act-bar = Bar
club-act-void = Void
club-act-close-table = Close the table
club-confirm-appoint = This changes whether { $name } is an organiser. An organiser can do all that you can.
club-confirm-tie = Every real-board result of “{ $other }” becomes one of { $name }. This cannot be undone.
club-confirm-restore = { $name } gets a new private link, with all their games and seats. Their old link and devices stop being them.
club-confirm-merge = All games and results of { $name } go to { $other }, whose devices alone keep working. Of two ratings the one with more games stays. This cannot be undone.
club-confirm-bar = { $name } can no longer play or enter events, and is left off the tables of the best. You can lift it again.
club-confirm-void = { $other }. It will count for no rating, best score or event. This cannot be undone.
club-confirm-close-table = Its game ends at once, and is not kept.
club-log = Organisers’ log
club-log-about = Everything that an organiser has done, the latest first.
club-log-empty = No organiser has done anything yet.
club-owner = The server’s owner
club-log-name-club = { $organiser } named the club “{ $detail }”.
club-log-appoint = { $organiser } made { $member } an organiser.
club-log-dismiss = { $organiser } ended { $member }’s time as an organiser.
club-log-rename = { $organiser } renamed “{ $detail }”, who is now { $member }.
club-log-merge = { $organiser } merged “{ $detail }” into { $member }.
club-log-bar = { $organiser } barred { $member }.
club-log-unbar = { $organiser } let { $member } play again.
club-log-tie = { $organiser } tied the real-board name “{ $detail }” to { $member }.
club-log-restore = { $organiser } gave { $member } a new private link, and ended the old one.
club-log-void = { $organiser } voided a game of { $game } that { $member } played.
club-log-close-table = { $organiser } closed a { $game } table at which { $member } sat.
club-log-add-to-season = { $organiser } put the event “{ $detail }” in a season.
club-log-take-from-season = { $organiser } took the event “{ $detail }” out of its season.
club-log-take-from-library = { $organiser } took “{ $detail }” out of the club’s library.
club-log-add-to-library = { $organiser } added “{ $detail }” to the club’s library.
