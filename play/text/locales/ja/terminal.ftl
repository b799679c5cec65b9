## Both terminal modes

term-house-rules = ハウスルール
term-round = ラウンド { $round }
term-round-of = ラウンド { $round }/{ $rounds }
term-waiting-for = { $names } を待っています…
term-ask-by-name = { $name }：{ $question }
term-empty-line = 何も入力されていません。手を入力するか、help と入力してください。
term-saved = ゲームを保存しました。続きは：parlour play { $game } --resume
unfinished-none = 中断したゲームはありません。
unfinished-outline = { $players }（{ $moves } 手目まで）
unfinished-unreadable = 壊れているか、新しい Parlour のものです
unfinished-elsewhere = 別のウィンドウでプレイ中です
unfinished-how = 再開：parlour play GAME --resume=ID　破棄：parlour unfinished --discard ID
unfinished-confirm = このゲームを破棄しますか？元には戻せません。
unfinished-discarded = ゲーム { $id } を破棄しました。

## Online

term-filling = 席が埋まるのを待っています…
term-arrived = { $name } が着席しました。
term-away = { $name } が離席しました。
term-back = { $name } が戻りました。
term-reconnecting = 接続が切れました。再接続しています…
term-unsent = 手はまだ送信されていません。接続が戻りしだい送ります…
term-reconnected = 再接続しました。
term-verified = ✓ 配り方を検証しました。公正でした。
term-seat-kept = { $at_risk ->
    [yes] 席は残っていますが、長く離れると負けになります。戻るには：parlour join { $link }
   *[no] 席は残っています。戻るには：parlour join { $link }
}

## Othello

term-ask-othello = { $side }の番です。

## Blackjack

term-dealer = ディーラー
term-soft = ソフト{ $total }
term-hard = ハード{ $total }
term-bet = ベット{ $bet }
term-chips = チップ{ $chips }（{ $won }）
term-chips-even = チップ{ $chips }
term-winnings = 収支 { $won }

## Yahtzee

term-upper-bonus = 上段ボーナス
term-yahtzee-bonus = 追加ボーナス
term-total = 合計
term-keep-none = すべて振り直す
term-ask-yahtzee = { $rolls ->
    [0] どの欄に記入しますか？
   *[other] 振り直す（あと{ $rolls }回）か、欄に記入してください。
  }

## Results

term-result-you-win = あなたの勝ちです！
term-result-wins = { $name } の勝ちです。
term-result-tie = 引き分けです：{ $names }
term-result-over = ゲーム終了です。
term-result-alone = 最終得点は{ $score }点です。
term-result-up = チップ{ $chips }枚の勝ちで終了です。
term-result-down = チップ{ $chips }枚の負けで終了です。
term-result-even = 収支ゼロで終了です。
term-result-ahead = 勝ち越したのは { $names } です。
term-result-house = 勝ち越した人はいません。

## The tutor and the review

term-tutor-on = チューターをオンにしました。損な手の前に知らせます。
term-tutor-off = チューターをオフにしました。
term-tutor-confirm = 考え直すか、同じ手をもう一度選ぶと確定します。
term-chose-best = { $action }：最善です。
term-chose = 選んだ手：{ $action }。最善：{ $best }。損失：{ $exact ->
    [yes] { $loss }
   *[no] 約{ $loss }
  }{ $currency ->
    [discs] 石
    [chips] チップ
   *[points] 点
  }。

## Line mode

line-welcome = help でルール、hint でヒントを表示し、quit で中断します。
line-queue = 対戦相手を探しています… quit で中止します。
line-link = このテーブル：{ $link }
line-filling-host = リンクを共有してください。満席になるか、start と入力すると始まります。
line-overdue = { $name } はまだ戻りません。そのまま待つか、bot と入力して戻るまでCPUに代打ちさせるか、end でその人のゲームを終わらせてください。
line-commands = ほかに、hint はすべての選択肢の価値を表示し、tutor は損な手の前に警告し、undo は1手戻します（いずれも使うとランキング対象外）。resign は投了、quit は保存して中断します。
line-commands-online = ほかに、テーブルで許可されていれば、hint はすべての選択肢の価値を表示し、tutor は損な手の前に警告します。resign は投了、quit は退出です。
line-bet-options = { $min }〜{ $max }（{ $step }刻み）、または quit
line-roll-options = 振り直す位置（0 2 4）、n で振るのをやめる、または欄（score { $example }）
line-score-options = 欄を入力してください（例：{ $example }）
line-offer-review = 運か実力か？ v で振り返り、Enter で終了します。

## Refusals

error-nothing-to-resume = 中断したゲームはありません。新しく始めるには：parlour play { $game }
error-save-damaged = 保存されたゲーム { $path } は壊れているか、新しい Parlour のものです（{ $cause }）。Parlour を更新するか、ファイルを削除してください。
error-unfinished-unknown = 「{ $id }」では中断したゲームを 1 つに特定できません。ID の一覧：parlour unfinished
error-unfinished-in-play = そのゲームは別のウィンドウでプレイ中です。先にそちらを終了してください。
error-record-would-overwrite = { $path } の内容は、この Parlour で読める 1 局分の記録ではないため、変更していません。--record に別の名前を指定するか、そのファイルを移動してください。
error-undo-online = オンラインでは手を戻せません。そのまま続けてください。
error-tutor-off = このテーブルではヒントとチューターを使えません。使えるテーブルを作ってください。
error-no-network = ネットワーク機能を開始できません（{ $cause }）。ほかのプログラムを閉じてからお試しください。
