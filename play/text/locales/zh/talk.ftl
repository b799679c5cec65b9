chat-hello = 你好！
chat-good-luck = 祝你好运！
chat-well-played = 好棋！
chat-oops = 哎呀！
chat-back-soon = 马上回来。
chat-thanks = 谢谢！
chat-good-game = 下得很愉快！
chat-title = 聊天
chat-line = { $name }：{ $words }
chat-spectator-line = { $name }（观战）：{ $words }
chat-watching = 观战
chat-send = 发送
chat-message = 消息
chat-phrases = 快捷短语
chat-mute = 屏蔽其他人
chat-allow = 自由聊天
chat-allow-about = 双方都开启后即可使用。
chat-allow-asked = { $name } 希望开启。
chat-unheard = 对局者看不到观战者的发言。
offer-draw = 提议和棋
offer-takeback = 请求悔棋
offer-received = { $kind ->
    [draw] { $name } 提议和棋。
   *[takeback] { $name } 请求悔棋。
}
offer-made = { $kind ->
    [draw] 你已提议和棋。
   *[takeback] 你已请求悔棋。
}
offer-declined = 你的提议未被接受。
key-accept = 接受
key-decline = 拒绝
key-draw = 和棋？
key-takeback = 悔棋？
key-chat = 聊天
line-offer-how = 请输入 accept 或 decline。直接落子即视为拒绝。
line-commands-talk = say 加文字即可发言，只输入 say 会列出快捷短语。mute 隐藏聊天，chat 同意与陌生人自由聊天。黑白棋中，draw 提议和棋，takeback 请求悔棋。
term-say-how = 请在 say 后输入文字或编号：{ $phrases }
table-say-how = 请输入文字或编号：
    { $phrases }
    /mute 隐藏聊天。
    /chat 同意与陌生人自由聊天。
term-muted = 已隐藏聊天。
term-unmuted = 已恢复显示聊天。
term-chat-asked = { $name } 希望自由聊天。输入 chat 命令即表示同意。
term-chat-open = 现在可以自由聊天了。
push-turn = 与 { $others } 的对局轮到你了。
push-hurry = 与 { $others } 的对局即将超时。
push-challenge = { $others } 向你发起挑战。
push-declined = { $others } 拒绝了你的挑战。
push-paired = 本轮已配对：你的对手是 { $others }。
push-over = 与 { $others } 的对局已结束。
notify-title = 在此设备上通知
notify-about = 轮到你、收到挑战、配对完成或即将超时时通知你，即使 Parlour 已关闭。
notify-offer = 轮到我时通知我
notify-on = 将在此设备上通知你。
notify-insecure = 浏览器只允许通过 HTTPS 通知，而此服务器使用普通 HTTP。页面打开时，会改用标题、图标和声音提醒你。
notify-install = 在 iPhone 或 iPad 上，请先点“共享”再点“添加到主屏幕”。从主屏幕打开后，用设置里的代码转入你的玩家。
notify-unsupported = 此浏览器不支持通知。页面打开时，会改用标题、图标和声音提醒你。
notify-blocked = 浏览器已阻止 Parlour 的通知。请在网站设置中允许。
notify-failed = 浏览器无法连接推送服务，请稍后重试。
slow-overdue = { $name } 未按时行棋。你可以继续等待、让机器人代下，或结束其对局。
slow-room-about = 坐满后即开始，你不必留在此页。
slow-days = 每步天数
slow-days-about = 无需同时在线。
slow-live = 无（实时对局）
slow-next = 下一局：{ $names }
challenge-member = 挑战 { $name }
challenge-about = 对方会在首页看到。
challenge-send = 发起挑战
challenge-received = { $name } 邀你下一局{ $game }
challenge-waits = 尚未接受
challenge-waiting = 正在等待 { $names } 接受…
join-table-state = { $state ->
    [challenge] 向你发起挑战
    [filling] 等待玩家
    [yours] 轮到你，还剩 { $hours } 小时
    [theirs] 轮到对方，还剩 { $hours } 小时
   *[live] 进行中
}
join-listed = { $count ->
    [0] 你在那里没有未完成的对局。要开始一局，请加上 --game 和 othello、blackjack 或 yahtzee。
   *[other] 把其中一个链接交给 parlour join 即可继续。
}
join-how-to-decline = 这样会接受挑战。要拒绝，请加上 --decline。
join-declined = 你已拒绝该挑战。
error-join-no-challenge = 此链接没有等待你答复的挑战。只把服务器地址交给 parlour join 即可列出你的挑战。
error-days-unfit = 慢棋每步为 1 至 { $max } 天，仅限不用棋钟、非复式的黑白棋或快艇骰子。请修改天数或不要指定。
error-chat-length = 消息须为 1 至 { $max } 个字符。请缩短或分开发送。
error-chat-too-fast = 发言过于频繁，请等几秒。
error-chat-phrases-only = 陌生人之间只能使用快捷短语，除非双方都同意聊天。
error-offer-not-allowed = 只有两人对弈的黑白棋可以提议和棋，且只有不计分的对局可以悔棋。请继续或认输。
error-offer-repeated = 你已经提过了。下一步之后可以再提。
error-no-such-offer = 目前没有可回应的提议，请继续对局。
error-challenge-twice = 一名会员在挑战中只能占一个座位，请另选他人。
error-too-many-challenges = { $name } 待回应的挑战太多。请等待回应，或撤回你的一个挑战。
error-position-in-slow-game = 该局面属于你正在进行的计分慢棋，引擎不会作答。请在对局推进后再试。
error-push-subscription-unfit = 该推送订阅的地址不是公开的 HTTPS，或密钥无法读取。请关闭通知后重新开启。
