## Reaching a server

error-server-address = 「{ $text }」はサーバーのアドレスではありません。http://192.168.1.20:8080 のような形式か、テーブルのリンクを指定してください。
error-identity-link = この引き継ぎリンクは途中で切れています。# より後ろも含めて全体をコピーしてください。
error-server-unreachable = { $server } に接続できません（{ $cause }）。アドレスと、そこで parlour serve が動いているかを確認してください。
error-server-silent = { $server } は要求を受け取りましたが、{ $seconds } 秒間応答がありません。実行済みの可能性があるため、確認してからやり直してください。
error-server-foreign = { $server } の応答は Parlour サーバーのものではありません（{ $cause }）。ポート、パス、https が必要かどうかを確認してください。
error-server-tls = { $server } と安全な接続を確立できません（{ $cause }）。独自の証明書の場合は、認証局のファイルを SSL_CERT_FILE に指定してください。
error-connection-ended = サーバーとの接続が終了しました。テーブルのリンクからもう一度参加してください。
error-token-file = 識別ファイル { $path } を使えません（{ $cause }）。復元するか、削除して新しいプレイヤーとして始めてください。
error-token-needs-tls = このホストでの識別情報は https で使われたことがあるため、他人に読まれるおそれのある { $server } には送りません。https:// のアドレスを指定するか、PARLOUR_HOME を別のフォルダーにして別のプレイヤーとして参加してください。
error-token-may-need-tls = このホストでの識別情報は https で使われた可能性があるため、インターネット経由で { $server } には送りません。https:// のアドレスを指定してください。サーバーが https に対応していない場合は、「parlour scores --link --server { $server }」で表示したリンクを一度「parlour join」に渡してください。
error-passphrase-needs-tls = この合言葉は https で使われたことがあるため、他人に読まれるおそれのある { $server } には送りません。https:// のアドレスを指定してください。合言葉が不要なサーバーなら、--passphrase と PARLOUR_PASSPHRASE を外してください。
error-record-differs = サーバーの記録が、実際に見た対局と一致しません。このサーバーの配り方は信用しないでください。
