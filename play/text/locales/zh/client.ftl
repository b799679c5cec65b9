## Reaching a server

error-server-address = “{ $text }”不是服务器地址。请填写类似 http://192.168.1.20:8080 的地址，或牌桌链接。
error-identity-link = 这个身份链接不完整。请复制整个链接，包括 # 后面的部分。
error-server-unreachable = 无法连接 { $server }（{ $cause }）。请检查地址，并确认那里正在运行 parlour serve。
error-server-silent = { $server } 已收到请求，但 { $seconds } 秒内没有响应。请求可能已经执行，请先查看再重试。
error-server-foreign = { $server } 的响应不像 Parlour 服务器（{ $cause }）。请检查端口、路径，以及是否需要 https。
error-server-tls = 无法与 { $server } 建立安全连接（{ $cause }）。如使用私有证书，请在 SSL_CERT_FILE 中指定其颁发机构的文件。
error-connection-ended = 与服务器的连接已结束。请通过牌桌链接重新加入。
error-token-file = 无法使用身份文件 { $path }（{ $cause }）。请恢复该文件，或将其删除以成为新玩家。
error-token-needs-tls = 你在此主机的身份曾通过 https 使用，因此不会发送到可能被他人读取的 { $server }。请使用 https:// 地址，或将 PARLOUR_HOME 设为其他文件夹，以另一位玩家的身份加入。
error-token-may-need-tls = 你在此主机的身份可能曾通过 https 使用，因此不会经互联网发送到 { $server }。请使用 https:// 地址。若该服务器不支持 https，请用“parlour scores --link --server { $server }”显示你的链接，并将其交给“parlour join”一次。
error-passphrase-needs-tls = 此口令曾通过 https 使用，因此不会发送到可能被他人读取的 { $server }。请使用 https:// 地址。若该服务器不需要口令，请去掉 --passphrase 和 PARLOUR_PASSPHRASE。
error-record-differs = 服务器的记录与你看到的对局不一致。请不要信任这台服务器的发牌。
