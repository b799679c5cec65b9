## The database

error-store-address = 数据库地址无效。请填写文件路径，或 postgres://USER:PASSWORD@HOST/NAME。
error-store-unopened = 无法打开数据库 { $database }（{ $cause }）。请检查地址，并确认它正在运行且可以写入。
error-store-foreign = 这不是 Parlour 的数据库，未作任何改动。请用 --db 指定新文件或空数据库。
error-store-newer = 此数据库来自更新版本的 Parlour（结构版本 { $found }，当前仅支持 { $known }），未作任何改动。请升级 Parlour。
error-store-damaged = 数据库已损坏（{ $cause }）。请从备份恢复。
error-store-full = 数据库所在磁盘已满，未能保存。请在腾出空间后重试。
error-store-unavailable = 暂时无法连接或写入数据库，未能保存。请稍后重试。
error-table-moved = 这张桌子正在迁移到另一台服务器。请稍后重试。
error-still-seated = 你仍在某张桌上有座位。请先结束或退出对局，再重试。
error-game-unfinished = 这局游戏尚未结束。请先完成对局。
