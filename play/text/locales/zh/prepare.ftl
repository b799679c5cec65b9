## Deeper analysis, opening lines and sparring

prepare-opening = 定式：{ $name }。
prepare-left-book = { $place }（{ $action }）离开了开局库。
prepare-better-line = 更好的变化：{ $line }。
prepare-better = 更好的变化
prepare-line = 变化
prepare-line-from = 从 { $square } 开始的变化
prepare-line-back = 沿变化后退一手
prepare-line-forward = 沿变化前进一手
prepare-analyse = 在分析棋盘上打开
prepare-depth-moves = 深度 { $moves }
prepare-depth-book = 开局库
prepare-depth-likely = 算到终局，把握 { $percent }%
prepare-depth-exact = 精确
prepare-searching = 正在深入搜索
prepare-deeper = 继续加深
prepare-stop = 停止
prepare-deepen = 加深复盘
prepare-deepening = 正在加深：{ $count } / { $total } 手
prepare-deep = 深度复盘
prepare-play-on = 从此处对弈
prepare-spar = 陪练
prepare-play-title = 从这里与电脑对弈
prepare-spar-title = 针对棋手的开局陪练
prepare-your-colour = 你执
prepare-opens-like = 电脑模仿的棋手
prepare-opens-like-about = 选择棋谱库中的一位棋手，也可以留空。只要其棋谱中有当前局面，电脑就按同样的频率下同样的着法。
prepare-table-opens-like = 模仿 { $name } 的开局
prepare-play-level = 挑战 { $level } 级
prepare-keep = 保存开局
prepare-keep-title = 保存这条开局
prepare-keep-about = 其中你的每一手都会作为练习反复出现，直到你记住。
prepare-name = 名称（可选）
prepare-kept = 开局已保存，会出现在你的练习中。
prepare-lines = 你的开局
prepare-lines-about = 保存你打算下的开局，并练习其中的着法。
prepare-lines-empty = 在分析棋盘上摆出开局，然后按“保存开局”。
prepare-lines-as = 执{ $side }
prepare-lines-add = 添加开局
prepare-lines-practise = 练习（{ $count } 题待做）
prepare-lines-rest = 目前没有待做的练习。每一手会在 1、3、7、21 天后再次出现。
prepare-line-remove-about = 其他开局中没有的练习也会一并删除。
prepare-question = 第 { $move } 手。你的开局在这里下哪里？
prepare-question-named = { $opening }，第 { $move } 手。你的开局在这里下哪里？
prepare-answer-right = 对，正是你准备的着法。
prepare-answer-wrong = 这不是你准备的着法。
prepare-answer-moves = 你的开局在这里下 { $moves }。
error-line-too-short = 这条开局里没有可供练习的己方着法。请继续下到第一手之后己方的着法。
error-line-known = 你已有一条以这些着法开头的开局。若只想保留到这里，请先删除那一条。
error-too-many-lines = 你已有 { $max } 条开局，达到上限。请先删除一条。
error-no-such-line = 那条开局已被删除。
error-cannot-spar = 只有你与一个电脑对弈的黑白棋才能模仿棋手的开局。
error-review-deep-only-othello = 只有黑白棋的复盘可以加深。其他游戏的估值与时间无关。
strength-next = { $case ->
    [up] 你胜过了电脑。下次试试 { $level } 级。
    [top] 你赢了最强的电脑。
    [down] 这一局很艰难。{ $level } 级应该更势均力敌。
    [luck] 一局的胜负多半靠运气。再试一次 { $level } 级吧。
   *[same] 再试一次 { $level } 级吧。
}
prepare-panel = 显示内容
