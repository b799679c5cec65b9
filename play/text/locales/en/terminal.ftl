## Both terminal modes

term-house-rules = House rules
term-round = Round { $round }
term-round-of = Round { $round }/{ $rounds }
term-waiting-for = Waiting for { $names }…
term-ask-by-name = { $name }: { $question }
term-empty-line = That line was empty. Type a move, or help.
term-saved = The game is saved. Go on with: parlour play { $game } --resume
unfinished-none = There is no unfinished game.
unfinished-outline = { $players }, after move { $moves }
unfinished-unreadable = Damaged, or from a newer Parlour
unfinished-elsewhere = Being played in another window
unfinished-how = Go on with one: parlour play GAME --resume=ID. Discard one: parlour unfinished --discard ID
unfinished-confirm = Discard this game? It cannot be brought back.
unfinished-discarded = The game { $id } is discarded.

## Online

term-filling = Waiting for the table to fill…
term-arrived = { $name } sits down.
term-away = { $name } is away.
term-back = { $name } is back.
term-reconnecting = The connection dropped. Reconnecting…
term-unsent = Your move is not sent yet. It goes as soon as the connection is back…
term-reconnected = Connected again.
term-verified = ✓ The deal was checked, and was fair.
term-seat-kept = { $at_risk ->
    [yes] Your seat is kept, but you lose if you stay away too long. Come back with: parlour join { $link }
   *[no] Your seat is kept. Come back with: parlour join { $link }
}

## Othello

term-ask-othello = Your move, as { $side }.

## Blackjack

term-dealer = Dealer
term-soft = soft { $total }
term-hard = hard { $total }
term-bet = bet { $bet }
term-chips = { $chips } chips ({ $won })
term-chips-even = { $chips } chips
term-winnings = { $won } so far

## Yahtzee

term-upper-bonus = Upper bonus
term-yahtzee-bonus = Yahtzee bonus
term-total = Total
term-keep-none = Keep none
term-ask-yahtzee = { $rolls ->
    [0] Which box do you fill?
    [1] Roll once more, or fill a box.
   *[other] Roll again ({ $rolls } rolls left), or fill a box.
  }

## Results

term-result-you-win = You win!
term-result-wins = { $name } wins.
term-result-tie = It is a tie: { $names }.
term-result-over = The game is over.
term-result-alone = Final score: { $score }.
term-result-up = You leave { $chips } chips up.
term-result-down = You leave { $chips } chips down.
term-result-even = You leave with what you came with.
term-result-ahead = Ahead at the end: { $names }.
term-result-house = Nobody is ahead of the house.

## The tutor and the review

term-tutor-on = The tutor is on, and will warn you before a costly move.
term-tutor-off = The tutor is off.
term-tutor-confirm = Think again, or repeat the move to make it.
term-chose-best = { $action }: the best choice.
term-chose = Chosen: { $action }. Best: { $best }. Cost: { $exact ->
    [yes] { $loss }
   *[no] about { $loss }
  } { $currency ->
    [discs] discs
    [chips] chips
   *[points] points
  }.

## Line mode

line-welcome = Type help for the rules, hint for advice, or quit to stop.
line-queue = Looking for an opponent… Type quit to stop.
line-link = This table: { $link }
line-filling-host = Share the link. The game begins when the table is full, or when you type start.
line-overdue = { $name } is still away. Keep waiting, or type bot to let a bot play until they are back, or end to end their game.
line-commands = Also: hint values every option, tutor warns before a costly move, and undo takes a move back; each keeps the game off the score tables. resign gives up, and quit saves the game and stops.
line-commands-online = Also: hint values every option and tutor warns before a costly move, where the table allows them. resign gives up, and quit leaves.
line-bet-options = { $min } to { $max }, in steps of { $step }; or quit
line-roll-options = Positions to roll (0 2 4), n to stop rolling, or a box (score { $example })
line-score-options = Type a box, such as { $example }
line-offer-review = Was it luck or skill? Type v for a review, or press Enter to finish.

## Refusals

error-nothing-to-resume = There is no unfinished game to go on with. Start one with: parlour play { $game }
error-save-damaged = The saved game { $path } is damaged, or from a newer Parlour ({ $cause }). Update Parlour, or delete that file.
error-unfinished-unknown = “{ $id }” does not name one unfinished game. See their ids with: parlour unfinished
error-unfinished-in-play = That game is being played in another window. Quit it there first.
error-record-would-overwrite = { $path } holds something other than one game record that this Parlour reads, so it was left as it is. Give --record another name, or move that file away.
error-undo-online = A move cannot be taken back online. Play on.
error-tutor-off = This table allows no hints or tutor. Open one that does.
error-no-network = Cannot start networking: { $cause }. Close some programs and try again.
