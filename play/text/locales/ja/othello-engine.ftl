othello-pass = パス
othello-over = 終局
othello-thinking = 思考中
othello-sight-depth = { $depth }手読み
othello-sight-likely = 終局まで、確度{ $percent }%
othello-sight-exact = 完全読み
othello-sight-book = 定石データより
othello-search-progress = 現在の最善手：{ $best } { $value }（{ $sight }）
othello-search-effort = 探索時間{ $seconds }秒（{ $sight }）。
othello-advice-turn =
    { $passed ->
        [yes] パスがあり、
       *[no] {""}
    }{ $side ->
        [black] 黒
       *[white] 白
    }の手番です。
othello-solve-detail = 空き{ $empties }マス、{ $sight }、{ $nodes }ノード、{ $seconds }秒
othello-solve-total = { $count }局面、合計{ $seconds }秒。
othello-solve-at = { $path } の{ $line }行目：{ $cause }
othello-solve-differs = ファイルには { $stated } とありますが、最善を尽くした場合の石差と違います。盤面と手番を確認してください。
othello-simulate-tally = 黒（レベル{ $black }）対 白（レベル{ $white }）：{ $wins }勝{ $losses }敗{ $draws }分。黒から見た最終石差：

error-othello-seconds = 「{ $text }」は時間として読めません。2 や 0.5 のように、0より大きく{ $max }以下の秒数を指定してください。
error-othello-too-early-to-solve = 空きが{ $empties }マスあると完全読みは終わりません（上限は{ $max }マス）。--time 秒数 を付けると推定値を求められます。
error-othello-nothing-to-advise = どちらも打てないため終局しています（黒から見て { $margin }）。もっと前の局面を指定してください。
error-othello-no-positions = { $path } に局面がありません。1行に1局面ずつ、64マス（X、O、-）と手番を書いてください。
error-othello-nboard-number = 「{ $text }」は整数ではありません。「set depth 12」や「hint 3」のように整数を送ってください。
