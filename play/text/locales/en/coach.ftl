## Names

# Stored reviews name a bot by this id.
coach-verbatim = { $text }
coach-currency-discs = discs
coach-currency-chips = chips
coach-currency-points = points
coach-grade-best = Best
coach-grade-fine = Fine
coach-grade-mistake = Mistake
coach-grade-blunder = Blunder
coach-keep = Keep { $faces }
coach-keep-none = Roll all five
coach-score = Score { $box }
coach-insure = Take insurance
coach-no-insurance = No insurance
coach-play-on = Play on
coach-destiny = Take the destiny draw
coach-no-destiny = No destiny draw
coach-cost-discs =
    { $amount ->
        [1] 1 disc
       *[other] { $amount } discs
    }
coach-cost-points =
    { $amount ->
        [1] 1 point
       *[other] { $amount } points
    }
coach-cost-bets = { $amount }% of the bet

## Places

coach-place-othello = Move { $move }
coach-place-yahtzee = Turn { $round }, roll { $roll }: { $dice }
coach-place-blackjack = Round { $round }: { $hand } against { $up }
coach-hand-hard = { $total }
coach-hand-soft = soft { $total }
coach-hand-pair = { $card }-{ $card }

## The ledger

coach-ledger-yahtzee =
    { $you ->
        [yes] You
       *[no] { $name }
    } scored { $actual }{ $whole ->
        [yes] . Best play averages { $expected }
       *[no] {" "}before the game stopped. Best play averages { $expected } by then
    }: { $you ->
        [yes] { $luck_sign ->
            [up] the dice gave you { $luck } and your choices cost you { $mistakes }.
            [down] the dice cost you { $luck } and your choices { $mistakes }.
           *[level] the dice were even, and your choices cost you { $mistakes }.
        }
       *[no] { $luck_sign ->
            [up] the dice gave { $luck } and the choices cost { $mistakes }.
            [down] the dice cost { $luck } and the choices { $mistakes }.
           *[level] the dice were even, and the choices cost { $mistakes }.
        }
    }
coach-ledger-blackjack =
    { $you ->
        [yes] You
       *[no] { $name }
    } { $actual_sign ->
        [up] won { $actual } chips
        [down] lost { $actual } chips
       *[level] broke even
    }. On the same bets, best play { $expected_sign ->
        [up] wins { $expected }
        [down] loses { $expected }
       *[level] breaks even
    } on average: { $you ->
        [yes] { $luck_sign ->
            [up] the cards gave you { $luck } and your choices cost you { $mistakes }.
            [down] the cards cost you { $luck } and your choices { $mistakes }.
           *[level] the cards were even, and your choices cost you { $mistakes }.
        }
       *[no] { $luck_sign ->
            [up] the cards gave { $luck } and the choices cost { $mistakes }.
            [down] the cards cost { $luck } and the choices { $mistakes }.
           *[level] the cards were even, and the choices cost { $mistakes }.
        }
    }
coach-ledger-othello =
    { $you ->
        [yes] You
       *[no] { $name }
    } { $whole ->
        [yes] { $actual_sign ->
            [up] won by { $actual }
            [down] lost by { $actual }
           *[level] drew
        }
       *[no] { $actual_sign ->
            [up] stood { $actual } ahead
            [down] stood { $actual } behind
           *[level] stood level
        } when the game stopped
    }. Best play on both sides { $expected_sign ->
        [up] wins by { $expected }
        [down] loses by { $expected }
       *[level] draws
    }: { $you ->
        [yes] your moves gave away { $mistakes }, and your opponent’s { $gifts }.
       *[no] { $name }’s moves gave away { $mistakes }, and the opponent’s { $gifts }.
    }
coach-drift =
    The engine’s estimates { $drift_sign ->
        [up] rose
       *[down] fell
    } by another { $drift } as it saw further.
coach-stated-result =
    By the result that the file states, { $you ->
        [yes] you
       *[no] { $name }
    } { $outcome ->
        [won] won
        [lost] lost
       *[drew] drew
    } { $score }{ $reason ->
        [timeout] {" "}on time.
        [resigned] {" "}by resignation.
        [abandoned] {" "}by forfeit.
        [agreed] {" "}by agreement.
       *[finished] .
    }
coach-ending =
    { $loss ->
        [0] The ending was played perfectly.
       *[other] { $loss } discs were lost in the ending.
    }
coach-turning-point = { $place } turned the game: { $action } instead of { $best }.
coach-in-short =
    { $case ->
        [clean-lucky] Well played, and luck helped too.
        [clean-unlucky] Well played, but unlucky.
        [outweighed-lucky] Good luck more than made up for the mistakes.
        [outweighed-unlucky] Bad luck cost more than the mistakes did.
        [costly-lucky] The luck was good; the mistakes made the difference.
       *[costly-unlucky] The mistakes cost more than bad luck did.
    }
coach-unrecorded = Choices that were not written down count as luck.

## Reasons

coach-reason-value =
    { $exact ->
        [yes] “{ $best }” is better by { $cost }.
       *[no] Looking ahead, the engine rates “{ $best }” about { $cost } better.
    }
coach-reason-corner = It lets the opponent take the corner { $corner }.
coach-reason-beside-corner = A disc on { $square } can open the way to the empty corner { $corner }.
coach-reason-mobility = It leaves the opponent { $has } moves to choose from, where the best move leaves { $could }.
coach-reason-frontier = It leaves { $has } of the player’s discs beside empty squares, where the best move leaves { $could }: each is something for the opponent to turn.
coach-reason-own-moves = It cuts the player’s own moves to { $has }, where the best move keeps { $could }.
coach-reason-solved = With perfect play it ends in { $has }, instead of { $could }.
coach-result-win = a win by { $discs }
coach-result-loss = a loss by { $discs }
coach-result-draw = a draw
coach-lesson-corner = { $best } would have taken a corner, which can never be turned.
coach-lesson-pass = { $best } would have forced the opponent to pass.

coach-aim-upper = three or more { $face }s
coach-aim-lower = { $box }
coach-reason-chance = The chance of { $aim } this turn is { $has }% that way, and { $could }% with the best keep.
coach-reason-stopped = Stopping gives up a { $could }% chance of { $aim } this turn.
coach-reason-bonus = The chance of the { $bonus }-point upper bonus drops from { $could }% to { $has }%.
coach-lesson-take-it = The dice already gave { $best_points } in { $best }, and rolling on is worth less than that.
coach-lesson-save-the-box = { $box } gives { $points } now, and { $best } { $best_points }; but keeping { $box } open instead is worth { $later } more over the rest of the game.
coach-lesson-more-points = { $best } gave { $best_points }, against { $points } in { $box }, and the turns to come do not make up for that.

coach-reason-bust =
    { $bust ->
        [0] One more card cannot bust this hand,
       *[other] One more card busts this hand { $bust }% of the time,
    } and the dealer busts { $dealer }% of the time.
coach-reason-insurance = { $chance }% of the unseen cards give the dealer a natural, and insurance pays only if that is more than a third.
coach-reason-early-surrender = { $chance }% of the unseen cards give the dealer a natural, and surrendering now saves half the bet even then.
coach-reason-destiny = The destiny draw makes 21 for certain.
coach-lesson-hit = Standing wins too seldom here, so another card is worth the risk.
coach-lesson-free-hit = With no risk of a bust, another card improves the hand more often than it harms it.
coach-lesson-charlie = One more card that does not bust makes a Charlie, which wins whatever its total.
coach-lesson-stand = Here the risk of another card outweighs the chance of a better hand.
coach-lesson-double = This hand is the favourite even with just one more card, so it pays to have twice as much on it.
coach-lesson-split = These two cards do better as the start of two hands than together.
coach-lesson-surrender = Played out, this hand loses more than half the bet on average.
coach-lesson-no-double = Doubling stakes twice as much and allows only one card, and this hand is not strong enough for that.
coach-lesson-no-split = Splitting puts a second bet on two hands that are worth less than this one.
coach-lesson-no-surrender = Played out, this hand loses less than the half bet that surrendering costs.
coach-note-hand = This hand counts { $hand }.

## The strategy chart

coach-chart-hard = Hard totals
coach-chart-soft = Soft totals
coach-chart-pairs = Pairs
coach-chart-else = { $first }; if not allowed: { $rest }

## The tutor

coach-warning =
    “{ $action }” would cost { $exact ->
        [yes] { $cost }
       *[no] about { $cost }
    }.

## Drills

coach-own-question = You went wrong here before. { $place }. What is best?
coach-answer-best = Right: that is the best choice.
coach-answer-close = Close enough. “{ $best }” is better by only { $cost }.
coach-answer-wrong =
    Not the best. “{ $best }” is better by { $exact ->
        [yes] { $cost }
       *[no] about { $cost }
    }.
coach-count-right = Right: the count is { $count }.
coach-count-wrong = Not quite: the count is { $count }.
coach-count-working = Low cards (2 to 6): { $low }. High cards (10 to ace): { $high }.
coach-mastered = You have mastered this one.
coach-back-in-minutes =
    It comes back in { $minutes ->
        [1] a minute
       *[other] { $minutes } minutes
    }.
coach-back-in-days =
    It comes back { $days ->
        [1] tomorrow
       *[other] in { $days } days
    }.

coach-topic-othello-endings = Endings
coach-topic-othello-endings-about = Find the only move that wins.
coach-topic-othello-endings-question = Only one move wins. Which?
coach-topic-blackjack-hard = Hard hands
coach-topic-blackjack-hard-about = Hands with no ace that counts 11.
coach-topic-blackjack-hard-question = What is best with this hard hand?
coach-topic-blackjack-soft = Soft hands
coach-topic-blackjack-soft-about = Hands in which an ace counts 11.
coach-topic-blackjack-soft-question = What is best with this soft hand?
coach-topic-blackjack-pairs = Pairs
coach-topic-blackjack-pairs-about = When to split, and when not to.
coach-topic-blackjack-pairs-question = What is best with this pair?
coach-topic-blackjack-count = Keeping the count
coach-topic-blackjack-count-about = Follow a run of cards with the Hi-Lo count.
coach-topic-blackjack-count-question = Add 1 for each 2 to 6, and take 1 away for each 10, court card or ace. What is the count?
coach-topic-yahtzee-keeps = Keeps
coach-topic-yahtzee-keeps-about = Which dice to keep, with the card as it stands.
coach-topic-yahtzee-keeps-question = Which dice do you keep?

## Progress

coach-progress-othello = Discs that your moves gave away in each game. Lower is better.
coach-progress-blackjack = Chips that your mistakes cost, for 100 rounds at 10 chips. Lower is better, and luck hardly moves it.
coach-progress-yahtzee = Points that your mistakes cost in each game. Lower is better, and luck hardly moves it.
coach-progress-now =
    { $count ->
        [1] In your last game it was { $now }.
       *[other] Over your last { $count } games it averages { $now }.
    }
coach-progress-then = Over your first { $count } it was { $then }.

## Refusals

error-coach-wrong-game = That position belongs to another game. Choose the rules of its own.
error-coach-not-an-option = “{ $text }” is not one of the choices here. Pick one that is on offer.
error-coach-name-a-box = To stop rolling, name the box that you would score in.
error-coach-not-a-count = “{ $text }” is not a count. Give a whole number, such as +2 or -1.
error-coach-no-such-decision = This game has { $count } decisions, so there is no number { $number }. Pick one from its review.
error-coach-unknown-topic = There is no drill “{ $text }”. { did-you-mean }The drills are { $topics }.
error-coach-topic-unsuited = These rules have no hands for the drill { $topic }. Choose another drill, or other rules.
error-coach-not-a-game = One hand is not a game, so it cannot be reviewed. Ask for its advice instead.
error-coach-pad-too-long = A score pad holds at most { $max } short entries. Start a new one.
error-coach-pad-dice-first = The dice have not been entered yet. Enter them first.
error-coach-pad-kept-dice = { $kept } was kept, but the dice { $dice } do not show it. Enter all five dice, the kept ones too.
error-coach-no-such-seat = This game’s seats are 0 to { $last }, so there is no seat { $seat }. Choose one of them.
error-coach-no-such-drill = That drill is no longer among yours. Ask for the next one.
error-coach-drill-unreadable = That drill was saved by a newer Parlour. Upgrade, or choose a starter drill.
error-no-such-review = There is no review at this address. A game can be reviewed once it is finished; one from a file can be opened again.
error-reviews-waiting = You already have { $max } reviews waiting. Ask again when one is done.
error-review-too-long = This game is too long to review on this server. Review it with “parlour review” instead.
error-review-one-game = Give exactly one game to review.
error-import-too-many = The files hold more than { $max } games. Open fewer at a time.
error-import-unreadable = The file { $name } did not arrive whole. Choose it again.
