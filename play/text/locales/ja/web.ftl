## Everywhere

web-close = 閉じる
web-cancel = キャンセル
web-save = 保存
web-yes = あり
web-no = なし
web-home = ホーム
web-loading = 読み込み中
web-try-again = もう一度試す
web-show-more = もっと見る
web-less = { $label }を減らす
web-more = { $label }を増やす
web-game = ゲーム
web-nav = メインメニュー
web-nav-drills = コーチ
web-nav-history = 履歴
web-nav-best = ランキング
web-nav-settings = 設定
web-not-found = ページが見つかりません
web-not-found-about = このアドレスにページはありません。リンクを確かめるか、ホームからやり直してください。
web-unloaded = ページを読み込めませんでした
web-unloaded-about = 接続が切れたか、サーバーが更新されました。ページを読み込み直してください。
web-reconnecting = 接続が切れました。再接続しています
error-web-unreachable = サーバーに接続できません。通信状況を確かめて、もう一度お試しください。
web-passphrase = 合言葉
web-passphrase-title = メンバー専用
web-passphrase-about = このサーバーには合言葉が必要です。ホストに聞いてください。
web-passphrase-wrong = 合言葉が違います。ホストに確かめて、もう一度入力してください。
web-passphrase-enter = 入る

## Home

web-tagline = オセロ・ブラックジャック・ヤッツィー
web-welcome = さあ、一局どうぞ。
web-welcome-about = 定番ゲーム3つと、運と実力を見分けるコーチ
web-promise = 登録不要、広告なし。お金は賭けません。
web-blurb-othello = 石をはさんで返し、隅を取る。
web-blurb-blackjack = ディーラーよりも21に近づける。
web-blurb-yahtzee = 5つのサイコロを3回振って役を作る。
web-play-computer = CPUと対戦
web-find-opponent =
    { $game ->
        [othello] クリックして対戦相手を探す
       *[other] 対戦相手を探す
    }
web-private-table = 友だちと
web-pass-and-play = 1台で交代
web-real-table =
    { $game ->
        [yahtzee] スコア表
        [blackjack] 戦略表
       *[other] 検討盤
    }
web-bot-level = CPUの強さ
web-level = レベル{ $level }
web-unfinished = 続きから遊ぶ
web-give-up-title = この{ $game }をやめる
web-give-up-about = 席を離れます。始まっているゲームは投了として記録されます。
web-unfinished-filling = 参加者を待っています
web-your-tables = あなたのテーブル
web-back-to-table = { $game }に戻る

## The queue

web-queue-title = 対戦相手を探しています
web-queue-about = 次に{ $game }を選んだ人と対戦します。
web-queue-empty = 今はほかに待っている人がいません。このまま待つか、こちらもどうぞ。
web-queue-leave = 探すのをやめる
web-queue-ended = 相手探しを中止しました
web-invite-friend = 友だちを招待する

## Setting up a table

web-setup-title = { $game }のテーブルを作る
web-who-plays = だれと遊ぶ
web-with-friends = 友だち
web-with-friends-about = 招待用のリンクとQRコードができます。
web-with-device = この端末で
web-with-device-about = この画面を回して、交代で遊びます。
web-with-computer = CPU
web-with-computer-about = ほかの席にはCPUが座ります。
web-seats = 人数
web-your-name = あなたの名前
web-own-seat = あなたはどの人ですか？
web-own-seat-none = どの人でもない
web-own-seat-about = その席だけがあなたの記録に入り、その名前があなたの名前になります。
web-name-placeholder = 名前
web-order = あなたの手番
web-order-first =
    { $game ->
        [othello] 黒（先手）
       *[other] 最初
    }
web-order-last =
    { $game ->
        [othello] 白（後手）
       *[other] 最後
    }
web-order-random = ランダム
web-rules = ルール
web-house-rules = ハウスルール
web-changed = 変更
web-changed-count = { $count }件変更
web-reset-rules = 「{ $preset }」に戻す
web-error-blackjack-bet-limits = 最低ベット（{ $min }）が最高ベット（{ $max }）を上回っています。どちらかを変えてください。
web-error-blackjack-small-bankroll = 最初のチップ（{ $bankroll }）では最低ベット（{ $min }）を払えません。どちらかを変えてください。
web-error-blackjack-never-split = このルールではスプリットできません。ルールを変えるか、スプリットしていない手にしてください。
web-error-blackjack-never-insured = このルールにはインシュランスがありません。ルールを変えてください。
web-error-blackjack-never-shines = このルールにはデスティニードローがありません。ルールを変えてください。
web-worth-house-edge = ハウスエッジ
web-worth-player-edge = プレイヤー有利
web-worth-score = 期待得点
web-worth-about = 最善を尽くした場合
web-worth-before = { $preset }：{ $value }
web-at-the-table = テーブルの設定
web-rounds = ラウンド数
web-rounds-about = 最大{ $max }。
web-clock = 持ち時間
web-clock-none = なし
web-clock-name = { $minutes }分＋1手{ $increment }秒
web-allow-hints = ヒントを許可
web-allow-hints-about = ヒントを使ったゲームはランキングに載りません。
web-open-table = テーブルを開く
web-start-game = ゲーム開始

## Filling a table

web-room-title = { $game }のテーブルができました
web-room-about = 席が埋まり、全員がそろうと始まります。リンクを送るためにアプリを切り替えても大丈夫です。
web-room-invite = 友だちを招待
web-room-free = 空席はあと{ $free }つ
web-room-full = 満席です
web-seat-free = 空席
web-seat-you = あなた
web-you = あなた
web-seat-left = 退席
web-add-bot = CPUを追加
web-start-now = このメンバーで始める
web-remove = { $name }を退席させる
web-remove-about = その人は席を失い、残りの人でゲームを続けます。
web-remove-action = 退席させる
web-invited = { $name }さんから{ $game }のお誘いです
web-take-seat = 席に着く
web-just-watch = 観戦する
web-table-link = テーブルのリンク
web-qr-code = リンクのQRコード
web-copy = コピー
web-copied = コピー済み
web-copy-failed = リンクをコピーできませんでした。選択してあるので、手動でコピーしてください。
web-link-only-here = このリンクはこのコンピューターでしか開けません。ほかの端末を招くには、ネットワークのアドレスで Parlour を開いてください。
web-share = 共有
web-share-title = このテーブルを共有
web-share-join = リンクを知っている人は、観戦したり、ラウンドの合間に参加したりできます。
web-share-watch = リンクを知っている人は観戦できます。
web-open-screen = プロジェクター用の画面を開く

## At the table

web-no-table = このテーブルは開けません
web-your-turn = あなたの番
web-named-turn = { $name }さんの番
web-waiting-for = { $names }の番
web-shuffling = 準備しています
web-game-over = ゲーム終了
web-move-unsent = 手はまだ送信されていません
web-move-waits = 接続が切れました。つながり次第、手を送信します
web-move-taken-back = 離れている間にゲームが進んだため、最後の手は取り消されました。
web-keep-waiting = このまま待つ
web-waiting-on = { $name }を待っています（離席 { $time }）
web-go-on-without = 選択肢
web-put-out-title = { $name }のゲームを終えますか？
web-missed-more = ほか{ $count }件は履歴にあります。
web-seconds = { $seconds }秒
web-players = プレイヤー
web-news = ゲームの進行
web-moves = 記録
web-moves-none = まだ何もありません。
web-pass = パス
web-rounds-count = { $rounds }ラウンド
web-rated = レート戦
web-turn-limit = 1手{ $seconds }秒以内
web-casual = レートなし
web-mark-hint = ヒント使用
web-mark-undo = 待ったあり
web-mark-stacked = 積み込みあり
web-mark-destiny = デスティニードロー
web-mark-stand-in = CPUが代打ち
web-spectators = { $count }人が観戦中
web-how-to-play = 遊び方
web-rules-in-force = このテーブルの全ルール（{ $preset }）
web-controls-othello = 印のあるマスをタップします。キーボードでは、Tab で盤に移り、矢印キーで選んで Enter を押します。
web-controls-blackjack = チップをタップして賭け、ボタンで行動を選びます。キーボードでは Tab と Enter を使います。
web-controls-yahtzee = 残すサイコロをタップして振り直し、最後に記入する欄をタップします。キーボードでは Tab と Enter を使います。
web-mute = 消音
web-hint = ヒント
web-hint-discs = 数字は、最善を尽くした場合の最終的な石差です。
web-hint-bets = 数字は、賭け金に対する平均の損益です。
web-hint-exact = 厳密な値です。
web-hint-estimated = 推定値です。
web-tutor = チューター
web-tutor-about = 大きなミスの前に警告します
web-tutor-setting = ヒントが使えるテーブルで、大きなミスの前に警告します。ヒント使用として扱われます。
web-tutor-title = 本当にその手でいいですか？
web-tutor-think = 考え直す
web-tutor-insist = このまま進める
web-resign = 投了
web-resign-title = 投了しますか？
web-resign-named = { $name }さん、ここでやめますか？
web-resign-about = ゲームをあきらめます。負けとして記録されます。
web-leave = 退席する
web-leave-title = 退席しますか？
web-leave-about = ラウンドの途中で退席します。このラウンドではもう何も選べません。
web-leave-resting = 今は何も賭けていません。現在のチップが成績になります。

## The result

web-ending-won = あなたの勝ち
web-ending-lost = { $names }の勝ち
web-ending-winners = { $names }の勝ち
web-ending-drawn = 引き分け
web-ending-ahead = { $score }チップの勝ち
web-ending-behind = { $score }チップの負け
web-ending-even = 収支はゼロ
web-ending-solo = { $score }点でした
web-ending-left = ゲームを抜けました
web-ending-void = ゲーム不成立
web-ending-over = ゲーム終了
web-reason-resigned = 投了による
web-reason-timeout = 時間切れによる
web-reason-abandoned = プレイヤーが戻りませんでした
web-winner = 勝者
web-new-rating = レーティングは{ $rating }（{ $change }）になりました。
web-back-home = ホームに戻る
web-rematch = もう一局
web-rematch-offered = 再戦を申し込みました
web-rematch-nobody = 相手は退席しました。戻ってきたときのために、申し込みは残しておきます。
web-rematch-wanted = { $names }が再戦を希望しています。
web-rematch-watch = 次のゲーム
web-review = 振り返る
web-table-goes-on = ほかの人はゲームを続けています。全員が終わると振り返りができます。

## The check of the deal

web-deal-checking = 公正さを検証中
web-deal-verified = 公正さを検証済み
web-deal-partial = 公正さを一部検証済み
web-deal-failed = 検証に失敗しました
web-deal-unchecked = 未検証
web-deal-unchecked-about = ゲームの記録を取得できませんでした。ページを読み込み直してください。
web-deal-about = サーバーはゲームの前に秘密の値を封印しました。このブラウザーは封印を確かめ、カードやサイコロ{ $draws }個のうち{ $proven }個をそこから計算し直しました。
web-deal-shared =
    { $shared ->
        [0] このブラウザーは乱数を加えていないため、サーバーが秘密の値を選んでいないとは言い切れません。
       *[other] { $deals }回のシャッフルのうち{ $shared }回にこのブラウザーの乱数が入っており、サーバーはその結果を選べませんでした。
    }
web-deal-fault-secret = 秘密の値が、ゲームの前に公開された封印と一致しません。記録をダウンロードしてホストに見せてください。
web-deal-fault-draw = 秘密の値から導けないカードやサイコロがあります。記録をダウンロードし、parlour verify で確かめてください。
web-deal-fault-record = 記録がテーブルに表示された内容と違います。ダウンロードしてホストに見せてください。
web-deal-limits = ホストがカードをのぞくことは防げず、このページもホストが配信しています。ホストに頼らず完全に検証するには、記録を parlour verify にかけてください。
web-download-record = 記録をダウンロード

## The projector

web-screen = プロジェクター表示
web-full-screen = 全画面
web-scan-to-join = 読み取って参加
web-scan-to-watch = 読み取って観戦

## History and the best

web-history-title = あなたの履歴
web-personal-bests = 自己ベスト
web-guest-bests = { $name } さんの自己ベスト
web-past-games = これまでのゲーム
web-brought = 読み込んだ対局とスコアシート
web-brought-remove-warning = この対局を、振り返り、ドリル、上達の記録と自己ベストへの反映とともに完全に削除します。
web-brought-remove = 削除
web-brought-open-pad = シートを開く
web-brought-title = タイトル
web-brought-edit = { $title } の名前の変更・削除
web-brought-unfinished = 途中
web-all-games = すべて
web-history-empty = 遊び終えたゲームがここに並びます。
web-play-a-game = ゲームで遊ぶ
web-verdict-won = 勝ち
web-verdict-lost = 負け
web-verdict-drawn = 引き分け
web-ended-resigned = 投了
web-ended-timeout = 時間切れ
web-ended-abandoned = 放棄
web-rating = レーティング
web-ratings = レーティング
web-rating-note = { $games }戦 · ±{ $deviation }
web-ratings-empty = まだだれもいません。「対戦相手を探す」のゲームが対象です。
web-best-title = ランキング
web-top-scores = ハイスコア
web-top-scores-empty = このルールの記録はまだありません。一番乗りのチャンスです。

## Settings

web-your-name-about = テーブルやランキングに表示されます。32文字まで。
web-name-saved = 名前を「{ $name }」にしました。
web-language = 言語
web-theme = テーマ
web-theme-system = 自動
web-theme-light = ライト
web-theme-dark = ダーク
web-sounds = 効果音
web-pace = CPUをゆっくり
web-pace-about = 目で追えるよう、1手ごとに少し間を置きます。
web-no-data = アカウントはありません。一度遊ぶと、ここで別の端末への引き継ぎや、データの書き出し・削除ができます。
web-move = 別の端末で遊ぶ
web-move-about = 専用リンクかワンタイムコードで、名前・対局・レーティングを引き継げます。リンクを保管しておけば、ブラウザのデータを消したときやサーバーのアドレスが変わったときにも戻れます。
web-move-action = リンクを表示
web-move-warning = もう一方の端末で開いてください。このリンクがあればだれでもあなたとして遊べるので、人には教えないでください。
web-move-code = ワンタイムコード
web-move-code-about = もう一方の端末で設定を開き、「コードやリンクを入力」からこのコードを入力してください。5 分以内に 1 回だけ使えます。入力した人は誰でもあなたとして遊べます。
web-move-code-again = 新しいコード
web-move-code-action = 入力用のコードを表示
web-private-link = あなた専用のリンク
web-move-in-no-code = この画像には専用リンクの QR コードが見つかりません。近づいて撮り直すか、コードを入力してください。
web-move-in-unfit = 英数字 8 文字のコードでも、完全な専用リンクでもありません。もう一方の端末の設定からコピーし直してください。
web-move-in-scan = QR コードを読み取る
web-move-in-next = 次へ
web-move-in-field = ワンタイムコードまたは専用リンク
web-move-in-how = 以前遊んでいたところで設定を開き、専用リンクを表示してください。以前のアドレスで保存したリンクも使えます。
web-move-in-start = コードやリンクを入力
web-move-in-setting = 別のブラウザや端末、またはこのサーバーの以前のアドレスで遊んだことがある場合に。
web-move-in-prompt = 以前に遊んだ方はプレイヤーを引き継げます
web-move-in-title = プレイヤーを引き継ぐ
web-move-in = この端末で{ $name }として遊びますか？
web-move-in-about = この端末に履歴とレーティングを引き継ぎます。元の端末でもそのまま遊べます。
web-move-in-replaces = このブラウザは現在 { $name } さんとして遊んでいますが、そのプレイヤーの情報はこのブラウザから消えます。対局はサーバーに残り、新しいプレイヤーとは統合されません。戻るには、その専用リンクか、同じプレイヤーで遊んでいる別の端末が必要です。
web-move-in-save = 先に { $name } さんのリンクを保存
web-move-in-action = はい、引き継ぐ
web-move-in-broken = リンクが途中で切れています。もう一方の端末の設定からコピーし直してください。
web-export = データの書き出し
web-export-about = このサーバーにあるあなたのデータを1つのファイルにします。
web-export-action = ダウンロード
web-delete = データの削除
web-delete-about = 名前・履歴・自己ベスト・レーティングをこのサーバーから消します。
web-delete-action = 削除…
web-delete-warning = 元には戻せません。あなたが使っているすべての端末に反映されます。
web-delete-confirm = すべて削除
web-deleted = データを削除しました。
web-trademarks = オセロとヤッツィーは各権利者の商標であり、Parlour とは関係ありません。
web-nav-club = クラブ
web-event = イベント
web-back-to-event = イベントに戻る
web-event-on-now = 開催中
web-event-takes-entries = エントリー受付中
web-daily = 今日の{ $game }
web-daily-about = 全員に同じ運
web-daily-played = 今日はプレイ済み
web-daily-streak = { $streak } 日連続
web-rated-about = 結果が 2 人のレーティングに反映されます。相手は席に着くことで同意します。
web-rated-invitation = これはレート戦です。席に着くと、レーティングが変わることに同意したことになります。
web-voided = 無効
web-days-a-move = 1手{ $days }日
web-time-left = 残り { $time }
web-overdue = 期限切れ
web-their-turn = 相手の番
web-challenges-you = 申し込みが届いています
web-reason-agreed = 合意による
web-ended-agreed = 合意の引き分け
error-challenge-declined = 申し込みは断られました。ホームから別の対局を始めてください。
