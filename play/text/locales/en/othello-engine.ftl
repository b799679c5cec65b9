othello-pass = pass
othello-over = over
othello-thinking = Thinking
othello-sight-depth =
    { $depth ->
        [1] one move ahead
       *[other] { $depth } moves ahead
    }
othello-sight-likely = to the end, { $percent }% sure
othello-sight-exact = exact
othello-sight-book = from the opening book
othello-search-progress = Best so far: { $best } { $value } ({ $sight })
othello-search-effort = Searched for { $seconds } s: { $sight }.
othello-advice-turn =
    { $side ->
        [black] Black
       *[white] White
    } to move{ $passed ->
        [yes] , after a pass
       *[no] {""}
    }.
othello-solve-detail = { $empties } empty, { $sight }, { $nodes } nodes, { $seconds } s
othello-solve-total = { $count } positions in { $seconds } s.
othello-solve-at = { $path }, line { $line }: { $cause }
othello-solve-differs = The file gives { $stated }, which is not the score of best play. Check the position and the side to move.
othello-simulate-tally = Black at level { $black } against White at level { $white }: { $wins } won, { $draws } drawn, { $losses } lost. Black’s final margin:

error-othello-seconds = “{ $text }” is not a time. Give seconds above 0 and up to { $max }, such as 2 or 0.5.
error-othello-too-early-to-solve = With { $empties } empty squares an exact search would not finish; the limit is { $max }. Add --time SECONDS to get an estimate.
error-othello-nothing-to-advise = Neither side can move, so the game is over, with Black at { $margin }. Give an earlier position.
error-othello-no-positions = { $path } holds no position. Write one a line: 64 squares (X, O or -), then the side to move.
error-othello-nboard-number = “{ $text }” is not a whole number. Send one, as in “set depth 12” or “hint 3”.
