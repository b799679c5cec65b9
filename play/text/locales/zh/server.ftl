## Getting in

error-protocol-version = 客户端使用协议 { $client }，服务器使用协议 { $server }。请刷新页面，或升级较旧的一方。
error-hello-first = 尚未向服务器问候。请先发送 hello。
error-token-needed = 此操作需要玩家令牌。请在 Authorization 请求头中以 Bearer 形式发送。
error-token-invalid = 这不是玩家令牌（应为 64 位十六进制数）。请重新完整复制身份链接。
error-token-changed = 此连接属于另一位玩家。请新建连接。
error-passphrase-needed = 此服务器需要口令。请向主办者索取。
error-passphrase-wrong = 口令不正确。请向主办者确认。
error-origin-refused = 来自 { $origin } 的页面不能连接此服务器。主办者可用 --origin 放行。

## Limits

error-bad-message = 服务器无法解析该请求（{ $cause }）。请刷新页面，或对照协议检查。
error-message-too-large = 消息过大。请控制在 { $max } 字节以内。
error-request-too-large = 内容超出服务器单次可接收的大小。请缩小后再发送。
error-request-timed-out = 请求超时。请稍后重试。
error-too-fast = 请求过于频繁。请稍等片刻再试。
error-server-full = 服务器已满。请稍后再试。
error-address-full = 你所在网络的连接数或牌桌数已达上限（{ $max }）。请关闭一些后再试。
error-too-many-tables = 你已在 { $max } 张桌上有座位。请先结束或退出其中一张。
error-too-many-subscriptions = 一个连接最多关注 { $max } 个牌桌或主题。请先取消其中一个。
error-engines-busy = 引擎正忙。请稍后再试。

## What is not there

error-no-such-table = 此链接对应的牌桌不存在或已过期。请检查链接，或新开一桌。
error-no-such-game = 此链接没有对应的已结束对局。请检查链接，或等对局结束。
error-no-such-player = 没有这位玩家。请检查链接。
error-no-such-route = 此地址没有内容。请检查拼写。
error-no-such-pages = 此服务器在构建时未包含网页。请用 parlour join 游玩，或启用 web 特性重新构建。

## At a table

error-not-at-a-table = 你不在任何牌桌上。请先打开牌桌链接。
error-not-your-seat = 这不是你的座位。请先入座再游玩。
error-not-the-host = 只有桌主可以这样做。请联系桌主。
error-table-not-started = 对局尚未开始。请等待座位坐满。
error-table-started = 对局已经开始。请继续游玩。
error-table-crowded = 这张桌已有 { $max } 位观众。请稍后再试。
error-table-closed = 桌主已关闭这张桌。请新开一桌。
error-table-expired = 这张桌闲置过久，已经关闭。请新开一桌。
error-table-unreadable = 此服务器无法读取已保存的牌桌。请让主办者查看日志并升级 Parlour。
error-removed-by-host = 桌主已将你移出这张桌。你可以观战，或另开一桌。
error-cannot-remove = 双人对局开始后不能移除玩家。请继续对局或认输。
error-seat-not-overdue = 该玩家已经回来，或者等待时间还没到。请等对方行动。
error-opened-elsewhere = 你在太多地方打开了这张桌。请在最新的窗口继续，或在此重新打开链接。
error-hints-not-allowed = 这张桌不允许提示。请在对局结束后复盘。
error-rated-game-in-progress = 计分对局或活动对局期间不能使用引擎。请先完成该对局。
error-no-such-category = 没有“{ $text }”这个类别。api/best/GAME 会列出已有成绩的榜单。
error-no-such-code = 验证码不正确、已使用或已超过五分钟。请在另一台设备上显示新的验证码。
error-page-origin-needed = 只有 Parlour 自己的页面使用 Cookie。程序请在 Authorization 标头中发送令牌。
error-no-such-brought-game = 没有该 ID 的导入对局或记分表，可能已被删除。
error-title-unfit = 标题最多 { $max } 个字符，且不能换行。请缩短。
error-brought-full = 最多可保存 { $max } 个导入对局和记分表，总计不超过 { $size } MiB。请先在历史页面，或用 parlour scores 的 --brought 和 --remove 删除一些。
error-brought-full-for-all = 此服务器保存的导入对局和记分表已达上限（{ $max } 个或 { $size } MiB）。请删除你的一部分，或告知服务器管理员。
error-barred = 俱乐部管理员已禁止你在此游戏。请与管理员联系。你仍可以导出或删除自己的数据。
error-duplicate-withheld = 这属于一场尚未结束的复式赛，结束后才能查看。
error-table-closed-by-director = 裁判长或管理员已关闭此桌。
error-no-rematch-in-event = 活动中的对局不能再来一局。请改开一张私人桌。
error-cannot-be-rated = 计等级分的对局须为两名真人之间的黑白棋或快艇骰子，使用预设规则且不开提示。请修改设置，或不计等级分。
