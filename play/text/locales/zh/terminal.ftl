## Both terminal modes

term-house-rules = 自定规则
term-round = 第 { $round } 轮
term-round-of = 第 { $round }/{ $rounds } 轮
term-waiting-for = 正在等待 { $names }…
term-ask-by-name = { $name }：{ $question }
term-empty-line = 输入是空的。请输入操作，或输入 help。
term-saved = 对局已保存。继续请运行：parlour play { $game } --resume
unfinished-none = 没有未完成的对局。
unfinished-outline = { $players }（已走 { $moves } 步）
unfinished-unreadable = 已损坏，或来自更新的 Parlour
unfinished-elsewhere = 正在另一个窗口中进行
unfinished-how = 继续：parlour play GAME --resume=ID　丢弃：parlour unfinished --discard ID
unfinished-confirm = 要丢弃这局吗？丢弃后无法恢复。
unfinished-discarded = 已丢弃对局 { $id }。

## Online

term-filling = 正在等待其他玩家入座…
term-arrived = { $name } 入座了。
term-away = { $name } 离开了。
term-back = { $name } 回来了。
term-reconnecting = 连接已断开，正在重连…
term-unsent = 这一步尚未发出，连接恢复后会立即发送…
term-reconnected = 已重新连接。
term-verified = ✓ 已验证，发牌与掷骰是公正的。
term-seat-kept = { $at_risk ->
    [yes] 座位会保留，但离开太久会判负。返回请用：parlour join { $link }
   *[no] 座位会保留。返回请用：parlour join { $link }
}

## Othello

term-ask-othello = 轮到你了（{ $side }）。

## Blackjack

term-dealer = 庄家
term-soft = 软{ $total }点
term-hard = 硬{ $total }点
term-bet = 下注{ $bet }
term-chips = 筹码 { $chips }（{ $won }）
term-chips-even = 筹码 { $chips }
term-winnings = 累计 { $won }

## Yahtzee

term-upper-bonus = 上区奖励
term-yahtzee-bonus = 快艇奖励
term-total = 总分
term-keep-none = 全部重掷
term-ask-yahtzee = { $rolls ->
    [0] 填入哪一格？
   *[other] 重掷（还剩 { $rolls } 次），或填入一格。
  }

## Results

term-result-you-win = 你赢了！
term-result-wins = { $name } 获胜。
term-result-tie = 平局：{ $names }。
term-result-over = 对局结束。
term-result-alone = 最终得分：{ $score }。
term-result-up = 你一共赢了 { $chips } 个筹码。
term-result-down = 你一共输了 { $chips } 个筹码。
term-result-even = 你不输不赢。
term-result-ahead = 最终盈利的有：{ $names }。
term-result-house = 没有人赢过庄家。

## The tutor and the review

term-tutor-on = 教练已开启，会在你走出明显的坏棋前提醒。
term-tutor-off = 教练已关闭。
term-tutor-confirm = 再想一想；再选一次同样的操作即可确认。
term-chose-best = { $action }：最佳选择。
term-chose = 实际：{ $action }。最佳：{ $best }。损失：{ $exact ->
    [yes] { $loss }
   *[no] 约 { $loss }
  } { $currency ->
    [discs] 子
    [chips] 筹码
   *[points] 分
  }。

## Line mode

line-welcome = 输入 help 查看规则，hint 获取提示，quit 退出。
line-queue = 正在寻找对手… 输入 quit 取消。
line-link = 本桌链接：{ $link }
line-filling-host = 请分享链接。坐满后，或你输入 start 后，对局开始。
line-overdue = { $name } 仍未回来。可以继续等待，输入 bot 让电脑代打到其回来，或输入 end 结束其对局。
line-commands = 此外：hint 显示每个选项的价值，tutor 在走坏棋前提醒，undo 悔一步（使用后本局不计入排行榜）。resign 认输，quit 保存并退出。
line-commands-online = 此外：若本桌允许，hint 显示每个选项的价值，tutor 在走坏棋前提醒。resign 认输，quit 离开。
line-bet-options = { $min } 至 { $max }，须为 { $step } 的倍数；或 quit
line-roll-options = 输入要重掷的位置（0 2 4）、n 停止掷骰，或格子（score { $example }）
line-score-options = 请输入格子，例如 { $example }
line-offer-review = 是运气还是技术？输入 v 复盘，或按 Enter 结束。

## Refusals

error-nothing-to-resume = 没有未完成的对局。开始新的一局请运行：parlour play { $game }
error-save-damaged = 保存的对局 { $path } 已损坏，或来自更新的 Parlour（{ $cause }）。请更新 Parlour，或删除该文件。
error-unfinished-unknown = “{ $id }”无法确定唯一一局未完成的对局。查看 ID 请运行：parlour unfinished
error-unfinished-in-play = 该对局正在另一个窗口中进行。请先在那里退出。
error-record-would-overwrite = { $path } 的内容不是当前 Parlour 可读取的单局记录，因此未作改动。请给 --record 另取文件名，或先移走该文件。
error-undo-online = 在线对局不能悔棋。请继续。
error-tutor-off = 本桌不允许提示和教练。请另开一张允许的桌子。
error-no-network = 无法启动网络功能（{ $cause }）。请关闭一些程序后重试。
