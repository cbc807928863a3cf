### Settings, keys and the players' record. Model-translated.

## Settings

settings-language = 言語
language-system = システム
language-name = 日本語
settings-scale = 表示サイズ
scale-fit = 自動
scale-note = 「自動」はウィンドウに合わせます。収まらないサイズではスクロールします。
scroll-across = 横スクロール
scroll-down = 縦スクロール
settings-window = 画面
window-windowed = ウィンドウ
window-full = 全画面
settings-theme = 配色
theme-dark = 暗い
theme-light = 明るい（投影向け）
settings-motion = 動き
motion-full = なめらか
motion-reduced = 控えめ
settings-tips = アドバイスとカーソル位置の説明
tips-on = 表示
tips-off = 非表示
settings-sound = 音
sound-mute = 消音
sound-volume = 音量{ $percent }%
sound-music = 音楽
sound-music-volume = 音楽の音量{ $percent }%
sound-no-device = スピーカーやヘッドホンが見つかりません。
sound-missing = このビルドでは音が出ません。Linuxでは --features sound を付けてビルドしてください。

## Keys

keys = キー
keys-everywhere = 共通
keys-tab = 次の項目へ。Shiftも押すと前の項目へ
keys-arrows = その方向の項目や都市へ選択枠を動かす
keys-enter = リングのある所をクリック。押したまま矢印キーでドラッグ
keys-right-click = 右クリック：都市への行き方を選ぶ
keys-primary = 一番明るいボタンを押す
keys-map = 選択枠を地図の自分のコマへ
keys-zoom = 地図の拡大、縮小、全体表示
keys-escape = 中止、閉じる、メニューを開く
keys-undo = 戻す、やり直す
keys-sheets = この一覧／ルール
keys-scale = 表示サイズの拡大、縮小、自動
keys-screen = 全画面／消音
keys-classic-actions = 治療、建設、共有、開発
keys-classic-role = 役割専用のボタン
keys-end = ターン終了
keys-hint = ヒント・試した手との比較／すべて実行
keys-ask = CPUの仲間に頼む
keys-wait = 待った！
keys-peek = 非公開の手札を見る・伏せる
spoken-city = { $city }：{ $things }
spoken-card = { $player }の{ $card }
spoken-links = { $cities }とつながっています。
spoken-way = { $actions }で行けます。
spoken-own-pawn = あなたのコマ
spoken-station = 研究所
spoken-protected = 守られている
spoken-case = 感染を広げている
spoken-cubes = { $colour }のキューブ{ $count }個
keys-answer = CPUに「はい」「いいえ」で答える
keys-skip = アニメーションをスキップ
keys-express-end = 研究ダイスを振る
keys-express-actions = 治療／ヒント／ヒントを実行
keys-express-dice = 残すダイスを選ぶ
keys-rapid-go = 開始、振る、ターン終了
keys-rapid-dice = ダイスを選択、振り直す、本部に残す
keys-rapid-room = その部屋に配置（できなければ稼働か移動）
keys-rapid-reroll = その部屋用に振り直す
keys-rapid-fly = 自分の部屋を稼働、最寄りの都市へ飛ぶ、逆方向へ飛ぶ
keys-rapid-hint = ヒント、そのとおりにする
keys-theatre = 連鎖シアターと履歴
keys-step = 1つ戻る、1つ進む
key-arrows = 矢印
key-space = スペース

## Your record

results = 戦績
results-none = 終了したゲームはまだありません。最後まで遊ぶと、ここに集計されます。
results-real = ヒントなし
results-real-note = だれもヒントを見なかったゲームです。
results-aided = ヒントあり
results-aided-note = ヒントを表示したゲームと、CPUがターンをプレイした今日のゲームです。
results-practice = 練習ゲーム
results-practice-note = カードを見た後のやり直し、用意された局面からのゲーム、全員のターンの大半をCPUがプレイしたゲームは練習として数えます。ガイド付きのゲームは数えません。
results-won = 勝利
results-lost = 敗北
results-level = 難易度別
results-role = 役割別
results-unreadable =
    { $count ->
       *[other] 読み込めなかった{ $count }件の結果は、集計に含まれていません。
    }
alert-result-not-saved = 結果を戦績に追加できませんでした
