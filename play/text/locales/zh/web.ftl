## Everywhere

web-close = 关闭
web-cancel = 取消
web-save = 保存
web-yes = 是
web-no = 否
web-home = 首页
web-loading = 正在加载
web-try-again = 重试
web-show-more = 显示更多
web-less = 减少{ $label }
web-more = 增加{ $label }
web-game = 游戏
web-nav = 主菜单
web-nav-drills = 教练
web-nav-history = 历史
web-nav-best = 排行榜
web-nav-settings = 设置
web-not-found = 找不到页面
web-not-found-about = 这个地址没有页面。请检查链接，或从首页开始。
web-unloaded = 页面未能加载
web-unloaded-about = 连接已断开，或服务器已更新。请重新加载页面。
web-reconnecting = 连接已断开，正在重新连接
error-web-unreachable = 无法连接服务器。请检查网络后重试。
web-passphrase = 口令
web-passphrase-title = 仅限成员
web-passphrase-about = 这台服务器需要口令。请向主人索取。
web-passphrase-wrong = 口令不对。请向主人确认后重试。
web-passphrase-enter = 进入

## Home

web-tagline = 黑白棋、二十一点和快艇骰子
web-welcome = 来，坐下玩一局。
web-welcome-about = 三款经典游戏，一位分清运气与实力的教练。
web-promise = 无需账号，没有广告。只用游戏筹码。
web-blurb-othello = 夹住棋子，翻转它们，抢占四角。
web-blurb-blackjack = 比庄家更接近 21 点。
web-blurb-yahtzee = 五颗骰子，掷三次，填满计分表。
web-play-computer = 和电脑玩
web-find-opponent =
    { $game ->
        [othello] 点击寻找对手
       *[other] 寻找对手
    }
web-private-table = 私人牌桌
web-pass-and-play = 同屏轮流
web-real-table =
    { $game ->
        [yahtzee] 计分板
        [blackjack] 策略表
       *[other] 分析
    }
web-bot-level = 电脑等级
web-level = { $level } 级
web-unfinished = 继续游戏
web-give-up-title = 放弃这局{ $game }
web-give-up-about = 你将失去座位。已经开始的对局记为认输。
web-unfinished-filling = 正在等待玩家
web-your-tables = 你的牌桌
web-back-to-table = 回到{ $game }

## The queue

web-queue-title = 正在寻找对手
web-queue-about = 下一位想玩{ $game }的人就是你的对手。
web-queue-empty = 现在没有其他人在等。你可以继续等，或者：
web-queue-leave = 停止寻找
web-queue-ended = 已停止寻找
web-invite-friend = 邀请朋友

## Setting up a table

web-setup-title = 开一桌{ $game }
web-who-plays = 和谁玩
web-with-friends = 朋友
web-with-friends-about = 你会得到一个链接和二维码，用来邀请朋友。
web-with-device = 同一设备
web-with-device-about = 大家在这块屏幕上轮流玩。
web-with-computer = 电脑
web-with-computer-about = 其余座位都由电脑来坐。
web-seats = 人数
web-your-name = 你的名字
web-own-seat = 哪一位是你？
web-own-seat-none = 都不是
web-own-seat-about = 只有该座位计入你的成绩和进步记录，其名字也会成为你的名字。
web-name-placeholder = 名字
web-order = 你的顺序
web-order-first =
    { $game ->
        [othello] 执黑先行
       *[other] 第一个
    }
web-order-last =
    { $game ->
        [othello] 执白后行
       *[other] 最后一个
    }
web-order-random = 随机
web-rules = 规则
web-house-rules = 自定规则
web-changed = 已修改
web-changed-count = 已改 { $count } 项
web-reset-rules = 恢复为“{ $preset }”
web-error-blackjack-bet-limits = 最低赌注（{ $min }）高于最高赌注（{ $max }）。请调整其中一项。
web-error-blackjack-small-bankroll = 初始筹码（{ $bankroll }）不够支付最低赌注（{ $min }）。请调整其中一项。
web-error-blackjack-never-split = 这套规则不能分牌。请改用其他规则，或选择未分牌的手牌。
web-error-blackjack-never-insured = 这套规则不提供保险。请改用其他规则。
web-error-blackjack-never-shines = 这套规则没有命运抽牌。请改用其他规则。
web-worth-house-edge = 庄家优势
web-worth-player-edge = 玩家优势
web-worth-score = 期望得分
web-worth-about = 按最佳玩法计算
web-worth-before = { $preset }：{ $value }
web-at-the-table = 牌桌设置
web-rounds = 局数
web-rounds-about = 最多 { $max }。
web-clock = 计时
web-clock-none = 不计时
web-clock-name = { $minutes } 分钟，每步加 { $increment } 秒
web-allow-hints = 允许提示
web-allow-hints-about = 用过提示的对局不计入排行榜。
web-open-table = 开桌
web-start-game = 开始游戏

## Filling a table

web-room-title = { $game }已开桌
web-room-about = 座位坐满且所有人都在时开始。你可以切换到别的应用去发送链接。
web-room-invite = 邀请朋友
web-room-free = 还有 { $free } 个空位
web-room-full = 座位已满
web-seat-free = 空位
web-seat-you = 你
web-you = 你
web-seat-left = 已离开
web-add-bot = 添加电脑
web-start-now = 不等了，现在开始
web-remove = 请 { $name } 离座
web-remove-about = 对方会失去座位，其他人继续游戏。
web-remove-action = 请其离座
web-invited = { $name } 邀请你玩{ $game }
web-take-seat = 入座
web-just-watch = 只是观战
web-table-link = 牌桌链接
web-qr-code = 链接的二维码
web-copy = 复制
web-copied = 已复制
web-copy-failed = 浏览器未能复制链接。链接已选中，请手动复制。
web-link-only-here = 这个链接只能在本机打开。要邀请其他设备，请用网络地址打开 Parlour。
web-share = 分享
web-share-title = 分享这张牌桌
web-share-join = 有这个链接的人可以观战，也可以在两局之间入座。
web-share-watch = 有这个链接的人都可以观战。
web-open-screen = 打开投影视图

## At the table

web-no-table = 无法打开这张牌桌
web-your-turn = 轮到你了
web-named-turn = 轮到 { $name } 了
web-waiting-for = 等待 { $names }
web-shuffling = 正在准备
web-game-over = 游戏结束
web-move-unsent = 这一步尚未发出
web-move-waits = 连接已断开。恢复后会发出这一步
web-move-taken-back = 你离开期间对局已继续，因此你的上一步没有生效。
web-keep-waiting = 继续等待
web-waiting-on = 正在等待 { $name }（已离开 { $time }）
web-go-on-without = 选项
web-put-out-title = 要结束 { $name } 的对局吗？
web-missed-more = 另有 { $count } 条见对局记录。
web-seconds = { $seconds } 秒
web-players = 玩家
web-news = 游戏动态
web-moves = 记录
web-moves-none = 还没有记录。
web-pass = 跳过
web-rounds-count = { $rounds } 局
web-rated = 计等级分
web-turn-limit = 每步限 { $seconds } 秒
web-casual = 不计等级分
web-mark-hint = 用过提示
web-mark-undo = 悔过棋
web-mark-stacked = 预设牌序
web-mark-destiny = 命运抽牌
web-mark-stand-in = 电脑曾代打
web-spectators = { $count } 人观战
web-how-to-play = 玩法
web-rules-in-force = 本桌全部规则（{ $preset }）
web-controls-othello = 点按有标记的格子。用键盘时：按 Tab 进入棋盘，用方向键移动，再按 Enter。
web-controls-blackjack = 点按筹码下注，再用按钮做选择。用键盘时：按 Tab 和 Enter。
web-controls-yahtzee = 点按骰子将其保留，重掷其余的，再点按计分表上的一格。用键盘时：按 Tab 和 Enter。
web-mute = 静音
web-hint = 提示
web-hint-discs = 数字是最佳下法下你最终领先的子数。
web-hint-bets = 数字是相对于赌注的平均收益。
web-hint-exact = 这些是精确值。
web-hint-estimated = 这些是估计值。
web-tutor = 陪练
web-tutor-about = 在明显失误前提醒你
web-tutor-setting = 在允许提示的牌桌上，于明显失误前提醒你。算作使用提示。
web-tutor-title = 确定这样走吗？
web-tutor-think = 再想想
web-tutor-insist = 就这样走
web-resign = 认输
web-resign-title = 要认输吗？
web-resign-named = { $name }，要退出吗？
web-resign-about = 你将放弃这一局，并记为负。
web-leave = 离开牌桌
web-leave-title = 要离开牌桌吗？
web-leave-about = 你将在一局中途离开，之后不能再做选择。
web-leave-resting = 现在没有下注。你当前的筹码就是最终成绩。

## The result

web-ending-won = 你赢了
web-ending-lost = { $names } 获胜
web-ending-winners = { $names } 获胜
web-ending-drawn = 平局
web-ending-ahead = 你赢了 { $score } 筹码
web-ending-behind = 你输了 { $score } 筹码
web-ending-even = 不输不赢
web-ending-solo = 你得了 { $score } 分
web-ending-left = 你已退出这一局
web-ending-void = 对局取消
web-ending-over = 游戏结束
web-reason-resigned = 因认输结束
web-reason-timeout = 因超时结束
web-reason-abandoned = 有玩家未能返回
web-winner = 胜者
web-new-rating = 你的等级分现在是 { $rating }（{ $change }）。
web-back-home = 返回首页
web-rematch = 再来一局
web-rematch-offered = 已发出再战邀请
web-rematch-nobody = 其他人已经离开。邀请会保留，等他们回来。
web-rematch-wanted = { $names } 想再来一局。
web-rematch-watch = 下一局
web-review = 复盘
web-table-goes-on = 其他人还在继续。他们结束后就可以复盘。

## The check of the deal

web-deal-checking = 正在验证公平性
web-deal-verified = 已验证公平
web-deal-partial = 已部分验证公平
web-deal-failed = 公平性验证未通过
web-deal-unchecked = 尚未验证
web-deal-unchecked-about = 未能取得对局记录。请重新加载页面再试。
web-deal-about = 服务器在开局前封存了它的秘密值。本浏览器已核对封印，并据此重新算出了 { $draws } 张牌或骰子中的 { $proven } 个。
web-deal-shared =
    { $shared ->
        [0] 本浏览器没有加入自己的随机数，因此无法断定服务器没有挑选秘密值。
       *[other] { $deals } 次洗牌中有 { $shared } 次加入了本浏览器的随机数，服务器无法左右这些结果。
    }
web-deal-fault-secret = 秘密值与开局前公布的封印不符。请下载记录并告知主人。
web-deal-fault-draw = 有牌或骰子无法由秘密值推出。请下载记录，parlour verify 会指出第一处。
web-deal-fault-record = 记录与牌桌上显示的不一致。请下载记录并告知主人。
web-deal-limits = 主人仍然可以偷看牌，而且本页面也由其提供。若要不依赖主人做完整验证，请对记录运行 parlour verify。
web-download-record = 下载记录

## The projector

web-screen = 投影视图
web-full-screen = 全屏
web-scan-to-join = 扫码入座
web-scan-to-watch = 扫码观战

## History and the best

web-history-title = 你的历史
web-personal-bests = 个人最佳
web-guest-bests = { $name } 的最佳成绩
web-past-games = 玩过的对局
web-brought = 导入的对局和记分表
web-brought-remove-warning = 这将永久删除该对局及其复盘和练习，它也不再计入你的进步记录和最佳成绩。
web-brought-remove = 删除
web-brought-open-pad = 打开记分表
web-brought-title = 标题
web-brought-edit = 重命名或删除 { $title }
web-brought-unfinished = 未结束
web-all-games = 全部
web-history-empty = 你玩完的对局会列在这里。
web-play-a-game = 去玩一局
web-verdict-won = 胜
web-verdict-lost = 负
web-verdict-drawn = 平
web-ended-resigned = 认输
web-ended-timeout = 超时
web-ended-abandoned = 弃局
web-rating = 等级分
web-ratings = 等级分
web-rating-note = { $games } 局 · ±{ $deviation }
web-ratings-empty = 还没有人获得等级分。通过“寻找对手”进行的对局才计分。
web-best-title = 排行榜
web-top-scores = 最高分
web-top-scores-empty = 这套规则还没有成绩，第一名等你来拿。

## Settings

web-your-name-about = 显示在牌桌和排行榜上。最多 32 个字符。
web-name-saved = 你现在的名字是 { $name }。
web-language = 语言
web-theme = 主题
web-theme-system = 自动
web-theme-light = 浅色
web-theme-dark = 深色
web-sounds = 音效
web-pace = 电脑放慢节奏
web-pace-about = 每一步之前稍作停顿，方便你看清。
web-no-data = 这里没有账号。玩过之后，你可以在这里转到其他设备，导出或删除数据。
web-move = 在其他设备上玩
web-move-about = 用私密链接或一次性验证码，可以把名字、对局和等级分带过去。请妥善保存链接：浏览器数据被清除或服务器换了地址时，也能靠它找回。
web-move-action = 显示链接
web-move-warning = 请在你的另一台设备上打开。不要告诉别人：拿到链接的人都能以你的身份游戏。
web-move-code = 一次性验证码
web-move-code-about = 在另一台设备上打开设置，选择“输入验证码或链接”，然后输入此码。五分钟内有效，只能用一次。任何输入它的人都能以你的身份游戏。
web-move-code-again = 换一个验证码
web-move-code-action = 改为显示验证码
web-private-link = 你的私密链接
web-move-in-no-code = 图片中没有私密链接的二维码。请靠近重拍，或输入验证码。
web-move-in-unfit = 这既不是八位字母数字验证码，也不是完整的私密链接。请从另一台设备的设置中重新复制。
web-move-in-scan = 扫描二维码
web-move-in-next = 继续
web-move-in-field = 一次性验证码或私密链接
web-move-in-how = 在你以前玩的地方打开设置，显示私密链接。在旧地址保存的链接同样可用。
web-move-in-start = 输入验证码或链接
web-move-in-setting = 适用于你曾在其他浏览器、其他设备或此服务器的旧地址玩过的情况。
web-move-in-prompt = 以前玩过？把你的玩家带到这里
web-move-in-title = 把你的玩家带到这里
web-move-in = 要在这里以 { $name } 的身份玩吗？
web-move-in-about = 这台设备将获得该玩家的对局和等级分，原设备也照常可用。
web-move-in-replaces = 此浏览器目前的玩家是 { $name }，切换后将不再记得该玩家。其对局仍留在服务器上，不会与新玩家合并。之后只能通过其私密链接，或另一台以其身份游戏的设备找回。
web-move-in-save = 先保存 { $name } 的链接
web-move-in-action = 是的，是我
web-move-in-broken = 链接不完整。请从另一台设备的设置中重新复制。
web-export = 导出数据
web-export-about = 把这台服务器保存的你的全部数据存为一个文件。
web-export-action = 下载
web-delete = 删除数据
web-delete-about = 从这台服务器上删除你的名字、历史、最佳成绩和等级分。
web-delete-action = 删除…
web-delete-warning = 此操作无法撤销，并对你使用的所有设备生效。
web-delete-confirm = 全部删除
web-deleted = 你的数据已删除。
web-trademarks = Othello 和 Yahtzee 是其各自所有者的商标，与 Parlour 无关。
web-nav-club = 俱乐部
web-event = 活动
web-back-to-event = 返回活动
web-event-on-now = 进行中
web-event-takes-entries = 正在报名
web-daily = 每日{ $game }
web-daily-about = 人人运气相同
web-daily-played = 今天已完成
web-daily-streak = 连续 { $streak } 天
web-rated-about = 结果会改变双方的等级分。对方入座即表示同意。
web-rated-invitation = 这是计等级分的对局：入座即表示同意改变你的等级分。
web-voided = 已作废
web-days-a-move = 每步{ $days }天
web-time-left = 还剩{ $time }
web-overdue = 已超时
web-their-turn = 轮到对方
web-challenges-you = 向你发起挑战
web-reason-agreed = 双方同意
web-ended-agreed = 协议和棋
error-challenge-declined = 挑战已被拒绝。请从首页开始另一局。
