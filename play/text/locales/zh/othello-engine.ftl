othello-pass = 跳过
othello-over = 终局
othello-thinking = 思考中
othello-sight-depth = 向前算{ $depth }步
othello-sight-likely = 算至终局，把握{ $percent }%
othello-sight-exact = 精确
othello-sight-book = 来自开局库
othello-search-progress = 目前最佳：{ $best } { $value }（{ $sight }）
othello-search-effort = 搜索用时{ $seconds }秒（{ $sight }）。
othello-advice-turn =
    { $passed ->
        [yes] 对方无棋可下，
       *[no] {""}
    }轮到{ $side ->
        [black] 黑方
       *[white] 白方
    }。
othello-solve-detail = { $empties }个空格，{ $sight }，{ $nodes }个节点，{ $seconds }秒
othello-solve-total = 共{ $count }个局面，用时{ $seconds }秒。
othello-solve-at = { $path } 第{ $line }行：{ $cause }
othello-solve-differs = 文件中写的是 { $stated }，与双方最佳下法的结果不符。请检查局面和行棋方。
othello-simulate-tally = 黑方（{ $black }级）对白方（{ $white }级）：{ $wins }胜{ $draws }和{ $losses }负。黑方的最终子差：

error-othello-seconds = “{ $text }”不是有效的时间。请给出大于0且不超过{ $max }的秒数，例如 2 或 0.5。
error-othello-too-early-to-solve = 还有{ $empties }个空格，精确搜索无法完成（上限为{ $max }个）。加上 --time 秒数 可以得到估值。
error-othello-nothing-to-advise = 双方都无棋可下，对局已经结束（黑方 { $margin }）。请给出更早的局面。
error-othello-no-positions = { $path } 中没有局面。请每行写一个：64个格子（X、O 或 -），然后是行棋方。
error-othello-nboard-number = “{ $text }”不是整数。请发送整数，例如“set depth 12”或“hint 3”。
