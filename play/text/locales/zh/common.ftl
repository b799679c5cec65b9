## Names

game-othello = 黑白棋
game-blackjack = 二十一点
game-yahtzee = 快艇骰子
seat-name = 玩家{ $number }
bot-name = 电脑{ $level }级
namesake = { $name } #{ $number }
unit-discs = 子
unit-bets = 注
unit-points = 分

## Refusals that all games share

error-unknown-action = “{ $text }”不是有效的操作。输入 help 查看可用的操作。
error-seat-count = 这个游戏可供 { $min } 至 { $max } 人玩，不能是 { $seats } 人。请更改人数。
error-table-full = 这张桌子已经坐满。可以旁观，或另开一桌。
error-nothing-to-stack = 这个游戏没有可以预设的牌或骰子。请去掉该选项。
error-bot-level = “{ $text }”不是有效的电脑等级。请在 1 到 10 之间选择。
error-cancelled = 引擎在得出结果前被停止。请重试。
error-unknown-language = 不支持语言“{ $text }”。请选择 en、ja 或 zh。
did-you-mean = { $is_near ->
    [yes] 是指 { $nearest } 吗？
   *[no] {""}
}

## House rules

error-unknown-preset = 没有名为“{ $name }”的预设。{ did-you-mean }可用的预设有 { $presets }。
error-unknown-rule = 没有名为“{ $key }”的规则。{ did-you-mean }“parlour rules GAME --rules PRESET”会列出全部规则。
error-rule-choice = { $key } 不能设为“{ $value }”。{ did-you-mean }可选的值有 { $choices }。
error-rule-number = { $key } 不能设为“{ $value }”。请给出 { $min } 到 { $max } 之间的整数。
error-rule-step = { $key } 不能设为 { $value }。请给出 { $step } 的倍数。
error-rule-too-long = { $key } 的值太长。请不要超过 { $max } 字节。
error-rule-unfit = 这套规则无法使用（{ $cause }）。请从预设重新设置。

## Turns

error-not-your-turn = 还没轮到你。请等待提示。
error-game-over = 对局已经结束。请开始新的一局。
category-rounds = { $rounds } 轮，{ $seats } 个座位
category-person = 对真人
category-bot = 对电脑{ $level }级
category-real-dice = 真实骰子
strength-othello = { $level ->
    [1] 几乎随手落子，对 2 级 10 局输 { $wins } 局。
    [2] 常下恶手，对 { $below } 级 10 局赢 { $wins } 局。
    [3] 只看一步，对 { $below } 级 10 局赢 { $wins } 局。
    [4] 能看两步，对 { $below } 级 10 局赢 { $wins } 局。
    [5] 很少下恶手，对 { $below } 级 10 局赢 { $wins } 局。
    [6] 能算清最后 12 手，对 { $below } 级 10 局赢 { $wins } 局。
    [7] 不会故意失误，对 { $below } 级 10 局赢 { $wins } 局。
    [8] 会稍作思考，对 { $below } 级 10 局赢 { $wins } 局。
    [9] 算得很深，对 { $below } 级 10 局赢 { $wins } 局。
   *[other] 全力以赴，对 { $below } 级 10 局赢 { $wins } 局。
}
strength-blackjack = { $mistakes ->
    [0] 从不出错，在赌场规则下只输掉赌注的 { $loss }%。
   *[other] 每 100 轮出错 { $mistakes } 次，在赌场规则下输掉赌注的 { $loss }%。
}
strength-yahtzee = { $level ->
    [10] 下法完美，官方规则下平均 { $mean } 分。
   *[other] 官方规则下平均 { $mean } 分（完美下法为 { $best } 分）。
}
