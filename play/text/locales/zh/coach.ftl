## Names

# Stored reviews name a bot by this id.
coach-verbatim = { $text }
coach-currency-discs = 子
coach-currency-chips = 筹码
coach-currency-points = 分
coach-grade-best = 最佳
coach-grade-fine = 尚可
coach-grade-mistake = 失误
coach-grade-blunder = 严重失误
coach-keep = 保留 { $faces }
coach-keep-none = 五颗全部重掷
coach-score = 记入{ $box }
coach-insure = 买保险
coach-no-insurance = 不买保险
coach-play-on = 继续玩
coach-destiny = 接受命运抽牌
coach-no-destiny = 放弃命运抽牌
coach-cost-discs = { $amount } 子
coach-cost-points = { $amount } 分
coach-cost-bets = { $amount }% 的注额

## Places

coach-place-othello = 第 { $move } 步
coach-place-yahtzee = 第 { $round } 回合第 { $roll } 掷：{ $dice }
coach-place-blackjack = 第 { $round } 轮：{ $hand } 对 { $up }
coach-hand-hard = { $total }
coach-hand-soft = 软 { $total }
coach-hand-pair = { $card }-{ $card }

## The ledger

coach-ledger-yahtzee =
    { $you ->
        [yes] 你
       *[no] { $name }
    }{ $whole ->
        [yes] 得了 { $actual } 分。最佳玩法平均得 { $expected } 分
       *[no] 在中止时得了 { $actual } 分。最佳玩法到那时平均得 { $expected } 分
    }：{ $luck_sign ->
        [up] 骰运带来 { $luck } 分
        [down] 骰运损失 { $luck } 分
       *[level] 骰运不好不坏
    }，选择损失 { $mistakes } 分。
coach-ledger-blackjack =
    { $you ->
        [yes] 你
       *[no] { $name }
    }{ $actual_sign ->
        [up] 赢了 { $actual } 筹码
        [down] 输了 { $actual } 筹码
       *[level] 不输不赢
    }。同样下注，最佳玩法平均{ $expected_sign ->
        [up] 赢 { $expected }
        [down] 输 { $expected }
       *[level] 不输不赢
    }：{ $luck_sign ->
        [up] 牌运带来 { $luck }
        [down] 牌运损失 { $luck }
       *[level] 牌运不好不坏
    }，选择损失 { $mistakes }。
coach-ledger-othello =
    { $you ->
        [yes] 你
       *[no] { $name }
    }{ $whole ->
        [yes] { $actual_sign ->
            [up] 赢了 { $actual } 子
            [down] 输了 { $actual } 子
           *[level] 与对手下成平局
        }
       *[no] 在中止时{ $actual_sign ->
            [up] 领先 { $actual } 子
            [down] 落后 { $actual } 子
           *[level] 与对手均势
        }
    }。双方都下最佳着法时应{ $expected_sign ->
        [up] 赢 { $expected } 子
        [down] 输 { $expected } 子
       *[level] 为平局
    }：己方的着法损失 { $mistakes } 子，对手的着法损失 { $gifts } 子。
coach-drift =
    此外，随着算得更深，引擎的估值{ $drift_sign ->
        [up] 上升
       *[down] 下降
    }了 { $drift } 子。
coach-stated-result =
    按文件记载的结果，{ $you ->
        [yes] 你
       *[no] { $name }
    }{ $reason ->
        [timeout] 因超时
        [resigned] 因认输
        [abandoned] 因弃权
        [agreed] 经协商
       *[finished] {""}
    }以 { $score } { $outcome ->
        [won] 获胜
        [lost] 落败
       *[drew] 战平
    }。
coach-ending =
    { $loss ->
        [0] 残局下得完美。
       *[other] 残局中损失了 { $loss } 子。
    }
coach-turning-point = 转折点在{ $place }：下了 { $action }，而不是 { $best }。
coach-in-short =
    { $case ->
        [clean-lucky] 玩得好，运气也帮了忙。
        [clean-unlucky] 玩得好，只是运气不佳。
        [outweighed-lucky] 好运气弥补了失误，还有富余。
        [outweighed-unlucky] 坏运气造成的损失比失误更大。
        [costly-lucky] 运气不错，问题出在失误上。
       *[costly-unlucky] 失误造成的损失比坏运气更大。
    }
coach-unrecorded = 没有记下的选择都算作运气。

## Reasons

coach-reason-value =
    { $exact ->
        [yes] “{ $best }”要好 { $cost }。
       *[no] 按引擎的推算，“{ $best }”大约要好 { $cost }。
    }
coach-reason-corner = 这步棋让对手可以占 { $corner } 角。
coach-reason-beside-corner = { $square } 上的棋子可能成为对手夺取空角 { $corner } 的跳板。
coach-reason-mobility = 这步棋给对手留下 { $has } 个落点，而最佳着法只留 { $could } 个。
coach-reason-frontier = 这步棋让己方有 { $has } 枚棋子紧邻空格（最佳着法是 { $could } 枚），每一枚都可能被对手利用。
coach-reason-own-moves = 这步棋使己方的落点只剩 { $has } 个，而最佳着法能保留 { $could } 个。
coach-reason-solved = 此后双方完美应对，结果是{ $has }，而本来可以{ $could }。
coach-result-win = 赢 { $discs } 子
coach-result-loss = 输 { $discs } 子
coach-result-draw = 打成平局
coach-lesson-corner = 下 { $best } 可以占角，角上的棋子永远不会被翻。
coach-lesson-pass = 下 { $best } 可以迫使对手轮空。

coach-aim-upper = 至少三个 { $face } 点
coach-aim-lower = { $box }
coach-reason-chance = 这样保留，本回合掷成{ $aim }的概率是 { $has }%，而最佳保留是 { $could }%。
coach-reason-stopped = 现在停手，就放弃了本回合掷成{ $aim }的 { $could }% 的机会。
coach-reason-bonus = 拿到上区奖励（{ $bonus } 分）的概率从 { $could }% 降到 { $has }%。
coach-lesson-take-it = 这把骰子记入{ $best }已有 { $best_points } 分，再掷不如就此记分。
coach-lesson-save-the-box = 眼下{ $box }得 { $points } 分，{ $best }得 { $best_points } 分；但把{ $box }留着，在后面的回合里能多得 { $later } 分。
coach-lesson-more-points = { $best }可得 { $best_points } 分，{ $box }只有 { $points } 分，后面的回合补不回这个差距。

coach-reason-bust =
    { $bust ->
        [0] 再要一张牌不会爆牌，
       *[other] 再要一张牌有 { $bust }% 的概率爆牌，
    }庄家爆牌的概率是 { $dealer }%。
coach-reason-insurance = 未见的牌中有 { $chance }% 会让庄家成为黑杰克，而只有这个比例超过三分之一时，买保险才划算。
coach-reason-early-surrender = 未见的牌中有{ $chance }%会让庄家成为黑杰克，现在投降即使那样也能保住一半赌注。
coach-reason-destiny = 命运抽牌必定凑成 21 点。
coach-lesson-hit = 此时停牌很少能赢，值得冒险再要一张。
coach-lesson-free-hit = 没有爆牌的风险，再要一张牌利大于弊。
coach-lesson-charlie = 再拿一张而不爆牌就凭张数获胜，与点数无关。
coach-lesson-stand = 此时再要牌的风险大于改善手牌的机会。
coach-lesson-double = 这手牌即使只再拿一张也占优，所以加倍更划算。
coach-lesson-split = 这两张牌分成两手比合在一起更好。
coach-lesson-surrender = 这手牌打下去，平均损失超过一半注额。
coach-lesson-no-double = 加倍要押双份，而且只能再拿一张牌，这手牌还没有那么强。
coach-lesson-no-split = 分牌要多押一份，换来的两手牌却不如现在这一手。
coach-lesson-no-surrender = 这手牌打下去，损失比投降交出的一半注额要小。
coach-note-hand = 这手牌是 { $hand }。

## The strategy chart

coach-chart-hard = 硬牌
coach-chart-soft = 软牌
coach-chart-pairs = 对子
coach-chart-else = { $first }，不允许则{ $rest }

## The tutor

coach-warning =
    “{ $action }”会损失{ $exact ->
        [yes] {" "}{ $cost }
       *[no] 约 { $cost }
    }。

## Drills

coach-own-question = 你以前在这里出过错（{ $place }）。最佳选择是什么？
coach-answer-best = 答对了，这就是最佳选择。
coach-answer-close = 很接近了。“{ $best }”只好 { $cost }。
coach-answer-wrong =
    不是最佳。“{ $best }”{ $exact ->
        [yes] 要好 { $cost }
       *[no] 大约要好 { $cost }
    }。
coach-count-right = 答对了，计数是 { $count }。
coach-count-wrong = 不对，计数是 { $count }。
coach-count-working = 小牌（2 到 6）有 { $low } 张，大牌（10 到 A）有 { $high } 张。
coach-mastered = 这一题你已经掌握了。
coach-back-in-minutes = { $minutes } 分钟后会再次出现。
coach-back-in-days =
    { $days ->
        [1] 明天
       *[other] { $days } 天后
    }会再次出现。

coach-topic-othello-endings = 残局
coach-topic-othello-endings-about = 找出唯一能赢的一步。
coach-topic-othello-endings-question = 只有一步能赢。是哪一步？
coach-topic-blackjack-hard = 硬牌
coach-topic-blackjack-hard-about = 没有算作 11 点的 A 的手牌。
coach-topic-blackjack-hard-question = 这手硬牌怎么打最好？
coach-topic-blackjack-soft = 软牌
coach-topic-blackjack-soft-about = 有一张 A 算作 11 点的手牌。
coach-topic-blackjack-soft-question = 这手软牌怎么打最好？
coach-topic-blackjack-pairs = 对子
coach-topic-blackjack-pairs-about = 什么时候该分牌，什么时候不该。
coach-topic-blackjack-pairs-question = 这个对子怎么打最好？
coach-topic-blackjack-count = 算牌
coach-topic-blackjack-count-about = 用高低法给一串牌计数。
coach-topic-blackjack-count-question = 2 到 6 每张加 1，10、花牌和 A 每张减 1。计数是多少？
coach-topic-yahtzee-keeps = 留骰
coach-topic-yahtzee-keeps-about = 看着记分卡，决定保留哪些骰子。
coach-topic-yahtzee-keeps-question = 你要保留哪些骰子？

## Progress

coach-progress-othello = 每局中你的着法损失的子数，越少越好。
coach-progress-blackjack = 按每轮 10 筹码、共 100 轮折算的失误损失。越少越好，而且几乎不受运气影响。
coach-progress-yahtzee = 每局中失误损失的分数。越少越好，而且几乎不受运气影响。
coach-progress-now =
    { $count ->
        [1] 上一局是 { $now }。
       *[other] 最近 { $count } 局平均是 { $now }。
    }
coach-progress-then = 最初 { $count } 局平均是 { $then }。

## Refusals

error-coach-wrong-game = 这个局面属于另一种游戏。请选择它自己的规则。
error-coach-not-an-option = “{ $text }”不是这里的选项。请从给出的选项中选择。
error-coach-name-a-box = 如果不再掷，请说出要记入哪一格。
error-coach-not-a-count = “{ $text }”不是计数。请给出整数，例如 +2 或 -1。
error-coach-no-such-decision = 这局共有 { $count } 次选择，没有第 { $number } 次。请从复盘中挑选。
error-coach-unknown-topic = 没有“{ $text }”这种练习。{ did-you-mean }练习有 { $topics }。
error-coach-topic-unsuited = 这套规则下没有适合练习 { $topic } 的手牌。请换一种练习或换一套规则。
error-coach-not-a-game = 单独一手牌不是一局游戏，无法复盘。请改为查看它的建议。
error-coach-pad-too-long = 一张记分表最多容纳 { $max } 条简短记录。请新开一张。
error-coach-pad-dice-first = 还没有输入骰子。请先输入。
error-coach-pad-kept-dice = 之前保留了 { $kept }，但 { $dice } 里没有这些点数。请输入全部五颗骰子，包括保留的。
error-coach-no-such-seat = 这局的座位是 0 到 { $last }，没有座位 { $seat }。请从中选择。
error-coach-no-such-drill = 这道题已不在你的练习中。请换下一题。
error-coach-drill-unreadable = 这道题是较新版本的 Parlour 保存的。请升级，或选择入门练习。
error-no-such-review = 这个地址没有复盘。对局结束后才能复盘；来自文件的对局可以重新打开。
error-reviews-waiting = 你已有 { $max } 个复盘在排队。请等其中一个完成后再试。
error-review-too-long = 这局太长，无法在此服务器上复盘。请改用“parlour review”。
error-review-one-game = 请只提供一局来复盘。
error-import-too-many = 文件里的对局超过了 { $max } 局。请分批打开。
error-import-unreadable = 文件 { $name } 没有完整传到。请重新选择。
