## parlour scores

scores-history = 終了したゲーム（* は勝者）
scores-title = { $game }（{ $preset }）
scores-house-rules = ハウスルール
scores-best = ハイスコア：{ $title }
scores-ratings = レーティング：{ $title }
scores-own-bests = { $name } さんの自己ベスト
scores-own-ratings = { $name } さんのレーティング
scores-games = { $count } 局
scores-more = 続きがあります。--page { $page } を付けてください。
scores-none = 保存された記録はまだありません。ゲームは終了時に保存されます。
scores-link = このリンクを開いた人は、あなたとして遊べます。他人には教えないでください。
scores-deleted = 削除しました。他の人との対局は、名前を除いて相手の記録に残ります。
scores-note-online = オンライン
scores-note-resigned = 投了
scores-note-timeout = 時間切れ
scores-note-abandoned = 放棄
scores-note-hint = ヒント使用
scores-note-undo = 待った使用
scores-note-stacked = 積み込み
scores-note-destiny = デスティニードロー
error-scores-no-player = 「{ $name }」というプレイヤーはいません。parlour scores で確認してください。サーバーでは ID か「me」を指定します。
error-scores-no-game = ID「{ $id }」の終了したゲームはありません。ID は parlour scores --history で確認できます。
error-scores-several-players = その名前のプレイヤーが複数います。--player に次の ID のいずれかを指定してください：{ $ids }
error-scores-only-own = サーバーで書き出しや削除ができるのは自分のデータだけです。--player を外してください。
