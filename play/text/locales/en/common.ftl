## Names

game-othello = Othello
game-blackjack = Blackjack
game-yahtzee = Yahtzee
seat-name = Player { $number }
bot-name = Bot { $level }
namesake = { $name } #{ $number }
unit-discs = discs
unit-bets = bets
unit-points = points

## Refusals that all games share

error-unknown-action = “{ $text }” is not a move here. Type help to see what you can do.
error-seat-count = This game seats { $min } to { $max }, not { $seats }. Change the number of players.
error-table-full = This table has no free seat. Watch it, or open another.
error-nothing-to-stack = This game has no cards or dice to stack. Leave that option out.
error-bot-level = “{ $text }” is not a bot level. Choose one from 1 to 10.
error-cancelled = The engine was stopped before it had an answer. Ask again.
error-unknown-language = Parlour does not speak “{ $text }”. Choose en, ja or zh.
did-you-mean = { $is_near ->
    [yes] Did you mean { $nearest }?{" "}
   *[no] {""}
}

## House rules

error-unknown-preset = There is no preset “{ $name }”. { did-you-mean }The presets are { $presets }.
error-unknown-rule = There is no rule “{ $key }”. { did-you-mean }“parlour rules GAME --rules PRESET” lists every rule.
error-rule-choice = { $key } cannot be “{ $value }”. { did-you-mean }It takes { $choices }.
error-rule-number = { $key } cannot be “{ $value }”. Give a whole number from { $min } to { $max }.
error-rule-step = { $key } cannot be { $value }. Give a multiple of { $step }.
error-rule-too-long = The value of { $key } is too long. Keep it within { $max } bytes.
error-rule-unfit = These rules cannot be played ({ $cause }). Start again from a preset.

## Turns

error-not-your-turn = It is not your turn. Wait until you are asked.
error-game-over = The game is over. Start a new one.
category-rounds = { $rounds ->
    [1] 1 round
   *[other] { $rounds } rounds
}, { $seats ->
    [1] 1 seat
   *[other] { $seats } seats
}
category-person = against a person
category-bot = against bot level { $level }
category-real-dice = real dice
strength-othello = { $level ->
    [1] Plays almost at random, and loses { $wins } games in 10 to level 2.
    [2] Often blunders, and wins { $wins } games in 10 against level { $below }.
    [3] Looks one move ahead, and wins { $wins } games in 10 against level { $below }.
    [4] Looks two moves ahead, and wins { $wins } games in 10 against level { $below }.
    [5] Seldom blunders, and wins { $wins } games in 10 against level { $below }.
    [6] Counts out the last 12 moves, and wins { $wins } games in 10 against level { $below }.
    [7] Makes no slips on purpose, and wins { $wins } games in 10 against level { $below }.
    [8] Thinks for a moment, and wins { $wins } games in 10 against level { $below }.
    [9] Thinks deeply, and wins { $wins } games in 10 against level { $below }.
   *[other] Full strength: wins { $wins } games in 10 against level { $below }.
}
strength-blackjack = { $mistakes ->
    [0] Never errs, and loses only { $loss }% of its bets under casino rules.
   *[other] Errs { $mistakes } times in 100 rounds, and loses { $loss }% of its bets under casino rules.
}
strength-yahtzee = { $level ->
    [10] Plays perfectly, and averages { $mean } points under the official rules.
   *[other] Averages { $mean } points under the official rules, where perfect play makes { $best }.
}
