## Getting in

error-protocol-version = クライアントのプロトコルは { $client }、サーバーは { $server } です。ページを再読み込みするか、古いほうを更新してください。
error-hello-first = サーバーへのあいさつがまだです。最初に hello を送ってください。
error-token-needed = プレイヤーのトークンが必要です。Authorization ヘッダーで Bearer に続けて送ってください。
error-token-invalid = プレイヤーのトークン（16 進数 64 桁）ではありません。引き継ぎリンク全体をもう一度コピーしてください。
error-token-changed = この接続は別のプレイヤーのものです。新しく接続してください。
error-passphrase-needed = このサーバーには合言葉が必要です。主催者に確認してください。
error-passphrase-wrong = 合言葉が違います。主催者に確認してください。
error-origin-refused = { $origin } のページからはこのサーバーに接続できません。主催者は --origin で許可できます。

## Limits

error-bad-message = サーバーがリクエストを読み取れませんでした（{ $cause }）。ページを再読み込みするか、プロトコルの仕様を確認してください。
error-message-too-large = メッセージが大きすぎます。{ $max } バイト以内にしてください。
error-request-too-large = サーバーが一度に受け取れる大きさを超えています。小さくして送ってください。
error-request-timed-out = リクエストに時間がかかりすぎました。少し待ってからやり直してください。
error-too-fast = 短時間にリクエストが多すぎます。少し待ってからやり直してください。
error-server-full = サーバーが満員です。しばらくしてからやり直してください。
error-address-full = お使いのネットワークは、接続数またはテーブル数の上限（{ $max }）に達しています。いくつか閉じてからやり直してください。
error-too-many-tables = すでに { $max } 卓に着席しています。先にどれかを終えるか退席してください。
error-too-many-subscriptions = 1つの接続でフォローできるテーブルやトピックは { $max } 件までです。先にどれかを解除してください。
error-engines-busy = エンジンが混み合っています。少し待ってからやり直してください。

## What is not there

error-no-such-table = このリンクのテーブルは存在しないか、期限切れです。リンクを確認するか、新しいテーブルを開いてください。
error-no-such-game = このリンクに終了したゲームはありません。リンクを確認するか、終局までお待ちください。
error-no-such-player = そのプレイヤーは存在しません。リンクを確認してください。
error-no-such-route = このアドレスには何もありません。つづりを確認してください。
error-no-such-pages = このサーバーはページなしでビルドされています。parlour join で遊ぶか、web 機能を付けてビルドしてください。

## At a table

error-not-at-a-table = テーブルに着いていません。先にテーブルのリンクを開いてください。
error-not-your-seat = あなたの席ではありません。遊ぶには自分の席に着いてください。
error-not-the-host = それができるのはテーブルの主催者だけです。主催者に頼んでください。
error-table-not-started = ゲームはまだ始まっていません。席が埋まるまでお待ちください。
error-table-started = ゲームはすでに始まっています。そのまま続けてください。
error-table-crowded = このテーブルにはすでに { $max } 人の観戦者がいます。しばらくしてからやり直してください。
error-table-closed = 主催者がこのテーブルを閉じました。新しいテーブルを開いてください。
error-table-expired = このテーブルは長時間使われなかったため閉じられました。新しいテーブルを開いてください。
error-table-unreadable = 保存されたテーブルをこのサーバーでは読み込めません。主催者にログの確認と Parlour の更新を頼んでください。
error-removed-by-host = 主催者によってこのテーブルから外されました。観戦するか、別のテーブルを開いてください。
error-cannot-remove = 2 人対局では、開始後にプレイヤーを外すことはできません。続けるか、投了してください。
error-seat-not-overdue = そのプレイヤーは戻っているか、待ち時間がまだ過ぎていません。手番を待ってください。
error-opened-elsewhere = このテーブルを開いている画面が多すぎます。最新の画面で続けるか、ここでリンクを開き直してください。
error-hints-not-allowed = このテーブルではヒントを使えません。終局後に振り返りをご利用ください。
error-rated-game-in-progress = レート対局やイベントの対局中はエンジンを利用できません。先にその対局を終えてください。
error-no-such-category = 「{ $text }」という区分はありません。スコアのある表は api/best/GAME で確認できます。
error-no-such-code = コードが違うか、使用済みか、5 分の有効期限が切れています。もう一方の端末で新しいコードを表示してください。
error-page-origin-needed = Cookie を使えるのは Parlour のページだけです。プログラムは Authorization ヘッダーでトークンを送ってください。
error-no-such-brought-game = その ID の読み込んだ対局やスコアシートはありません。すでに削除された可能性があります。
error-title-unfit = タイトルは改行なしで { $max } 文字までです。短くしてください。
error-brought-full = 保存できる読み込んだ対局とスコアシートは { $max } 件、合計 { $size } MiB までです。先に履歴ページ、または parlour scores の --brought と --remove でいくつか削除してください。
error-brought-full-for-all = このサーバーに保存できる読み込んだ対局とスコアシート（{ $max } 件、合計 { $size } MiB）が上限に達しました。自分の分を削除するか、管理者に知らせてください。
error-barred = クラブの運営者により、このサーバーでのプレイが禁止されています。運営者に問い合わせてください。データの書き出しと削除は引き続きできます。
error-duplicate-withheld = まだ終了していないデュプリケートの一部です。終了後に見られるようになります。
error-table-closed-by-director = ディレクターまたは運営者がこの卓を閉じました。
error-no-rematch-in-event = イベントの対局に再戦はありません。代わりにプライベートの卓を開いてください。
error-cannot-be-rated = レーティング戦は、2 人の対人戦のオセロかヤッツィーで、プリセットのルール、ヒントなしに限ります。設定を変えるか、レーティングなしで遊んでください。
