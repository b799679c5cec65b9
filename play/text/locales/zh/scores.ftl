## parlour scores

scores-history = 已结束的对局（* 为胜者）
scores-title = { $game }（{ $preset }）
scores-house-rules = 自定规则
scores-best = 最高分：{ $title }
scores-ratings = 等级分：{ $title }
scores-own-bests = { $name } 的个人最佳
scores-own-ratings = { $name } 的等级分
scores-games = { $count } 局
scores-more = 还有更多内容：请加上 --page { $page }。
scores-none = 这里还没有记录。对局结束时会自动保存。
scores-link = 打开此链接的人将以你的身份游玩。请勿泄露给他人。
scores-deleted = 已删除。与他人的对局仍保留在对方记录中，但不再显示该名字。
scores-note-online = 在线
scores-note-resigned = 认输
scores-note-timeout = 超时
scores-note-abandoned = 弃局
scores-note-hint = 用过提示
scores-note-undo = 用过悔棋
scores-note-stacked = 预设牌序
scores-note-destiny = 命运抽牌
error-scores-no-player = 没有名为“{ $name }”的玩家。请运行 parlour scores 查看；在服务器上请填写 ID 或“me”。
error-scores-no-game = 没有 ID 为“{ $id }”的已结束对局。可用 parlour scores --history 查看 ID。
error-scores-several-players = 有多位玩家使用这个名字。请在 --player 中填写以下 ID 之一：{ $ids }。
error-scores-only-own = 在服务器上只能导出或删除自己的数据。请去掉 --player。
