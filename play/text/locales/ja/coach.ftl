## Names

# Stored reviews name a bot by this id.
coach-verbatim = { $text }
coach-currency-discs = 石
coach-currency-chips = チップ
coach-currency-points = 点
coach-grade-best = 最善
coach-grade-fine = 許容範囲
coach-grade-mistake = ミス
coach-grade-blunder = 大きなミス
coach-keep = { $faces } を残す
coach-keep-none = 5個とも振り直す
coach-score = { $box }に記入
coach-insure = インシュランスをかける
coach-no-insurance = インシュランスをかけない
coach-play-on = 続ける
coach-destiny = デスティニードローを引く
coach-no-destiny = デスティニードローを引かない
coach-cost-discs = { $amount }石
coach-cost-points = { $amount }点
coach-cost-bets = 賭け金の{ $amount }%

## Places

coach-place-othello = { $move }手目
coach-place-yahtzee = 第{ $round }ターン { $roll }投目: { $dice }
coach-place-blackjack = 第{ $round }ラウンド: { $hand } 対 { $up }
coach-hand-hard = { $total }
coach-hand-soft = ソフト{ $total }
coach-hand-pair = { $card }-{ $card }

## The ledger

coach-ledger-yahtzee =
    { $you ->
        [yes] あなた
       *[no] { $name }
    }の得点は{ $whole ->
        [yes] { $actual }点でした。最善を尽くしたときの平均は{ $expected }点です。
       *[no] 中断した時点で{ $actual }点でした。最善を尽くしたときの、そこまでの平均は{ $expected }点です。
    }{ $luck_sign ->
        [up] サイコロの運で{ $luck }点得をし、
        [down] サイコロの運で{ $luck }点損をし、
       *[level] サイコロの運は平均どおりで、
    }判断による損は{ $mistakes }点でした。
coach-ledger-blackjack =
    { $you ->
        [yes] あなた
       *[no] { $name }
    }は{ $actual_sign ->
        [up] { $actual }チップの勝ち
        [down] { $actual }チップの負け
       *[level] 勝ち負けなし
    }でした。同じ賭け方で最善を尽くすと、平均で{ $expected_sign ->
        [up] { $expected }チップの勝ち
        [down] { $expected }チップの負け
       *[level] 勝ち負けなし
    }です。{ $luck_sign ->
        [up] カードの運で{ $luck }チップ得をし、
        [down] カードの運で{ $luck }チップ損をし、
       *[level] カードの運は平均どおりで、
    }判断による損は{ $mistakes }チップでした。
coach-ledger-othello =
    { $you ->
        [yes] あなた
       *[no] { $name }
    }は{ $whole ->
        [yes] { $actual_sign ->
            [up] { $actual }石差の勝ち
            [down] { $actual }石差の負け
           *[level] 引き分け
        }
       *[no] 中断した時点で{ $actual_sign ->
            [up] { $actual }石の優勢
            [down] { $actual }石の劣勢
           *[level] 互角
        }
    }でした。双方が最善なら{ $expected_sign ->
        [up] { $expected }石差の勝ち
        [down] { $expected }石差の負け
       *[level] 引き分け
    }です。着手による損は、自分が{ $mistakes }石、相手が{ $gifts }石でした。
coach-drift =
    ほかに、読みが進むにつれてエンジンの評価が{ $drift }石{ $drift_sign ->
        [up] 上がり
       *[down] 下がり
    }ました。
coach-stated-result =
    ファイルに記載された結果では、{ $you ->
        [yes] あなた
       *[no] { $name }
    }は{ $reason ->
        [timeout] 時間切れにより
        [resigned] 投了により
        [abandoned] 棄権により
        [agreed] 合意により
       *[finished] {""}
    }{ $score }で{ $outcome ->
        [won] 勝ち
        [lost] 負け
       *[drew] 引き分け
    }です。
coach-ending =
    { $loss ->
        [0] 終盤は完璧でした。
       *[other] 終盤での損は{ $loss }石でした。
    }
coach-turning-point = 勝負の分かれ目は{ $place }で、{ $best } ではなく { $action } と打たれました。
coach-in-short =
    { $case ->
        [clean-lucky] よい判断ができ、運も味方しました。
        [clean-unlucky] 判断はよかったのですが、運がありませんでした。
        [outweighed-lucky] ミスはありましたが、それ以上に運に恵まれました。
        [outweighed-unlucky] ミスよりも、不運のほうが響きました。
        [costly-lucky] 運はよかったものの、ミスが響きました。
       *[costly-unlucky] 不運よりも、ミスのほうが響きました。
    }
coach-unrecorded = 記録されていない判断は、運に含めています。

## Reasons

coach-reason-value =
    { $exact ->
        [yes] 「{ $best }」のほうが{ $cost }得です。
       *[no] エンジンの読みでは、「{ $best }」のほうが{ $cost }ほど得です。
    }
coach-reason-corner = 相手に隅の { $corner } を取らせてしまいます。
coach-reason-beside-corner = { $square } の石は、空いている隅 { $corner } を相手に渡す足がかりになります。
coach-reason-mobility = 相手の打てる場所が{ $has }か所になります。最善手なら{ $could }か所です。
coach-reason-frontier = 空きマスに接する自分の石が{ $has }個になり（最善手なら{ $could }個）、相手に返す石を与えます。
coach-reason-own-moves = 自分の打てる場所が{ $has }か所に減ります。最善手なら{ $could }か所残ります。
coach-reason-solved = 以後を完璧に打つと、{ $could }のはずが{ $has }になります。
coach-result-win = { $discs }石差の勝ち
coach-result-loss = { $discs }石差の負け
coach-result-draw = 引き分け
coach-lesson-corner = { $best } なら、決して返されない隅を取れました。
coach-lesson-pass = { $best } なら、相手をパスさせられました。

coach-aim-upper = { $face }の目3個以上
coach-aim-lower = { $box }
coach-reason-chance = このターンで{ $aim }ができる確率は、その残し方では{ $has }%、最善の残し方なら{ $could }%です。
coach-reason-stopped = ここでやめると、このターンで{ $aim }ができる{ $could }%の見込みを捨てることになります。
coach-reason-bonus = 上段ボーナス（{ $bonus }点）を取れる確率が{ $could }%から{ $has }%に下がります。
coach-lesson-take-it = この目ですでに{ $best }に{ $best_points }点が入り、振り直すより得でした。
coach-lesson-save-the-box = いま入るのは{ $box }なら{ $points }点、{ $best }なら{ $best_points }点ですが、{ $box }を空けておくほうが残りのターンで{ $later }点得になります。
coach-lesson-more-points = { $box }の{ $points }点に対して{ $best }なら{ $best_points }点で、この差は残りのターンでは埋まりません。

coach-reason-bust =
    { $bust ->
        [0] もう1枚引いてもバーストせず、
       *[other] もう1枚引くと{ $bust }%の確率でバーストし、
    }ディーラーがバーストする確率は{ $dealer }%です。
coach-reason-insurance = 見えていないカードのうち、ディーラーがブラックジャックになるものは{ $chance }%です。インシュランスが得になるのは、これが3分の1を超えるときだけです。
coach-reason-early-surrender = 見えていないカードの{ $chance }%でディーラーはブラックジャックですが、今サレンダーすればその場合もベットの半分が残ります。
coach-reason-destiny = デスティニードローなら、必ず21になります。
coach-lesson-hit = ここでスタンドしても勝ち目が薄いので、危険を冒しても引く価値があります。
coach-lesson-free-hit = バーストの心配がなく、引けば手が悪くなるよりよくなる見込みのほうが大きい場面です。
coach-lesson-charlie = あと1枚バーストせずに引けばチャーリーで、合計にかかわらず勝ちです。
coach-lesson-stand = ここでは、手がよくなる見込みより引く危険のほうが大きくなります。
coach-lesson-double = あと1枚だけでも有利な手なので、賭け金を倍にするのが得です。
coach-lesson-split = この2枚は、1つの手にしておくより2つの手に分けるほうが得です。
coach-lesson-surrender = この手は、続けると平均で賭け金の半分より多く失います。
coach-lesson-no-double = ダブルは賭け金が倍になるうえ1枚しか引けず、この手はそこまで強くありません。
coach-lesson-no-split = スプリットすると、賭け金を増やしたうえで、いまより価値の低い2つの手になります。
coach-lesson-no-surrender = この手は、続けたほうがサレンダーで失う半額より損が小さく済みます。
coach-note-hand = この手は { $hand } です。

## The strategy chart

coach-chart-hard = ハードハンド
coach-chart-soft = ソフトハンド
coach-chart-pairs = ペア
coach-chart-else = { $first }（できなければ{ $rest }）

## The tutor

coach-warning =
    「{ $action }」は{ $exact ->
        [yes] { $cost }
       *[no] { $cost }ほど
    }の損になります。

## Drills

coach-own-question = 以前まちがえた局面です（{ $place }）。最善はどれでしょう？
coach-answer-best = 正解です。それが最善です。
coach-answer-close = ほぼ正解です。「{ $best }」との差はわずか{ $cost }です。
coach-answer-wrong =
    最善ではありません。「{ $best }」のほうが{ $exact ->
        [yes] { $cost }
       *[no] { $cost }ほど
    }得です。
coach-count-right = 正解です。カウントは { $count } です。
coach-count-wrong = 残念、カウントは { $count } です。
coach-count-working = 小さいカード（2〜6）が{ $low }枚、大きいカード（10〜エース）が{ $high }枚でした。
coach-mastered = この局面は習得しました。
coach-back-in-minutes = { $minutes }分後にもう一度出題します。
coach-back-in-days =
    { $days ->
        [1] 明日
       *[other] { $days }日後に
    }もう一度出題します。

coach-topic-othello-endings = 終盤
coach-topic-othello-endings-about = ただ1つの勝ち筋を見つけます。
coach-topic-othello-endings-question = 勝てる手は1つだけです。どこでしょう？
coach-topic-blackjack-hard = ハードハンド
coach-topic-blackjack-hard-about = 11と数えるエースのない手です。
coach-topic-blackjack-hard-question = このハードハンドでの最善は？
coach-topic-blackjack-soft = ソフトハンド
coach-topic-blackjack-soft-about = エースを11と数える手です。
coach-topic-blackjack-soft-question = このソフトハンドでの最善は？
coach-topic-blackjack-pairs = ペア
coach-topic-blackjack-pairs-about = スプリットすべきときと、そうでないとき。
coach-topic-blackjack-pairs-question = このペアでの最善は？
coach-topic-blackjack-count = カウンティング
coach-topic-blackjack-count-about = 続けて出るカードをハイロー方式で数えます。
coach-topic-blackjack-count-question = 2〜6は+1、10・絵札・エースは−1と数えます。カウントはいくつでしょう？
coach-topic-yahtzee-keeps = 残すサイコロ
coach-topic-yahtzee-keeps-about = スコアカードを見て、どの目を残すか決めます。
coach-topic-yahtzee-keeps-question = どのサイコロを残しますか？

## Progress

coach-progress-othello = 1局ごとに、自分の手で損した石数です。少ないほど上達しています。
coach-progress-blackjack = 10チップで100ラウンド遊んだ場合に換算した、ミスによる損失です。少ないほどよく、運にはほとんど左右されません。
coach-progress-yahtzee = 1ゲームごとの、ミスによる損失点です。少ないほどよく、運にはほとんど左右されません。
coach-progress-now =
    { $count ->
        [1] 前回は{ $now }でした。
       *[other] 直近{ $count }ゲームの平均は{ $now }です。
    }
coach-progress-then = 最初の{ $count }ゲームでは{ $then }でした。

## Refusals

error-coach-wrong-game = その局面は別のゲームのものです。そのゲームのルールを選んでください。
error-coach-not-an-option = 「{ $text }」はここでは選べません。選択肢の中から選んでください。
error-coach-name-a-box = 振るのをやめる場合は、記入する欄を答えてください。
error-coach-not-a-count = 「{ $text }」はカウントとして読めません。+2 や -1 のような整数で答えてください。
error-coach-no-such-decision = このゲームの判断は{ $count }回なので、{ $number }番目はありません。振り返りの中から選んでください。
error-coach-unknown-topic = 「{ $text }」という練習はありません。{ did-you-mean }練習は { $topics } です。
error-coach-topic-unsuited = このルールには、練習 { $topic } に使える手がありません。別の練習か、別のルールを選んでください。
error-coach-not-a-game = 1つの手札だけでは振り返りはできません。代わりにアドバイスを求めてください。
error-coach-pad-too-long = スコア帳に入るのは、短い記入{ $max }件までです。新しいスコア帳を始めてください。
error-coach-pad-dice-first = サイコロの目がまだ入力されていません。先に入力してください。
error-coach-pad-kept-dice = { $kept } を残したはずですが、{ $dice } にはその目がありません。残したものも含めて5個すべてを入力してください。
error-coach-no-such-seat = このゲームの席は 0〜{ $last } なので、{ $seat } の席はありません。その中から選んでください。
error-coach-no-such-drill = その問題はもうあなたの練習にありません。次の問題に進んでください。
error-coach-drill-unreadable = その問題は新しい版の Parlour で保存されたものです。更新するか、基本練習を選んでください。
error-no-such-review = このアドレスに振り返りはありません。振り返りはゲームが終わってからできます。ファイルの対局なら、もう一度開いてください。
error-reviews-waiting = すでに{ $max }件の振り返りが順番待ちです。どれかが終わってから、もう一度お試しください。
error-review-too-long = このゲームは長すぎて、このサーバーでは振り返れません。「parlour review」を使ってください。
error-review-one-game = 振り返る対局を1つだけ指定してください。
error-import-too-many = ファイルの対局が{ $max }局を超えています。少しずつ開いてください。
error-import-unreadable = ファイル { $name } が正しく届きませんでした。もう一度選んでください。
