## The coach's pages in the browser

study-sections = 教练
study-tab-drills = 练习
study-tab-progress = 进步
study-tab-analysis = 分析
study-tab-import = 导入
study-done = 完成
study-rules = 规则：{ $name }
study-show-all = 显示全部
study-show-more = 显示更多

## Options and their values

study-option = 选择
study-value = 价值
study-cost = 损失
study-exact = 精确
study-estimated = 估计
study-values-discs = 双方最佳应对下的最终子数差
study-values-bets = 每下注 1 的平均收益
study-values-points = 之后平均还可得的分数
study-all-options = 显示全部 { $count } 个选择
study-fewer-options = 只显示前几项

## Review

study-review = 复盘
study-review-title = 复盘
study-review-of = { $game }复盘
study-queued =
    { $ahead ->
        [0] 复盘即将开始。
       *[other] 前面还有 { $ahead } 局在等待复盘。
    }
study-working = 教练正在分析这一局…
study-valued = 已评估 { $count }/{ $total } 个决策
study-whose = 复盘哪位玩家
study-term-expected = 最佳打法
study-term-luck = 运气
study-term-gifts = 对手所送
study-term-outside = 对手所送及估值偏差
study-term-drift = 估值偏差
study-term-mistakes = 失误
study-term-actual = 结果
study-amount = { $amount } { $unit }
study-graph = 每个决策时的局势
study-key-discs = 预计子数差
study-key-chips = 预计输赢
study-key-points = 预计得分
study-key-flawless = 只算运气
study-key-mistake = 失误
study-first = 回到开头
study-previous = 上一步
study-next = 下一步
study-last = 跳到末尾
study-mistakes =
    { $count ->
        [0] 没有明显失误
       *[other] { $count } 处失误，从大到小
    }
study-turning-point = 胜负的转折点
study-no-decisions = 这位玩家没有可供评估的决策。
study-try-again = 再试一次
study-try-again-at = 再试一次：{ $place }
study-find-better = 请找出最佳选择。
study-show-answer = 查看答案
study-back-to-review = 返回复盘
study-practise = 去练习
study-practise-these = 练习这些失误
study-export = 保存为文件
study-format-record = Parlour 记录（JSON）
study-format-transcript = 棋谱（f5d6c3…）
study-format-ggf = GGF（供黑白棋软件使用）
study-format-pgn = PGN（PlayOK 等使用）
study-format-csv = CSV（供电子表格使用）
study-who-title = 你是哪位玩家？
study-who-about = 这位玩家的失误会计入你的练习和进步记录。对局会保存在历史中。
study-who-nobody = 都不是，只想看看

## Drills

study-drills-title = 练习
study-drills-lead = 你自己的失误会反复出现，直到掌握为止。
study-no-own-drills = 复盘一局之后，其中的失误会出现在这里。
study-count-due = 待练习
study-count-waiting = 稍后
study-count-mastered = 已掌握
study-practise-due = 练习我的失误
study-practice-title = 练习
study-next-drill = 下一题
study-next-due = 下一题（还剩 { $count } 题）
study-tally = { $asked } 题中答对 { $right } 题
study-all-drills = 全部练习
study-count-start = 发牌
study-count-next = 下一张
study-count-ask = 现在的计数是多少？
study-pace = 发牌方式
study-pace-tap = 点按发牌
study-pace-slow = 慢速
study-pace-fast = 快速

## Progress

study-progress-title = 进步
study-progress-lead = 成绩随运气起伏，失误的代价才反映真实水平。
study-no-progress = 完成一局后，这里就会出现你的曲线。
study-play = 开始一局
study-catching-up = 正在复盘你最近的对局
study-trend = 每局的失误代价（共 { $count } 局）。具体数字见下表。
study-key-game = 单局
study-key-trend = 最近五局
study-each-game = 各局明细

## Games from elsewhere

study-import-title = 导入对局
study-import-lead = 把在别处下的对局带来，让教练为你复盘。
study-paste = 粘贴棋谱
study-pasted = 粘贴的文本
study-read = 读取
study-reading = 正在读取
study-open = 打开文件
study-open-about = 支持黑白棋棋谱、GGF、PGN、SGF、WTHOR、CSV、记录纸、Othello Quest 的 JSON，以及任一游戏的 Parlour 记录，最大 { $max } MiB。也可以把文件拖到这里。
study-choose-files = 选择文件
study-names-wanted = WTHOR 把棋手和赛事的名字存放在 .JOU 和 .TRN 文件中。添加 { $missing } 即可显示。
study-names-add = 添加名字文件
study-names-kept = 名字已就绪。请接着选择对局的 .wtb 文件。
study-found =
    { $count ->
        [0] 没有可读取的对局
       *[other] 共 { $count } 局
    }
study-refused = 第 { $number } 局未能读取。{ $cause }
study-refused-line = 第 { $line } 行：{ $cause }
study-refused-file = { $file }：{ $cause }
study-stated-winner = { $reason ->
    [timeout] { $name }胜（对方超时）
    [resigned] { $name }胜（对方认输）
    [abandoned] { $name }胜（对方弃权）
    [agreed] { $name }胜（协商）
   *[finished] { $name }胜
}
study-stated-draw = 和棋
study-stated-void = 已中止
study-search = 按棋手、赛事或地点搜索
study-no-match = 没有符合的对局。请减少关键词再试。
error-study-files-too-large = 超过了 { $max } MiB。请选择更少或更小的文件，或在终端中使用 parlour review。
error-study-file-unreadable = 浏览器无法读取。请选择文件而不是文件夹，然后重试。

## Analysis

study-analysis-othello = 分析棋盘
study-analysis-blackjack = 分析一手牌
study-analysis-yahtzee = 记分表
study-link = 链接
study-link-title = 此局面的链接
study-start-afresh = 重新开始
study-show-values = 显示评估值
study-to-move = 轮到{ $side }
study-game-over = 对局结束
study-moves = 着法
study-variation = 变化
study-no-moves = 可以替双方落子。退回后改下别处，就会形成变化。
study-delete-move = 删除这一步及其后的着法
study-set-up = 摆棋
study-set-up-about = 选好棋子后点按格子，再点一次即可拿走。
study-brush = 点按时放下的棋子
study-brush-empty = 清除
study-mover = 轮到哪方
study-usual-start = 标准开局
study-paste-position = 也可以粘贴着法，或 64 个格子加上行棋方
study-pile-up = 庄家
study-pile-hand = 你的手牌
study-pile-removed = 其他已出现的牌
study-add-card = 加一张牌：{ $pile }
study-remove-card = { $pile }：拿走 { $rank }
study-clear = 清空所有牌
study-hand-about = 先点庄家的牌，再点你的牌；也可以直接点策略表中的任一格。
study-best-is = 最佳：{ $action }
study-question = 要分析的决策
study-offer-play = 如何打
study-offer-insurance = 保险
study-offer-surrender = 提前投降
study-offer-destiny = 命运抽牌
study-after-split = 这手牌来自分牌
study-chart = 策略表
study-chart-house-edge = 按完整牌靴计算，横向为庄家的明牌。采用最佳打法时，庄家优势为赌注的 { $percent }%。
study-chart-player-edge = 按完整牌靴计算，横向为庄家的明牌。采用最佳打法时，玩家优势为赌注的 { $percent }%。
study-pad-about = 用真骰子来玩。记分表会自动算分，需要时给出建议，结束后还能复盘。
study-pad-resume = 从第 { $round } 轮继续：{ $names }
study-pad-add = 添加玩家
study-pad-remove = 移除 { $name }
study-pad-start = 开始记分
study-pad-new = 新记分表
study-pad-reroll = 重掷
study-pad-turn = 第 { $round } 轮：{ $name }
study-pad-mend-next = 之后的这一回合与记分卡不再相符，请一并更正。
study-pad-mending = 正在更正之前的回合
study-pad-mend-about = 点按有误的一项，从那里重新输入该回合。之后的回合保持不变。
study-pad-mend = 更正记录
study-pad-keep = 保存并复盘
study-pad-discard-warning = 这会从此设备删除该记分表。如果从未复盘过，将无法恢复。
study-pad-discard = 丢弃 { $names } 的记分表
study-pad-over = 最高分：{ $names }
study-pad-last-only = 只输入每回合最后的骰子
study-pad-last-only-about = 更快捷，但教练无法评判保留了哪些骰子。
study-undo = 撤销
study-advise = 给我建议
study-die-entered = { $face } 点的骰子，按下可更正
study-dice-ask =
    { $count ->
        [0] 五颗都已输入。
       *[other] 请点按掷出的点数（还有 { $count } 颗）。
    }
study-tab-library = 棋谱库
study-library-title = 黑白棋棋谱库
study-library-lead = 你的文件、俱乐部的文件和本站的对局。看看谁下过什么。
