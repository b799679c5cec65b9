## Deeper analysis, opening lines and sparring

prepare-opening = Opening: { $name }.
prepare-left-book = { $place } ({ $action }) left the opening book.
prepare-better-line = The better line: { $line }.
prepare-better = The better line
prepare-line = Line
prepare-line-from = The line from { $square }
prepare-line-back = Back along the line
prepare-line-forward = Forward along the line
prepare-analyse = Open on the analysis board
prepare-depth-moves = Depth { $moves }
prepare-depth-book = Opening book
prepare-depth-likely = To the end, { $percent }% sure
prepare-depth-exact = Exact
prepare-searching = Searching deeper
prepare-deeper = Go deeper
prepare-stop = Stop
prepare-deepen = Deepen the review
prepare-deepening = Looking deeper: { $count } of { $total } moves
prepare-deep = Deep review
prepare-play-on = Play on
prepare-spar = Spar
prepare-play-title = Play a bot from here
prepare-spar-title = Spar against a player’s openings
prepare-your-colour = You play
prepare-opens-like = The bot opens like
prepare-opens-like-about = Choose a player of the library, or leave it empty. The bot plays their moves, as often as they did, for as long as their games have the position.
prepare-table-opens-like = Opens like { $name }
prepare-play-level = Play level { $level }
prepare-keep = Keep line
prepare-keep-title = Keep this line
prepare-keep-about = Each of your moves in it comes back as a drill, until you know it.
prepare-name = A name for it, if you like
prepare-kept = The line is kept, and waits among your drills.
prepare-lines = Your opening lines
prepare-lines-about = Keep the openings that you mean to play, and be asked for their moves.
prepare-lines-empty = Play an opening on the analysis board, and press “Keep line”.
prepare-lines-as = As { $side }
prepare-lines-add = Add a line
prepare-lines-practise = Practise ({ $count } due)
prepare-lines-rest = Nothing is due. Each move comes back after 1, 3, 7 and 21 days.
prepare-line-remove-about = The drills that none of your other lines has go with it.
prepare-question = Move { $move }. What does your line play here?
prepare-question-named = { $opening }, move { $move }. What does your line play here?
prepare-answer-right = Yes, that is your line.
prepare-answer-wrong = That is not what you prepared.
prepare-answer-moves = Your lines play { $moves } here.
error-line-too-short = This line has no choice of yours to practise. Play on to a move of your own colour, after the first.
error-line-known = One of your lines begins with these moves already. Remove that one first to keep only this much.
error-too-many-lines = You have { $max } lines, which is the most. Remove one first.
error-no-such-line = That line has been removed already.
error-cannot-spar = Only a game of Othello between you and one bot can follow a player’s openings.
error-review-deep-only-othello = Only a review of Othello can be deepened. The other games’ values do not depend on time.
strength-next = { $case ->
    [up] You did better than the bot. Try level { $level } next.
    [top] You beat the strongest bot there is.
    [down] That was a hard one. Level { $level } should give you a closer game.
    [luck] One game is mostly luck. Give level { $level } another try.
   *[same] Give level { $level } another try.
}
prepare-panel = What to show
