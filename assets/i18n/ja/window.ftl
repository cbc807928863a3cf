### The window. Model-translated.

title = Cordon
ok = OK
back = 戻る
close = 閉じる
cancel = やめる
continue = 続ける
main-menu = タイトルへ
practice = 練習
practice-hint = これは練習ゲームです。何かが公開される前まで戻ったか、タイマー中に助けを借りています。
end-hinted = { $count }ターンでヒントを表示したため、戦績では別に数えます。
actions = { $count }アクション

## The main menu

menu-tagline = 4つの病気に、1つのチームで。感染爆発のすべてが見える。
menu-credit = Matt Leacock作「パンデミック」、Andy Oakey作「感染エクスプレス」、Kane Klenko作「ラピッドレスポンス」を遊べます。Cordonは非公式で、作者や出版社の承認は受けていません。
about = このゲームについて
about-version = バージョン { $version }
about-private = Cordonはネットワークに接続しません。ゲームの保存先：{ $folder }
about-licences = 含まれているもののライセンス
notice-font = フォント
notice-icons = アイコン
notice-maps = 地図
notice-crates = { $first } ほか{ $more }件
notice-crates-covers = Cordonが使っているライブラリです。名前はこのページの最後にあります。
notice-cordon-covers = Cordonのコード、絵、効果音、音楽。絵と音楽はモデルが制作し、スペイン語と日本語はモデルが翻訳しました。
notice-font-covers = Pretendard JP 1.3.9（Kil Hyung-jin作）。
notice-icons-covers = Phosphor Icons（Tobias Fried、Helena Zhang作）。
notice-maps-covers = Natural Earthと米国国勢調査局によるパブリックドメインの輪郭線。Michael Bostockのworld-atlasとus-atlasを利用しています。
menu-nothing-to-continue = 途中のゲームはまだありません。
menu-quick = すぐに遊ぶ
menu-quick-note = 2人、役割はランダム、入門
menu-new = 新規ゲーム
menu-games = セーブ一覧
menu-open = ファイルを開く
menu-help = 遊び方
menu-help-classic = クラシックの遊び方
menu-settings = 設定
menu-quit = 終了

help-goal = 4つの病気すべての治療薬を開発すれば全員の勝利です。開発するには、研究所で同じ色の都市カードを5枚使います。
help-losses = 8回目の感染爆発が起きるか、キューブが必要なのにその色が残っていないか、ドローの際にプレイヤーカードが足りないと敗北です。
help-turn = 1ターンは4アクションです。その後カードを2枚引き、都市が感染します。都市に4個目のキューブが来ると感染爆発が起き、隣のすべての都市に広がります。
help-click = 輪の付いた都市をクリックで移動、今いる都市のキューブをクリックで治療、カードをクリックで使用します。カーソルを合わせると説明が出ます。
help-build = 今いる都市のカードは、そこに研究所を建設するのに使うことも、一緒にいる仲間に渡すこともできます。
help-epidemics = 大流行は新しい都市を満杯にし、すでに感染した都市のカードをデッキの上に戻します。
help-flights = 太いリングは1アクション、細いリングはそれより遠い都市です。チケットはカードを使う便で、必ず確認が出ます。都市を右クリックするとすべての行き方が見られます。
help-events = イベントはアクションを使わず、誰の手札からでも使えます。効果がありそうな場面ではゲームが止まり、それ以外でも「待った！」で止められます。
help-map = ホイールで拡大・縮小、ドラッグで地図を動かします。Ctrl+Zで元に戻す、スペースでアニメーションをスキップ、Escで中止します。

settings-speed = アニメーション速度
speed-slow = 遅い
speed-normal = 普通
speed-fast = 速い
speed-instant = 一瞬
settings-windows = カードの合間にイベントを使えるとき
windows-run = 重要なときに止める
windows-ask = 毎回止める
settings-handover = ラピッドレスポンスのターン交代時
handover-wait = 最大3秒待つ
handover-roll = すぐに振る
settings-crew = CPU乗員のクリック間隔
settings-crew-pace = { $seconds }秒

## Setting up

setup-players = 人数
setup-count = { $count }人
setup-players-note = マウスを回しても、1人で全員を担当しても、CPUに任せても遊べます。
setup-difficulty = 難易度
level-introductory = 入門
level-standard = 標準
level-heroic = 英雄
level-extreme = 極限
level-easy = 簡単
level-normal = 普通
level-veteran = 熟練
setup-difficulty-note = プレイヤーデッキに大流行が{ $epidemics }枚入ります。
setup-hands = 手札
hands-open = 公開
hands-private = 非公開
hands-open-note = 全員がすべてのカードを見られます。
hands-private-note = 持ち主が見るまで、カードは伏せたままです。
setup-seed = シード
setup-new-seed = 別のシードにする
setup-seed-note = シードと設定が同じなら、毎回同じ配り方になります。
setup-bad-seed = シードには2013のような整数を入力してください。
setup-name = プレイヤー{ $number }の名前
setup-role-for = プレイヤー{ $number }を{ $role }にする
setup-dealt = ランダム
setup-dealt-note = 似顔絵をクリックすると役割を選べます。カーソルを合わせると能力が出ます。
setup-add = プレイヤーを追加
setup-start = ゲーム開始

## Saved games and files

games-none = ゲームはまだありません。遊んだゲームは自動でここに保存されます。
games-no-match = 一致する保存データはありません。
games-reading = 保存データを読み込み中…
games-search = 名前、難易度、結果、日付で検索
games-tick = 選択
games-tick-all = { $count }件すべて選択
games-untick-all = 選択を解除
games-nothing-to-tick = 選択できるゲームがありません。
games-delete-ticked = 選択した{ $count }件を削除
games-none-ticked = 先にゲームを選択してください。
games-delete-question = { $count }件のゲームを削除しますか？
games-delete-note = 元には戻せません。結果は戦績に残ります。
games-cities-left = 残り{ $count }都市
games-folder = 保存先は{ $folder }です。このウィンドウにファイルをドロップしても開けます。
games-summary = { $players }（ターン{ $turn }）
games-date-format = %Y/%m/%d
games-time-format = %H:%M
games-solo = { $game }、{ $level }
games-crew = { $game }、{ $level }：{ $players }
games-crew-untimed = { $game }、{ $level }、時間無制限：{ $players }
games-autosave = 自動セーブ
games-named = 手動セーブ
games-branch = ターン{ $turn }から分岐
games-fell-back = 破損のため1手前から再開
games-damaged = 最新の自動セーブが破損しています
games-unreadable = 開けません：{ $file }
games-unfinished = 進行中
games-won = 勝利
games-lost =
    敗北：{ $loss ->
        [outbreaks] 感染爆発
        [cubes] キューブ切れ
        [infection] 感染トラック
        [time] 時間切れ
        [waste] 廃棄物
       *[cards] カード切れ
    }
games-button = ゲーム{ $number }：{ $label }
games-open = 開く
games-delete = 削除
games-really-delete = 完全に削除
games-keep = 残す
delete-busy = このゲームは、起動中の別のCordonでプレイされています。

browser-folder-title = 保存先のフォルダーを選ぶ
browser-save-here = ここに保存して終了
browser-path = フォルダかファイル
browser-up = 上のフォルダへ
browser-top = これより上のフォルダはありません。

alert-not-opened = ファイルを開けませんでした
alert-not-saved = ゲームを保存できませんでした
alert-not-deleted = ゲームを削除できませんでした
alert-history-lost = 履歴を使えません
alert-letters = 表示できない文字があります
alert-letters-body = 「{ $text }」の一部の文字はCordonのフォントにないため、疑問符で表示されます。ファイルと保存データにはそのまま残ります。
letter-refused = その文字はCordonでは表示できません。ラテン文字、ギリシャ文字、キリル文字、日本語、ハングルが使えます。
alert-fell-back = 最新の自動セーブが破損しています
alert-fell-back-body =
    { $problem }

    代わりに1つ前の自動セーブを開きました。破損したファイルはそのまま残してあります。
alert-settings = 設定を読み込めませんでした
alert-settings-body =
    { $problem }

    ファイルはそのまま残してあります。修正か削除をするまで、Cordonは初期設定で起動し、変更を保存しません。
alert-settings-not-saved = 設定を保存できませんでした
write-failed = { $folder }に書き込めません（{ $reason }）。
write-blocked = 必要なフォルダーと同じ名前のファイルがあります
write-forbidden = 書き込みが許可されていません
write-full = ディスクに空きがありません
autosave-failed = このゲームは保存されていません。{ $failure }プレイは続けられます。1手ごとに保存をやり直します。
unsaved-title = 手が保存されていません
unsaved-body = このまま終了すると、{ $count }件のゲームの最近の手が失われます。
unsaved-advice = 空きを作ってもう一度試すか、別のフォルダーに保存して、次回はそこから開いてください。
unsaved-elsewhere = 別の場所に保存
unsaved-again = もう一度試す
unsaved-discard = 保存せずに終了

## The map

map = 地図
map-wraps = { $city }へ
map-numbered = { $city } #{ $number }
map-fit = 地図全体を表示
map-in = 拡大
map-out = 縮小
map-is-whole = 地図全体を表示しています。
map-is-closest = これ以上は拡大できません。
piece-cubes = { $city }の{ $colour }のキューブ
piece-pawn = { $role }のコマ
piece-name = { $city }の都市名
hint-treat = { $colour }を治療：1アクション
hint-pawn = { $player }を動かす

fact-infection-discarded = 感染カードは捨て札にあります。
fact-infection-removed = 感染カードは除外されています。
fact-infection-returned = 感染カードはデッキの上のほうに戻っています。
fact-card-discarded = 都市カードは捨て札にあります。

way-drive = 陸路
way-shuttle = シャトル便
way-mixed = 移動
way-direct = 直行便
way-direct-on = 直行便＋移動
way-charter = チャーター便
way-to-charter = 移動＋チャーター便
way-via = { $way }（{ $cities }経由）
way-free = { $way }：カード不要
way-too-far = { $way }：遠すぎる
way-card = { $way }：{ $card }を捨てる
way-if-held = { $way }：{ $card }が必要
way-any-card = { $way }：任意の1枚
way-cure-lost = { $colour }の治療薬を開発できなくなります。
ways-click-or-choose = クリックでカードを使わず移動、右クリックで選択。
ways-choose = クリックすると、先に確認が出ます。
ways-pick = 行き方をクリック。海をクリックで中止。

## The top bar

bar-rate = 感染率
bar-quiet-night = 次の感染はなし
bar-rate-hint = 各ターンの終わりに感染カードを{ $rate }枚めくります。大流行のたびにマーカーが進みます。これまでに{ $all }回中{ $resolved }回起きました。
bar-outbreaks = 感染爆発 { $count }/{ $last }
bar-outbreaks-hint = 都市に同じ色の4個目のキューブが来ると、代わりに感染爆発が起きます。{ $last }回目で敗北です。
bar-supply = 残り{ $count }
bar-progress = 治療薬 { $held }/{ $needed }
bar-incurable = 開発不可能
bar-cured = 開発済み
bar-eradicated = 根絶済み
bar-disease-hint =
    { $colour }のキューブはストックに{ $supply }個あります。必要なときに足りないと敗北です。
    { $status ->
        [cured] 治療薬は開発済みです。1回の治療で都市から一掃できますが、感染は続きます。
        [eradicated] 根絶済みです。二度と現れません。
       *[active] { $colour }の都市カードは、手札とデッキに合わせて{ $cards }枚残っています。
    }
bar-deck = デッキ：{ $cards }枚
bar-draws =
    { $count ->
        [0] もう引けない
       *[other] あと{ $count }回引ける
    }
bar-deck-hint =
    毎ターン、カードを2枚引きます。引けなければ敗北です。{ $epidemics ->
        [0] デッキに大流行は残っていません。
       *[other] デッキに大流行が{ $epidemics }枚残っています。
    }
bar-infection-deck = 感染デッキ：{ $cards }枚
bar-infection-deck-hint = 毎ターンの終わりに上からめくります。大流行では一番下を引き、捨て札を上に戻します。
bar-log = ログ
bar-history = 履歴
bar-menu = メニュー

drawer-log = ログ
drawer-discards = 捨て札（新しい順）
pile-infection = 感染の捨て札：{ $count }枚
pile-player = プレイヤーの捨て札：{ $count }枚
pile-removed = 除外：{ $cities }
pile-empty = なし
pile-hint = { $pile }。クリックで両方の捨て札を確認できます。
pile-card = { $card }（{ $pile }）

## Hands

turn-of = { $player }のターン
role-in = { $role }（{ $city }）
actions-left =
    { $count ->
        [0] 残りアクションなし
       *[other] 残り{ $count }アクション
    }
end-turn = ターン終了
undo = 戻す
redo = やり直す
undo-nothing = 戻せる手はありません。戻せるのは最後にカードが公開されたところまでです。それより前へは「履歴」を使います。
redo-nothing = やり直せる手はありません。
card-event = イベント
card-infection = 感染
card-city =
    { $city }（{ $country }）。人口{ $population }人。
    この都市へ飛ぶ、この都市からどこへでも飛ぶ、この都市に建設する、のいずれかに使えます。同じ色を集めると治療薬になります。
card-effect = { $event }：{ $effect }
held-card = { $card }のカード
held-hidden = { $player }の{ $number }枚目のカード
hand-empty = { $player }の手札はありません。
hand-of = { $player }の手札
hand-stored = 保管中
hand-events =
    { $count ->
       *[other] イベント
    }
hand-ready = { $held }/{ $needed }：開発できる
hand-progress = { $held }/{ $needed }枚・カードは残り{ $cards }枚
hand-progress-short = { $held }/{ $needed }・残{ $cards }枚
team-no-cards = 手札なし
peek = 手札を見る
peek-showing = 判断が終わると自動で伏せられます。
peek-pass = { $player }に交代。ほかの人は画面を見ないで。
peek-hide = 手札を伏せる
peek-at = { $player }の手札を見る
peek-hint = 目のボタンで手札を表示します。判断が終わるか、もう一度押すと伏せられます。
forecast-first = 1：次に引く
forecast-card = 「予測」の{ $city }
warn-cure-lost = { $colour }のカードは残り{ $left }枚です。この{ $count }枚を失うと、その治療薬は作れなくなります。
warn-scarce = 注意：{ $colours }のカードは、1枚でも失うと治療薬を開発できません。

## The strip

treat = 治療
treat-hint = 今いる都市のキューブを1個取り除きます。キューブをクリックしても治療できます。
treat-nothing = { $city }にキューブはありません。
treat-colour = { $colour }を治療
build = 建設
build-hint = 今いる都市に研究所を置きます。
share = 共有
share-hint = 同じ都市の仲間とカードを受け渡しします。
share-alone = { $city }に仲間はいません。
share-no-card = ここで共有するには、{ $city }のカードか、研究員の持つ都市カードが必要です。
share-give-to = { $player }に渡す
share-take-from = { $player }からもらう
cure = 開発
cure-hint = 研究所で同じ色のカードを使い、治療薬を開発します。
cure-hand-too-small = 治療薬には同じ色のカードが{ $needed }枚必要ですが、手札の枚数が足りません。
dispatch = 移動対象
skip = スキップ
skip-hint = 次の選択まで進みます。地図をクリックしても同じです。
wait = 待った！
wait-armed = 停止予定
wait-hint = 次にカードの合間でイベントを使えるところで止まります。
strip-advice = 輪の付いた都市をクリックで移動、今いる都市のキューブで治療、カードで使用します。
strip-spent = アクションは残っていません。ターンを終了してカードを引きます。
strip-setting-up = 準備中です。
strip-window = { $when }です。誰かの手札のイベントを使うか、先へ進んでください。
strip-at-stake =
    { $count ->
        [1] { $cities }が危険です。
        [2] { $cities }が危険です。
        [3] { $cities }が危険です。
       *[other] { $count }都市が危険です。
    }
strip-window-unused = { $when }です。使えるイベントは誰も持っていません。
strip-result = 結果

prompt-travel = { $city }への行き方を選んでください。
prompt-treat = { $city }のどの病気を治療しますか？
prompt-charter = { $card }のカードでチャーター便に乗ります。行き先の都市をクリックしてください。
prompt-fly = { $card }を捨てて、{ $city }へ飛びますか？
prompt-move-station = 研究所は6つとも使用中です。移設するものをクリックしてください。
prompt-build = { $city }のカードを捨てて、そこに研究所を建設しますか？
prompt-build-from =
    研究所を{ $from }から{ $city }へ移設{ $cost ->
        [card] して、{ $city }のカードを捨てますか？
       *[free] しますか？
    }
prompt-cure = 治療薬に使う同じ色のカードを{ $needed }枚選んでください（{ $picked }枚選択中）。
prompt-share-pick = { $giver }：{ $taker }に渡すカードを選んでください。
prompt-share = { $giver }から{ $taker }に{ $card }を渡しますか？
prompt-picked-card = 選んだカード
prompt-picked-cards = 選んだカード
prompt-discard-pick = { $player }は手札の上限{ $limit }枚を超えています。捨てるカードを{ $count }枚選ぶか、イベントを使ってください。
prompt-discard-only = { $player }は手札の上限{ $limit }枚を超えています。捨てるカードを{ $count }枚選んでください。
prompt-discard = { $player }：{ $card }を捨てますか？
prompt-discard-more = { $player }：{ $card }と、あと1枚は？ { $count }枚捨てる必要があります。
prompt-end = まだ{ $count }アクション残っています。ターンを終了しますか？
prompt-pawn = コマ
prompt-order = 予測：カードをドラッグして、引く順に並べてください。
charter-build = 代わりにここに建設
discard-play = 捨てずに使う
confirm-fly = 飛ぶ
confirm-build = 研究所を建設
confirm-cure = 治療薬を開発
confirm-share = カードを渡す
confirm-discard = 捨てる
confirm-end = ターンを終了
confirm-order = デッキに戻す
confirm-event = イベントを使う

notice-too-far = { $city }までは{ $actions }アクション必要ですが、残りは{ $left }です。
notice-not-a-target = { $city }は選べません。輪の付いた都市を選ぶか、「やめる」を押してください。
notice-finish-first = 先にこの欄の選択を済ませてください。
notice-card-unfit = そのカードはここでは選べません。
notice-wrong-cards = 選んだカードではできません。手札を見て確かめてください。
notice-not-an-event = 選んだカードはイベントではありません。

## What is happening

banner-cured = { $disease }の治療薬が完成
banner-cured-detail = { $player }が開発。これからは1アクションで都市のキューブをすべて治療できます。
banner-eradicated = { $disease }を根絶
banner-eradicated-detail = この色のキューブはもう置かれません
banner-slept = 静かな夜
banner-slept-detail = このターンはどの都市も感染しません
banner-epidemic-detail =
    { $count ->
        [1] 感染率が上がり、新しい都市にキューブが3個置かれ、捨て札がデッキの上に戻ります。
       *[other] 同時に2枚！ 感染率の上昇、新しい都市の感染、捨て札の戻しを2回行います。
    }
spot-draws = { $player }が引くカード
spot-epidemic = 大流行！
spot-outbreak = 感染爆発 { $number }/{ $last }
spot-chain = { $count }連鎖
spot-play = { $card }を使う
spot-return = 捨て札{ $count }枚をシャッフルしてデッキの上に戻します
spot-now-has =
    { $count ->
        [3] 満杯
       *[other] 計{ $count }個
    }
spot-breaks-out = 感染爆発！
spot-brink = あと1回で敗北
spot-setup = 最初の感染：{ $number }/{ $all }
spot-infection = 感染カード { $number }/{ $rate }
step-increase = 上昇
step-numbered = { $number }. { $step }
step-increase-detail = 感染率：{ $rate }
step-infect = 感染
step-infect-detail = 一番下の都市に3個
step-intensify = 激化
step-intensify-detail = 捨て札をデッキの上へ

## History

reviewing = 過去の場面を表示しています。ゲームに戻るか、ここから再開してください。
history-timeline = タイムライン
history-turn = ターン{ $number }
history-back = 1つ戻る
history-forward = 1つ進む
history-is-start = ここがゲームの始まりです。
history-is-present = ここが現在の場面です。
history-leave = ゲームに戻る
history-branch = ここから再開
history-branched = 新しい分岐です。元のゲームは「セーブ一覧」にあります。
history-branched-practice = 新しい分岐で、練習扱いになります。元のゲームは「セーブ一覧」にあります。
history-branch-hint = この場面の直前の選択から分岐します。元のゲームは「セーブ一覧」に残ります。
history-branch-practice = この場面の直前の選択から分岐します。元のゲームは「セーブ一覧」に残ります。その後にカードが公開されているため、分岐は練習扱いになります。

## The menu in a game, and the end

pause-title = 一時停止
pause-game = シード{ $seed }・大流行{ $epidemics }枚
pause-resume = ゲームに戻る
pause-save-heading = 名前を付けてコピーを保存
pause-save-name = セーブの名前
pause-save = 保存
pause-default-name = ターン{ $turn }
pause-saved = { $file }として保存しました
pause-autosaved = ゲームは1手ごとに自動でも保存されます。

end-won = 勝利！
end-lost = 敗北しました
end-outbreaks = { $city }で{ $last }回目の感染爆発が起き、限界を超えました。
end-cubes = { $city }に置く{ $colour }のキューブが、ストックにありませんでした。
loss-no-track = 感染トラックが最後まで進みました
loss-no-cards = プレイヤーデッキが尽きました
loss-no-cube = { $colour }のキューブがもうありません
end-uncured = 未開発
end-figures = ターン：{ $turns }・感染爆発：{ $outbreaks }・大流行：{ $epidemics }/{ $all }・シード：{ $seed }
end-new-deal = 配り直す
end-again = 同じ配り方で再戦
end-again-hint = 同じシードで最初から遊びます。練習扱いになります。
end-board = 盤面を見る
end-history = ゲームを振り返る
end-picture = 画像を保存
end-closest = いちばん際どかった所：{ $call }
end-progress = 到達点：{ $call }
call-rapid = 廃棄物は最大で{ $waste }/{ $last }、時間トークンは最少で{ $tokens }個でした。
call-next-cure = { $player }は{ $colour }に必要な{ $needed }枚のうち{ $held }枚を持っていました。
call-cures = 治療薬は4つのうち{ $count }つ完成しました。
call-track = 感染マーカーは終点まであと{ $left }マスでした。
call-cards = デッキはあと{ $left }回分しか残っていませんでした。
call-outbreaks = ターン{ $turn }以降、あと{ $left }回の感染爆発で敗北でした。
call-cubes = ターン{ $turn }に、{ $colour }のストックが残り{ $left }個になりました。
end-not-dealt = Cordonで、用意された局面からプレイ
deeds-you = あなた
deeds-none = 見守っていました
deeds-recycled = リサイクル{ $count }
deeds-loaded = 積み込み{ $count }箱
deeds-delivered = 配送{ $count }回
deeds-trips = 移動{ $count }回
deeds-events = イベント{ $count }回
deeds-given = 渡したカード{ $count }枚
deeds-built = 研究所{ $count }
deeds-treated = 治療{ $count }個
deeds-cures = 治療薬{ $count }
end-invitation = Cordonで同じ配り方に挑戦：{ $deal }
end-picture-hint = このゲームの経過とシードを1枚の画像にします。友達が同じ配り方に挑戦できます。
dice-game = シード{ $seed }・{ $level }
dice-figures = ターン：{ $turns }・{ $about }
