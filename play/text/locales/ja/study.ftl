## The coach's pages in the browser

study-sections = コーチ
study-tab-drills = ドリル
study-tab-progress = 上達
study-tab-analysis = 検討
study-tab-import = 読み込み
study-done = 完了
study-rules = ルール：{ $name }
study-show-all = すべて表示
study-show-more = もっと見る

## Options and their values

study-option = 選択肢
study-value = 評価値
study-cost = 損
study-exact = 厳密値
study-estimated = 推定値
study-values-discs = 最善を尽くしたときの最終石差
study-values-bets = ベット 1 あたりの平均収支
study-values-points = この先に入る点の平均
study-all-options = { $count } 通りすべて表示
study-fewer-options = 上位だけ表示

## Review

study-review = 振り返る
study-review-title = 振り返り
study-review-of = { $game }の振り返り
study-queued =
    { $ahead ->
        [0] まもなく解析を始めます。
       *[other] 先に { $ahead } 件の解析が待っています。
    }
study-working = コーチがゲームを解析しています…
study-valued = { $total } 手中 { $count } 手を評価しました
study-whose = 振り返るプレイヤー
study-term-expected = 最善の場合
study-term-luck = 運
study-term-gifts = 相手の分
study-term-outside = 相手の分と評価のぶれ
study-term-drift = 評価のぶれ
study-term-mistakes = ミス
study-term-actual = 結果
study-amount = { $amount } { $unit }
study-graph = 各局面での形勢
study-key-discs = 予想石差
study-key-chips = 予想収支
study-key-points = 予想得点
study-key-flawless = 運だけの場合
study-key-mistake = ミス
study-first = 最初へ
study-previous = 一つ戻る
study-next = 一つ進む
study-last = 最後へ
study-mistakes =
    { $count ->
        [0] 大きなミスはありません
       *[other] ミス { $count } 件（大きい順）
    }
study-turning-point = 勝負の分かれ目
study-no-decisions = このプレイヤーには、評価できる選択がありませんでした。
study-try-again = もう一度考える
study-try-again-at = もう一度考える：{ $place }
study-find-better = 最善の手を探しましょう。
study-show-answer = 答えを見る
study-back-to-review = 振り返りに戻る
study-practise = 練習する
study-practise-these = このミスを練習する
study-export = ファイルに保存
study-format-record = Parlour の記録（JSON）
study-format-transcript = 棋譜（f5d6c3…）
study-format-ggf = GGF（オセロソフト用）
study-format-pgn = PGN（PlayOK などの形式）
study-format-csv = CSV（表計算用）
study-who-title = あなたはどのプレイヤーですか？
study-who-about = そのプレイヤーのミスが、あなたのドリルと上達の記録に加わります。対局は履歴に保存されます。
study-who-nobody = どれでもない（見るだけ）

## Drills

study-drills-title = ドリル
study-drills-lead = 自分のミスが、身につくまで繰り返し出題されます。
study-no-own-drills = ゲームを振り返ると、そのミスがここに並びます。
study-count-due = 今すぐ
study-count-waiting = 後日
study-count-mastered = 習得済み
study-practise-due = 自分のミスを練習する
study-practice-title = ドリル
study-next-drill = 次へ
study-next-due = 次へ（残り { $count } 問）
study-tally = { $asked } 問中 { $right } 問正解
study-all-drills = ドリル一覧
study-count-start = 配る
study-count-next = 次のカード
study-count-ask = カウントはいくつ？
study-pace = カードの配り方
study-pace-tap = タップで
study-pace-slow = ゆっくり
study-pace-fast = 速く

## Progress

study-progress-title = 上達の記録
study-progress-lead = 結果は運で上下します。ミスによる損を見れば、本当の実力がわかります。
study-no-progress = ゲームを終えると、ここにグラフが表示されます。
study-play = 遊ぶ
study-catching-up = 最近のゲームを解析しています
study-trend = ゲームごとのミスによる損（全 { $count } ゲーム）。数値は下の表にあります。
study-key-game = 各ゲーム
study-key-trend = 直近 5 回
study-each-game = ゲームごとの数値

## Games from elsewhere

study-import-title = 棋譜の読み込み
study-import-lead = ほかの場所で遊んだゲームも、読み込んで振り返れます。
study-paste = 棋譜を貼り付ける
study-pasted = 貼り付けたテキスト
study-read = 読み込む
study-reading = 読み込んでいます
study-open = ファイルを開く
study-open-about = オセロの棋譜、GGF、PGN、SGF、WTHOR、CSV、棋譜用紙、オセロクエストの JSON と、各ゲームの Parlour の記録を { $max } MiB まで読み込めます。ここにドロップもできます。
study-choose-files = ファイルを選ぶ
study-names-wanted = WTHOR では、対局者名と大会名は .JOU と .TRN のファイルに入っています。{ $missing } を追加すると表示されます。
study-names-add = 名前のファイルを追加
study-names-kept = 名前を読み込みました。続けて対局の .wtb ファイルを選んでください。
study-found =
    { $count ->
        [0] 読み込めるゲームがありません
       *[other] { $count } ゲーム
    }
study-refused = { $number } 番目のゲームは読み込めませんでした。{ $cause }
study-refused-line = { $line }行目: { $cause }
study-refused-file = { $file }: { $cause }
study-stated-winner = { $reason ->
    [timeout] { $name }の勝ち（時間切れ）
    [resigned] { $name }の勝ち（投了）
    [abandoned] { $name }の勝ち（棄権）
    [agreed] { $name }の勝ち（合意）
   *[finished] { $name }の勝ち
}
study-stated-draw = 引き分け
study-stated-void = 中止
study-search = 対局者、大会名、場所で検索
study-no-match = 一致するゲームがありません。語句を減らしてみてください。
error-study-files-too-large = { $max } MiB を超えています。ファイルを減らすか、ターミナルで parlour review を使ってください。
error-study-file-unreadable = ブラウザで読み込めませんでした。フォルダーではなくファイルを選び直してください。

## Analysis

study-analysis-othello = 検討盤
study-analysis-blackjack = ハンドの検討
study-analysis-yahtzee = スコアシート
study-link = リンク
study-link-title = この局面へのリンク
study-start-afresh = 最初からやり直す
study-show-values = 評価値を表示
study-to-move = { $side }の番
study-game-over = 終局
study-moves = 棋譜
study-variation = 変化
study-no-moves = 両方の手を打てます。戻って別の手を打つと、変化が作られます。
study-delete-move = この手から先を削除
study-set-up = 局面を作る
study-set-up-about = 石を選んでマスをタップします。もう一度タップすると取り除けます。
study-brush = タップで置くもの
study-brush-empty = 空き
study-mover = 手番
study-usual-start = 初期配置
study-paste-position = 棋譜、または 64 マスと手番を貼り付けることもできます
study-pile-up = ディーラー
study-pile-hand = あなたの手札
study-pile-removed = ほかに出たカード
study-add-card = カードを追加：{ $pile }
study-remove-card = { $pile }：{ $rank } を取り除く
study-clear = カードをすべて消す
study-hand-about = ディーラーのカード、自分のカードの順にタップするか、表のマスをタップしてください。
study-best-is = 最善：{ $action }
study-question = 検討する選択
study-offer-play = プレイ
study-offer-insurance = インシュランス
study-offer-surrender = アーリーサレンダー
study-offer-destiny = デスティニードロー
study-after-split = スプリットした後の手札
study-chart = ストラテジー表
study-chart-house-edge = 新しいシューでの表です。横軸はディーラーのカード。最善を尽くすと、ハウスの取り分はベットの { $percent }% です。
study-chart-player-edge = 新しいシューでの表です。横軸はディーラーのカード。最善を尽くすと、ベットの { $percent }% だけプレイヤーが有利です。
study-pad-about = 本物のサイコロで遊ぶためのシートです。点を計算し、求めれば助言し、終わったら振り返りもできます。
study-pad-resume = ラウンド { $round } から続ける：{ $names }
study-pad-add = プレイヤーを追加
study-pad-remove = { $name } を外す
study-pad-start = 記録を始める
study-pad-new = 新しいシート
study-pad-reroll = 振り直し
study-pad-turn = ラウンド { $round }：{ $name }
study-pad-mend-next = このあとのターンがスコアと合わなくなりました。こちらも直してください。
study-pad-mending = 前のターンを修正中
study-pad-mend-about = 間違っている記入を選び、そこからそのターンを入力し直します。あとのターンはそのまま残ります。
study-pad-mend = 記入を直す
study-pad-keep = 保存して振り返る
study-pad-discard-warning = このシートを端末から削除します。一度も振り返っていないシートは元に戻せません。
study-pad-discard = { $names } のシートを破棄
study-pad-over = 最高得点：{ $names }
study-pad-last-only = 各ターンの最後の出目だけ入力する
study-pad-last-only-about = 手早く記録できますが、どの目を残したかは評価できません。
study-undo = 元に戻す
study-advise = 助言を見る
study-die-entered = { $face } の目（押すと入力し直せます）
study-dice-ask =
    { $count ->
        [0] 5 個すべて入力しました。
       *[other] 出た目をタップしてください（あと { $count } 個）。
    }
study-tab-library = ライブラリ
study-library-title = オセロのライブラリ
study-library-lead = 自分とクラブのファイル、そしてこのサーバーの対局です。誰が何を打ったかを調べられます。
