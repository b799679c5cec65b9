## The database

error-store-address = データベースの指定が正しくありません。ファイルのパスか、postgres://USER:PASSWORD@HOST/NAME を指定してください。
error-store-unopened = データベース { $database } を開けません（{ $cause }）。指定が正しいか、稼働中で書き込めるかを確認してください。
error-store-foreign = Parlour のデータベースではないため、変更していません。--db で新しいファイルか空のデータベースを指定してください。
error-store-newer = このデータベースは新しい版の Parlour のものです（スキーマ { $found }、この版は { $known } まで）。変更はしていません。Parlour を更新してください。
error-store-damaged = データベースが壊れています（{ $cause }）。バックアップから復元してください。
error-store-full = データベースのディスクが満杯のため、保存できませんでした。空きができてからやり直してください。
error-store-unavailable = 現在データベースに接続または書き込みができず、保存できませんでした。少し待ってからやり直してください。
error-table-moved = テーブルを別のサーバーへ移しています。少し待ってからやり直してください。
error-still-seated = まだ着席中のテーブルがあります。ゲームを終えるか退席してから、やり直してください。
error-game-unfinished = このゲームはまだ終わっていません。先に終わらせてください。
