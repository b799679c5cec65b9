## The coach's pages in the browser

study-sections = Coach
study-tab-drills = Drills
study-tab-progress = Progress
study-tab-analysis = Analysis
study-tab-import = Import
study-done = Done
study-rules = Rules: { $name }
study-show-all = Show all
study-show-more = Show more

## Options and their values

study-option = Option
study-value = Value
study-cost = Cost
study-exact = exact
study-estimated = estimated
study-values-discs = Final margin in discs, with best play
study-values-bets = Average gain for a bet of 1
study-values-points = Average points still to come
study-all-options = All { $count } options
study-fewer-options = Only the best few

## Review

study-review = Review
study-review-title = Review
study-review-of = { $game } review
study-queued =
    { $ahead ->
        [0] Your review is about to start.
        [1] One review is ahead of yours.
       *[other] { $ahead } reviews are ahead of yours.
    }
study-working = The coach is going through the game…
study-valued = { $count } of { $total } decisions valued
study-whose = Whose game to review
study-term-expected = Best play
study-term-luck = Luck
study-term-gifts = Opponent
study-term-outside = Opponent and estimate
study-term-drift = Estimate
study-term-mistakes = Mistakes
study-term-actual = Result
study-amount = { $amount } { $unit }
study-graph = The game’s value at each decision
study-key-discs = Expected margin
study-key-chips = Expected chips
study-key-points = Expected score
study-key-flawless = Luck alone
study-key-mistake = Mistake
study-first = To the start
study-previous = Back one
study-next = Forward one
study-last = To the end
study-mistakes =
    { $count ->
        [0] No costly mistakes
        [1] One mistake
       *[other] { $count } mistakes, worst first
    }
study-turning-point = Where the game turned
study-no-decisions = This player made no decision that the coach can judge.
study-try-again = Try again
study-try-again-at = Try again: { $place }
study-find-better = Find the best choice.
study-show-answer = Show the answer
study-back-to-review = Back to the review
study-practise = Practise
study-practise-these = Practise these mistakes
study-export = Save as a file
study-format-record = Parlour record (JSON)
study-format-transcript = Transcript (f5d6c3…)
study-format-ggf = GGF, for Othello programs
study-format-pgn = PGN, as on PlayOK
study-format-csv = CSV, for a spreadsheet
study-who-title = Which player were you?
study-who-about = That player’s mistakes join your drills and your progress. The game is kept in History.
study-who-nobody = None: I only want to look

## Drills

study-drills-title = Drills
study-drills-lead = Your own mistakes come back until you have mastered them.
study-no-own-drills = Review a game, and its mistakes will wait for you here.
study-count-due = Due now
study-count-waiting = Later
study-count-mastered = Mastered
study-practise-due = Practise your mistakes
study-practice-title = Drills
study-next-drill = Next
study-next-due = Next ({ $count } due)
study-tally = { $right } of { $asked } right
study-all-drills = All drills
study-count-start = Deal
study-count-next = Next card
study-count-ask = What is the count?
study-pace = How the cards come
study-pace-tap = By tap
study-pace-slow = Slowly
study-pace-fast = Quickly

## Progress

study-progress-title = Progress
study-progress-lead = Results swing with luck. What your mistakes cost shows how you really play.
study-no-progress = Finish a game, and your graph starts here.
study-play = Play
study-catching-up = Reviewing your recent games
study-trend = The cost of mistakes, game by game ({ $count } in all). The table below has the figures.
study-key-game = One game
study-key-trend = Last five
study-each-game = Each game

## Games from elsewhere

study-import-title = Games from elsewhere
study-import-lead = Bring a game that was played somewhere else, and have it reviewed.
study-paste = Paste a game
study-pasted = pasted text
study-read = Read
study-reading = Reading
study-open = Open files
study-open-about = Othello transcripts, GGF, PGN, SGF, WTHOR, CSV, score sheets and Othello Quest’s JSON, or Parlour’s records of any game, up to { $max } MiB. You can also drop files here.
study-choose-files = Choose files
study-names-wanted = WTHOR keeps the names of players and tournaments in its .JOU and .TRN files. Add { $missing } to see them.
study-names-add = Add name files
study-names-kept = The names are ready. Now choose a .wtb file of games.
study-found =
    { $count ->
        [0] No game could be read
        [1] One game
       *[other] { $count } games
    }
study-refused = Game { $number } was left out. { $cause }
study-refused-line = Line { $line }: { $cause }
study-refused-file = In { $file }: { $cause }
study-stated-winner = { $reason ->
    [timeout] { $name } won on time
    [resigned] { $name } won by resignation
    [abandoned] { $name } won by forfeit
    [agreed] { $name } won by agreement
   *[finished] { $name } won
}
study-stated-draw = Drawn
study-stated-void = Abandoned
study-search = Search by player, event or place
study-no-match = No game matches. Try fewer words.
error-study-files-too-large = That is more than { $max } MiB. Open fewer or smaller files, or use parlour review in a terminal.
error-study-file-unreadable = The browser could not read that. Choose files, not a folder, and try again.

## Analysis

study-analysis-othello = Analysis board
study-analysis-blackjack = Analyse a hand
study-analysis-yahtzee = Score pad
study-link = Link
study-link-title = A link to this position
study-start-afresh = Start afresh
study-show-values = Show values
study-to-move = { $side } to move
study-game-over = The game is over
study-moves = Moves
study-variation = Variation
study-no-moves = Play moves for both sides. Go back and play another to start a variation.
study-delete-move = Delete this move and those after it
study-set-up = Set up
study-set-up-about = Choose a disc and tap squares. A second tap takes it away.
study-brush = What a tap puts down
study-brush-empty = Empty
study-mover = Who moves
study-usual-start = Usual start
study-paste-position = Or paste moves, or 64 squares and the side to move
study-pile-up = Dealer
study-pile-hand = Your hand
study-pile-removed = Other cards seen
study-add-card = Add a card: { $pile }
study-remove-card = { $pile }: take out { $rank }
study-clear = Clear the cards
study-hand-about = Tap the dealer’s card and then yours, or any cell of the chart.
study-best-is = Best: { $action }
study-question = What to decide
study-offer-play = How to play
study-offer-insurance = Insurance
study-offer-surrender = Early surrender
study-offer-destiny = Destiny draw
study-after-split = This hand came from a split
study-chart = Strategy chart
study-chart-house-edge = For a full shoe, with the dealer’s card along the top. With best play the house keeps { $percent }% of a bet.
study-chart-player-edge = For a full shoe, with the dealer’s card along the top. With best play you gain { $percent }% of a bet.
study-pad-about = Roll real dice. The pad adds up, advises when you ask, and reviews the game afterwards.
study-pad-resume = Go on at round { $round }: { $names }
study-pad-add = Add a player
study-pad-remove = Remove { $name }
study-pad-start = Start scoring
study-pad-new = New pad
study-pad-reroll = Roll again
study-pad-turn = Round { $round }: { $name }
study-pad-mend-next = This later turn no longer fits the card. Correct it too.
study-pad-mending = Correcting an earlier turn
study-pad-mend-about = Tap what is wrong, and enter that turn again from there. The later turns stay.
study-pad-mend = Correct an entry
study-pad-keep = Keep and review
study-pad-discard-warning = This takes the pad off this device. If you have never reviewed it, it is gone for good.
study-pad-discard = Discard the pad of { $names }
study-pad-over = Highest score: { $names }
study-pad-last-only = Enter only each turn’s last dice
study-pad-last-only-about = Quicker, but the coach cannot then judge which dice were kept.
study-undo = Undo
study-advise = Advise me
study-die-entered = Die showing { $face }; press to correct it
study-dice-ask =
    { $count ->
        [0] All five are in.
        [1] Tap the face of the last die.
       *[other] Roll { $count } dice, and tap their faces.
    }
study-tab-library = Library
study-library-title = Othello library
study-library-lead = Your files, the club’s, and the games played here. See what was played, and by whom.
