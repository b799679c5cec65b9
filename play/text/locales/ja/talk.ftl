chat-hello = こんにちは！
chat-good-luck = よろしくお願いします！
chat-well-played = お見事！
chat-oops = しまった！
chat-back-soon = すぐ戻ります。
chat-thanks = ありがとう！
chat-good-game = ありがとうございました！
chat-title = チャット
chat-line = { $name }：{ $words }
chat-spectator-line = { $name }（観戦）：{ $words }
chat-watching = 観戦
chat-send = 送信
chat-message = メッセージ
chat-phrases = 定型文
chat-mute = ほかの人の発言を隠す
chat-allow = 自由にチャットする
chat-allow-about = 二人ともオンにすると使えます。
chat-allow-asked = { $name }さんが希望しています。
chat-unheard = 観戦者の発言は対局者には見えません。
offer-draw = 引き分けを提案
offer-takeback = 待ったを頼む
offer-received = { $kind ->
    [draw] { $name }さんが引き分けを提案しています。
   *[takeback] { $name }さんが待ったを頼んでいます。
}
offer-made = { $kind ->
    [draw] 引き分けを提案しました。
   *[takeback] 待ったを頼みました。
}
offer-declined = 提案は受け入れられませんでした。
key-accept = 受ける
key-decline = 断る
key-draw = 引き分け？
key-takeback = 待った？
key-chat = チャット
line-offer-how = accept か decline を入力してください。着手すると断ったことになります。
line-commands-talk = say 文章 で発言し、say だけで定型文の一覧を表示します。mute はチャットを隠し、chat は初対面の相手との自由なチャットに同意します。オセロでは draw で引き分け、takeback で待ったを頼めます。
term-say-how = say のあとに文章か番号を入力してください：{ $phrases }
table-say-how = 文章か番号を入力してください：
    { $phrases }
    /mute はチャットを隠します。
    /chat は初対面の相手との自由なチャットに同意します。
term-muted = チャットを隠しました。
term-unmuted = チャットを再び表示します。
term-chat-asked = { $name }さんが自由なチャットを希望しています。chat コマンドで同意できます。
term-chat-open = 自由にチャットできるようになりました。
push-turn = { $others }さんとの対局で、あなたの番です。
push-hurry = { $others }さんとの対局で、持ち時間が残りわずかです。
push-challenge = { $others }さんから対局の申し込みです。
push-declined = { $others }さんが申し込みを断りました。
push-paired = 組み合わせが決まりました。相手は{ $others }さんです。
push-over = { $others }さんとの対局が終わりました。
notify-title = この端末への通知
notify-about = 手番、対局の申し込み、組み合わせ、時間切れ間近を、Parlour を閉じていても知らせます。
notify-offer = 自分の番になったら通知する
notify-on = この端末に通知します。
notify-insecure = ブラウザーは HTTPS でしか通知を許可しませんが、このサーバーは HTTP です。ページを開いている間は、タイトル、アイコン、音で知らせます。
notify-install = iPhone や iPad では、まず共有から「ホーム画面に追加」を選んでください。そこから開き、設定のコードでプレイヤーを引き継ぎます。
notify-unsupported = このブラウザーは通知に対応していません。ページを開いている間は、タイトル、アイコン、音で知らせます。
notify-blocked = ブラウザーが Parlour の通知をブロックしています。サイトの設定で許可してください。
notify-failed = ブラウザーがプッシュサービスに接続できませんでした。後でもう一度お試しください。
slow-overdue = { $name }さんが期限までに着手しませんでした。待つか、戻るまでボットに任せるか、その人のゲームを終了できます。
slow-room-about = 席がすべて埋まると始まります。このページを閉じても大丈夫です。
slow-days = 1手あたりの日数
slow-days-about = 同時にそろう必要はありません。
slow-live = なし（リアルタイム）
slow-next = 次の対局：{ $names }
challenge-member = { $name }さんに申し込む
challenge-about = 相手のホームに表示されます。
challenge-send = 申し込む
challenge-received = { $name }さんから{ $game }の申し込みです
challenge-waits = 返事待ち
challenge-waiting = { $names }さんの返事を待っています…
join-table-state = { $state ->
    [challenge] 申し込みが届いています
    [filling] 参加者待ち
    [yours] あなたの番（残り{ $hours }時間）
    [theirs] 相手の番（残り{ $hours }時間）
   *[live] 対局中
}
join-listed = { $count ->
    [0] 対局中のゲームはありません。始めるには --game に othello、blackjack、yahtzee のいずれかを指定してください。
   *[other] 続きを遊ぶには、リンクを parlour join に渡してください。
}
join-how-to-decline = 申し込みのリンクを渡すと受諾になります。断るには --decline を付けてください。
join-declined = 申し込みを断りました。
error-join-no-challenge = このリンクにあなた宛ての申し込みはありません。parlour join にサーバーのアドレスだけを渡すと一覧が出ます。
error-days-unfit = 数日かける対局は、1手1〜{ $max }日で、時計なしのオセロかヤッツィー（デュプリケート以外）に限ります。日数を変えるか、指定をやめてください。
error-chat-length = メッセージは1〜{ $max }文字です。短くするか、分けて送ってください。
error-chat-too-fast = 発言が多すぎます。数秒待ってください。
error-chat-phrases-only = 初対面どうしでは、二人がチャットに同意するまで定型文しか使えません。
error-offer-not-allowed = 引き分けの提案は二人で対局中のオセロだけ、待ったはレーティングなしの対局だけです。続けるか、投了してください。
error-offer-repeated = すでに提案しました。次に着手したあとで、もう一度提案できます。
error-no-such-offer = いま答えられる提案はありません。対局を続けてください。
error-challenge-twice = 同じメンバーに二つの席は用意できません。別の人を選んでください。
error-too-many-challenges = { $name }さんには返事待ちの申し込みが多すぎます。返事を待つか、申し込みを取り下げてください。
error-position-in-slow-game = その局面は進行中のレーティング対局のものなので、エンジンは答えません。対局が先に進んでからお試しください。
error-push-subscription-unfit = 通知の登録先が公開の HTTPS でないか、鍵を読み取れません。通知をいったんオフにして、オンに戻してください。
