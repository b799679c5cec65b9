## Names

game-othello = オセロ
game-blackjack = ブラックジャック
game-yahtzee = ヤッツィー
seat-name = プレイヤー{ $number }
bot-name = CPU Lv.{ $level }
namesake = { $name } #{ $number }
unit-discs = 石
unit-bets = ベット
unit-points = 点

## Refusals that all games share

error-unknown-action = 「{ $text }」という手はありません。help と入力すると、できる操作を表示します。
error-seat-count = このゲームは{ $min }〜{ $max }人用で、{ $seats }人では遊べません。人数を変えてください。
error-table-full = このテーブルは満席です。観戦するか、別のテーブルを作ってください。
error-nothing-to-stack = このゲームには並べておくカードやサイコロがありません。そのオプションを外してください。
error-bot-level = 「{ $text }」はCPUのレベルではありません。1〜10から選んでください。
error-cancelled = 答えが出る前にエンジンが停止しました。もう一度お試しください。
error-unknown-language = 「{ $text }」には対応していません。en、ja、zh から選んでください。
did-you-mean = { $is_near ->
    [yes] { $nearest } のことですか？
   *[no] {""}
}

## House rules

error-unknown-preset = 「{ $name }」というプリセットはありません。{ did-you-mean }プリセットは { $presets } です。
error-unknown-rule = 「{ $key }」というルールはありません。{ did-you-mean }ルールの一覧は「parlour rules GAME --rules PRESET」で表示できます。
error-rule-choice = { $key } に「{ $value }」は指定できません。{ did-you-mean }指定できるのは { $choices } です。
error-rule-number = { $key } に「{ $value }」は指定できません。{ $min }〜{ $max }の整数を指定してください。
error-rule-step = { $key } に { $value } は指定できません。{ $step }の倍数を指定してください。
error-rule-too-long = { $key } の値が長すぎます。{ $max }バイト以内にしてください。
error-rule-unfit = このルールでは遊べません（{ $cause }）。プリセットから設定し直してください。

## Turns

error-not-your-turn = あなたの番ではありません。番が来るまでお待ちください。
error-game-over = ゲームは終了しています。新しいゲームを始めてください。
category-rounds = { $rounds } ラウンド・{ $seats } 席
category-person = 対人戦
category-bot = 対 CPU Lv.{ $level }
category-real-dice = 本物のサイコロ
strength-othello = { $level ->
    [1] ほぼでたらめに打ち、レベル2に10局中{ $wins }局負けます。
    [2] 悪手は多めで、レベル{ $below }に10局中{ $wins }局勝ちます。
    [3] 1手先を読み、レベル{ $below }に10局中{ $wins }局勝ちます。
    [4] 2手先を読み、レベル{ $below }に10局中{ $wins }局勝ちます。
    [5] 大きな悪手は少なく、レベル{ $below }に10局中{ $wins }局勝ちます。
    [6] 最後の12手を読み切り、レベル{ $below }に10局中{ $wins }局勝ちます。
    [7] わざと間違えることはなく、レベル{ $below }に10局中{ $wins }局勝ちます。
    [8] 少し考えてから打ち、レベル{ $below }に10局中{ $wins }局勝ちます。
    [9] 深く読み、レベル{ $below }に10局中{ $wins }局勝ちます。
   *[other] 全力で打ち、レベル{ $below }に10局中{ $wins }局勝ちます。
}
strength-blackjack = { $mistakes ->
    [0] ミスはなく、カジノルールでの損失は賭け金の{ $loss }%だけです。
   *[other] 100ラウンドに{ $mistakes }回ミスをし、カジノルールでは賭け金の{ $loss }%を失います。
}
strength-yahtzee = { $level ->
    [10] 最善を尽くし、公式ルールで平均{ $mean }点です。
   *[other] 公式ルールで平均{ $mean }点です（最善なら{ $best }点）。
}
