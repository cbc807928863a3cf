### Files, typed moves and the command line. Model-translated.

file-error = { $file }：{ $cause }
file-error-line = { $file }の{ $line }行目：{ $cause }
file-missing = ファイルが見つかりません。
file-unreadable = ファイルを読み込めません（{ $reason }）。
file-folder = これはファイルではなくフォルダです。
file-too-large = ファイルが上限の{ $limit } MBを超えています。
file-too-deep = 括弧の入れ子が上限の{ $limit }段を超えています。
file-text-too-long = `{ $field }`：文章が上限の{ $limit }文字を超えています。
file-list-too-long = `{ $field }`：リストの項目が上限の{ $limit }個を超えています。
file-not-text = プレーンテキストのファイルではありません。テキスト（.txtか.ron）として保存してください。
file-rich-text = これはリッチテキストです。プレーンテキストで保存してください。
file-not-utf8 = ここに読めない文字があります。文字を確かめて、UTF-8で保存してください。
file-empty = ファイルが空です。最も短いシナリオは () です。
file-cut-off = ファイルが途中で切れています。{ $opener } が閉じられていません。
file-open-quote = この行で始まる引用符 " が閉じられていません。
file-curly-quote = { $quote } は曲がった引用符です。"like this" のように、半角のまっすぐな引用符を使ってください。
file-single-quote = 名前は "like this" のように二重引用符で囲みます。
file-wrong-bracket = { $found } がありますが、先に{ $line }行目の括弧を { $wanted } で閉じる必要があります。
file-stray-bracket = この { $found } に対応する開き括弧がありません。
file-newer = このファイルの形式はバージョン{ $found }で、このCordonが読めるバージョン{ $known }より新しいものです。開くにはCordonを更新してください。
file-bad-version = { $found }は形式のバージョンとして正しくありません。このCordonが読めるのはバージョン1から{ $known }までです。
file-unknown-game = `game`：このCordonでは "{ $typed }" は遊べません。遊べるのは "classic"、"express"、"rapid" だけです。
file-unknown-field = ここに `{ $typed }` というフィールドはありません。
file-unknown-word = `{ $typed }`はここでは使えません。使えるのは { $choices } です。
file-missing-comma = { $after } の後にコンマがありません
file-bad-escape = 文章の中のバックスラッシュは2つ続けて書きます：\\
file-hash-comment = コメントは#ではなく//で始めてください。
file-missing-field = フィールド `{ $field }` がありません。
file-field-twice = フィールド `{ $field }` が2回指定されています。
file-expected = ここに来るのは{ $what }のはずです。見つかったもの：{ $found }
file-bad-cubes = `cubes` の各項目には、("Lima", "yellow", 2) のように都市、色、個数を書きます。
file-syntax = この部分を読み取れません（{ $reason }）。
file-move = { $number }手目の "{ $typed }" は実行できません。{ $reason }
history-lost = 手順を再現しても保存された局面にならないため、このゲームの履歴は使えません。保存された局面から開きます。

expected-boolean = trueかfalse
expected-colon = フィールド名に続くコロン
expected-comma = カンマか閉じ括弧
expected-end = ファイルの終わり（最後の括弧の直後）
expected-field = 引用符なしのフィールド名
expected-list = 角括弧で囲んだリスト
expected-number = フィールドの範囲に収まる半角数字の整数
expected-quotes = 二重引用符で囲んだ文字列
expected-round = 丸括弧
expected-word = 引用符のない単語

name-unknown = "{ $typed }" は{ $noun }として認識できません。
name-suggest = { $problem }"{ $nearest }" の間違いではありませんか？
noun-card = カード
noun-city = 都市
noun-colour = 色
noun-event = イベント
noun-game = ゲーム
noun-goal = 目標
noun-wish = 仲間への依頼
noun-move = 指し手
noun-role = 役割
noun-crisis = 危機
noun-face = ダイスの目
noun-land = 内蔵の海岸線（"usa"、"world"、"none"）
noun-level = 難易度
noun-outcome = 結果
noun-phase = フェイズ
noun-room = 部屋
noun-supply = 物資
noun-time = 秒数

move-missing-name = { $noun }が来るはずのところで終わっています。
move-missing-word = "{ $word }" という語がありません。
move-trailing = 末尾に余分な "{ $text }" があります。
move-too-many = その指し手に並べられるのは{ $most }個までです。

flaw-in = `{ $field }`：{ $flaw }
flaw-range = { $found }は範囲外です。{ $least }から{ $most }までにしてください。
flaw-players = プレイヤーは2人から{ $most }人です。{ $found }人では遊べません。
flaw-role-twice = 2人のプレイヤーが同じ役割（{ $role }）になっています。
flaw-not-seated = この役割（{ $role }）のプレイヤーはいません。
flaw-card-twice = { $card }のカードが2か所にあります。すでに `{ $first }` に入っています。
flaw-infection-twice = { $card }の感染カードが2か所にあります。すでに `{ $first }` に入っています。
flaw-epidemic-place = 大流行（Epidemic）のカードは `player_deck` にしか入れられません。
flaw-epidemics = 大流行が多すぎます。処理済みとデッキ内で計{ $found }枚になりますが、`epidemics` は{ $most }です。
flaw-fourth-cube = { $city }に4個目の{ $colour }のキューブは置けません。3個までです。
flaw-cubes = { $colour }のキューブが、総数の{ $most }個を超えています。
flaw-eradicated = { $city }に{ $colour }のキューブがありますが、{ $colour }は `eradicated` に入っています。
flaw-twice = { $name }が2回書かれています。
flaw-exact-length = リストの項目が{ $found }個あります。ちょうど{ $most }個にしてください。
flaw-length = リストの項目が{ $found }個あります。{ $least }個から{ $most }個にしてください。
flaw-too-many = "{ $thing }" には多すぎます。上限は{ $most }です。
flaw-dice = { $role }のダイスが{ $most }個を超えています。
flaw-name = 名前は1文字から24文字で、改行やカンマは使えません。
flaw-not-on-map = "{ $typed }" はこの地図にありません。
flaw-same-roll = { $one }と{ $other }は、色も番号も同じです。
flaw-too-close = { $one }と{ $other }が重なってしまいます。30以上離してください。
flaw-own-link = { $name }が自分自身につながっています。
flaw-unreachable = { $name }へ通じる経路がありません。
flaw-stations = 研究所は6つしかありません。
flaw-stored = イベントを保管できるのは危機管理官（Contingency Planner）だけで、{ $role }はできません。
flaw-deal = `deal: true` は局面を自動で用意するため、このフィールドとは併用できません。
flaw-not-with = この項目は`{ $other }`と一緒には使えません。
flaw-version = この項目を使うには、`version: { $version }`にするか、`version`を省いてください。
flaw-pile-cards = 山の合計は{ $found }枚ですが、使えるカードは{ $most }枚しかありません。
flaw-pile-epidemics = 山の大流行は{ $found }枚ですが、`epidemics`から`epidemics_resolved`を引くと{ $left }枚です。
flaw-pile-stack = `player_deck`のカードを上に置くと、この山の大流行の枚数が合いません。
flaw-impossible = ゲームでこの状態になることはありません。

## cordon replay

replay-turn =
    ターン{ $number }、{ $role }の番：{ $phase ->
        [discard] 手札が上限を超えています。
        [window] イベントを使えます。
        [forecast] 「予測」の並べ替えを待っています。
       *[actions] 残り{ $actions }アクションです。
    }
replay-tracks = 感染爆発{ $outbreaks }、感染率{ $rate }、引ける回数{ $draws }。
replay-stations = 研究所：{ $cities }
replay-disease = { $disease }（{ $status }）：{ $cubes }
replay-player = { $role }（{ $city }）：{ $cards }
replay-stored = { $event }（保管中）
replay-none = なし
output-unwritable = 出力を書き込めません（{ $reason }）。
output-is-input = { $file }は読み込み中のファイルなので、上書きされてしまいます。画像には別の名前を付けてください。
output-is-game = { $file }はシナリオかセーブなので、上書きされてしまいます。画像には別の名前を付けてください。

## Opening the window

start-no-window = このビルドにはウィンドウがありません。遊ぶにはデフォルトのfeatureでビルドしてください。`cordon replay FILE` はこのまま使えます。
start-no-display = ウィンドウを開くディスプレイがありません。デスクトップからCordonを起動するか（LinuxではX11かXWaylandと、DISPLAYの設定が必要です）、ディスプレイ不要の `cordon replay FILE` を使ってください。
start-no-library = ウィンドウに必要なシステムライブラリ { $library } が見つかりません。インストールするか（DebianとUbuntuでは `sudo apt install { $package }`）、ウィンドウ不要の `cordon replay FILE` を使ってください。
start-no-adapter = 使えるグラフィックスアダプターが見つかりません。Vulkan、Metal、DirectX 12、OpenGLのいずれかのドライバーをインストールまたは更新してください（DebianとUbuntuでは `sudo apt install mesa-vulkan-drivers libegl1`。GPUがなくても動きます）。`cordon replay FILE` ならアダプターは要りません。
start-next-adapter = ウィンドウが開かなかったため、次のグラフィックスアダプターを試します：{ $reason }
start-failed = グラフィックスのエラーでウィンドウが閉じました。ゲームは保存されています。Cordonをもう一度起動して「続ける」を選んでください。
crash-title = Cordonが予期せず終了しました
crash-body = 申し訳ありません。ゲームは1手ごとに保存されているので、続きから再開できます。原因の報告は { $file } にあり、どこにも送信されていません。
crash-copy = 報告をコピー
crash-show = 報告を表示

## cordon simulate and cordon hint

simulate-result = { $bot }：{ $games }戦{ $won }勝（{ $share }）。敗北：{ $lost }。{ $seconds }秒で{ $decisions }手。
simulate-clicks = 1ターンのクリック数：中央値{ $median }、平均{ $mean }。6回以下のターンは{ $share }です。
simulate-share = { $share }%、95%信頼区間は{ $low }から{ $high }
simulate-bad-roles = --roles には、重複しない役割をプレイヤーの人数（最大5人）まで指定します。
simulate-progress = [{ $bar }] { $done }/{ $games }ゲーム
hint-over = ゲームは終了しているため、提案できる手はありません。
no-map = ラピッドレスポンスにはキューブがないため、解説や予想の対象になる感染爆発もありません。
simulate-bad-pace = ペースには0.1から60までの秒数を指定します。

## Maps of one's own, experiments, and saving as

noun-measure = 数え方（"size"、"peak"）
noun-model = モデル（"chain"、"sir"）
noun-number = 変化させる値（"density"、"transmission"、"recovery"、"count"）
noun-protection = 守り方（"none"、"random"、"hubs"、"best"）
flaw-ambiguous = 都市名 "{ $name }" は、手の記法で "{ $other }" と区別できません。別の名前にしてください。
flaw-small-map = 1ゲームを遊ぶには、治療薬のために各色5都市が必要です。この地図には{ $lacking }が足りません。
flaw-small-map-part = { $colour }{ $count }都市
flaw-within = { $found }は範囲外です。0から{ $most }までにしてください。
flaw-above = { $found }は範囲外です。0より大きく、{ $most }以下にしてください。
flaw-only-with = これには`{ $other }`も必要です。
file-not-two-names = 行 "{ $row }" には名前が{ $found }個あります。ほかの行と同じく、カンマ、セミコロン、タブのどれかで区切った2個の名前が必要です。
file-bad-row = 行 "{ $row }"：{ $flaw }
file-no-links = つながりが1つもありません。各行に「図書室,食堂」のように名前を2個書いてください。
file-too-many-cities = この行で都市が多すぎます。地図の都市は{ $most }個までです。
browser-title = シナリオ、セーブ、実験、つながりのCSVを開く
browser-filter = シナリオ、セーブ、地図
browser-empty = ここにはフォルダも、該当するファイルもありません。
browser-save-as = 名前を付けて保存
browser-name = ファイル名
browser-no-name = ファイル名を入力してください。
browser-name-taken = 同じ名前のファイルがあります。別の名前にしてください。
exported-folder = フォルダを開く
alert-no-opener = { $file } を開けるアプリがありません：{ $reason }
alert-lesson-saved = 「レッスン」に追加しました
