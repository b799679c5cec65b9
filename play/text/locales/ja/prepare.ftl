## Deeper analysis, opening lines and sparring

prepare-opening = 定石：{ $name }。
prepare-left-book = { $place }（{ $action }）で定石ブックを外れました。
prepare-better-line = より良い進行：{ $line }。
prepare-better = より良い進行
prepare-line = 読み筋
prepare-line-from = { $square } からの読み筋
prepare-line-back = 読み筋を1手戻る
prepare-line-forward = 読み筋を1手進む
prepare-analyse = 検討盤で開く
prepare-depth-moves = { $moves } 手読み
prepare-depth-book = 定石ブック
prepare-depth-likely = 終局まで（確度 { $percent }%）
prepare-depth-exact = 完全読み
prepare-searching = さらに深く探索中
prepare-deeper = さらに深く
prepare-stop = 停止
prepare-deepen = 深く読み直す
prepare-deepening = 読み直し中：{ $count } / { $total } 手
prepare-deep = 深い振り返り
prepare-play-on = ここから対局
prepare-spar = スパーリング
prepare-play-title = ここから CPU と対局
prepare-spar-title = プレイヤーの序盤とスパーリング
prepare-your-colour = あなたの手番
prepare-opens-like = CPU がまねるプレイヤー
prepare-opens-like-about = ライブラリのプレイヤーを選びます（空欄も可）。その人の棋譜にある局面では、CPU は同じ手を同じ割合で打ちます。
prepare-table-opens-like = { $name } の序盤
prepare-play-level = レベル{ $level }と対戦
prepare-keep = 定石を保存
prepare-keep-title = この定石を保存
prepare-keep-about = この進行のあなたの手は、覚えるまでドリルに出題されます。
prepare-name = 名前（任意）
prepare-kept = 定石を保存しました。ドリルに出題されます。
prepare-lines = 自分の定石
prepare-lines-about = 打ちたい定石を保存すると、その手が出題されます。
prepare-lines-empty = 検討盤で序盤を並べ、「定石を保存」を押してください。
prepare-lines-as = { $side }番
prepare-lines-add = 定石を追加
prepare-lines-practise = 練習する（{ $count } 問）
prepare-lines-rest = いま出題する手はありません。各手は1日、3日、7日、21日後に再び出題されます。
prepare-line-remove-about = ほかの定石に含まれないドリルも一緒に削除されます。
prepare-question = { $move } 手目です。あなたの定石ではどこに打ちますか？
prepare-question-named = { $opening }、{ $move } 手目です。あなたの定石ではどこに打ちますか？
prepare-answer-right = 正解です。準備どおりの手です。
prepare-answer-wrong = 準備した手ではありません。
prepare-answer-moves = ここでのあなたの手は { $moves } です。
error-line-too-short = この進行には練習できる自分の手がありません。初手より後の、自分の色の手まで進めてください。
error-line-known = この手順で始まる定石はすでに保存されています。ここまでだけ残すには、先にそちらを削除してください。
error-too-many-lines = 保存できる定石は { $max } 本までです。先に1本削除してください。
error-no-such-line = その定石はすでに削除されています。
error-cannot-spar = プレイヤーの序盤をまねできるのは、あなたと CPU が1対1で打つオセロだけです。
error-review-deep-only-othello = 深く読み直せるのはオセロの振り返りだけです。ほかのゲームの評価は時間によって変わりません。
strength-next = { $case ->
    [up] CPU を上回りました。次はレベル{ $level }に挑戦しましょう。
    [top] 最強の CPU に勝ちました。
    [down] 厳しい対局でした。レベル{ $level }なら良い勝負になるでしょう。
    [luck] 1回の勝負はほとんど運です。レベル{ $level }にもう一度挑戦しましょう。
   *[same] レベル{ $level }にもう一度挑戦しましょう。
}
prepare-panel = 表示する内容
