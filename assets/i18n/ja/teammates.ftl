### Computer teammates, hints and the coach. Model-translated.

## Steps of a plan

plan-drive = 陸路で{ $city }へ
plan-shuttle = シャトル便で{ $city }へ
plan-fly = { $card }を捨てて{ $city }へ飛ぶ
plan-dispatch = { $player }：{ $step }
plan-build = 研究所を建設
plan-cure = { $colour }の治療薬を開発
plan-give = { $player }に{ $card }を渡す
plan-take = { $player }から{ $card }をもらう
plan-discard = { $card }を捨てる
plan-order = 順番：{ $cities }

## Computer seats

computer = CPU
computer-for = { $player }をCPUが担当
computer-on = このプレイヤーをCPU（コンピューター）に任せます。
computer-off = このプレイヤーはCPUが担当しています。クリックで交代できます。
computer-thinking = { $player }が考えています…
computer-says = { $player }：{ $why }
computer-busy = CPUがプレイ中です。割り込むには「停止」を押してください。
computer-stop = 停止
computer-stop-hint = CPUを止めます。その間にイベントを使ったり、代わりに操作したりできます。
computer-go-on = CPUを再開
computer-faster-hint = このターンの残りの手を一気に進めます。
ask-question = { $asker }から{ $player }へ：{ $favour }をお願いできますか？
ask-peek = 目のボタンでどのカードか確認できます。
ask-pawn = { $city }へのコマの移動
ask-pick-pawn = コマへの「{ $ability }」の使用
ask-card = { $card }のカードの提供
ask-hidden-card = 手札1枚の提供
ask-event = 「{ $event }」の使用
ask-hidden-event = 手札1枚の使用
ask-yes = はい
ask-no = いいえ
ask-no-hint = CPUは別の計画を立て、このターンはもう同じことを頼みません。

## Hint

advice = ヒント
advice-hint = CPUなら今どうするかを、理由とともに表示します。
advice-thinking = 考え中…
advice-peek = ヒントは{ $player }の手札だけを使います。手札を表示すると見られます。
advice-not-in-window = 手札が非公開のときは、イベントの持ち主がわかってしまうため、カードの合間にヒントは出せません。
advice-step = 1手進める
advice-all = すべて実行
advice-all-hint = ターン終了以外の手をすべて実行します。実行した後でも元に戻せます。
advice-breaks-promise = 今は「{ $wish }」を守ると損が大きすぎます。
advice-done = あとはターンを終了するだけです。

## The coach

coach-heading = コーチなら別の手を選んだ場面です。ターンをクリックすると再挑戦できます。
coach-thinking = コーチがゲームを振り返っています…
coach-agrees = 人がヒントなしでプレイしたターンに、はっきりしたミスはありませんでした。
coach-turn = ターン{ $turn }、{ $player }
coach-chances = 勝率：実戦{ $played }、コーチ案{ $best }
coach-says = コーチ：{ $why }
coach-hint = コーチの見積もりでは、このターンの後の勝率は{ $played }、コーチの手なら{ $best }です。クリックすると、そこから練習用の分岐をヒント付きで開きます。
coach-back = 終了したゲームに戻る
puzzle-no-hint = パズルで示されているカードを、CPUは知りません。
puzzle-no-computer = パズルは自分で解きます。

## Requests

team = チーム
team-hint = 仲間のねらいと、頼んであることを表示します。
team-plans-of = { $player }の予定
wish-go = { $city }へ行く
wish-treat = { $city }を治療する
wish-meet = { $city }で{ $player }と合流する
wish-collect = { $colour }のカードを集める
wish-keep = { $card }を残す
wish-hold = 「{ $event }」を取っておく
wish-keep-hidden = カードを1枚残す
request-ask = { $player }に頼む
request-ask-panel = { $player }への新しい依頼
request-point = { $player }への依頼：地図の都市か、その手札をクリックしてください。
request-pick = { $player }への依頼：
request-not-theirs = { $player }はそのカードを持っていません。都市か、その手札をクリックしてください。
request-too-many = 依頼は同時に{ $most }件までです。先に1件取り下げてください。
request-asked = 依頼：{ $wish }
request-insisted = 必ず実行：{ $wish }
request-promised = 約束：{ $wish }
request-objection = { $player }：「{ $wish }」に従うと、勝率が{ $rather }から{ $asked }に下がります。
request-insist = それでも頼む
request-put-off = 今回は見送る
request-withdraw = 取り下げる
request-withdraw-named = 「{ $request }」を取り下げる
request-withdraw-panel = 「{ $wish }」をやめる
request-more = ほか{ $count }件
reply = 「{ $wish }」ですね。損が大きければ、自分のターンで知らせます。
reply-instead = 「{ $wish }」は取りやめます。
reply-thanks = ありがとう
warn-promised = { $player }は{ $card }を残す約束をしています。

## What teammates say

intention-collects = { $colour }を収集中：{ $needed }枚中{ $held }枚。
intention-ready = { $colour }のカードがそろっています。あとは研究所です。
intention-meets = { $card }のカードのため、{ $city }で{ $player }と合流したいところです。
intention-none = まだ治療薬のめどは立っていません。
appeal-keep = { $colour }のカードが{ $needed }枚中{ $held }枚あります。{ $player }、{ $card }のカードを残しておいてくれますか？
appeal-meet = { $player }、{ $city }で合流して{ $card }のカードをもらえますか？こちらも向かいます。
appeal-yes = いいよ
appeal-no = やめておく
recap = { $player }のターン：{ $deeds }。
recap-treated = { $cities }のキューブを{ $count }個除去
recap-cured = { $colour }の治療薬を開発
recap-built = { $city }に研究所を建設
recap-gave = { $player }にカードを提供
recap-took = { $player }からカードを受領
recap-used = 「{ $ability }」を使用
recap-sent = { $player }を{ $city }へ移動
recap-ended = { $city }で終了

## Trials

trial = この手はどう？
trial-hint = 自分の手を試しに指して、ヒントと比べます。
trial-prompt = 試し中：自分の手を指して「比べる」を押します。
trial-is-on = 先に試しを終えてください。
trial-no-peeking = 試し中は山札を見られません。元に戻せなくなるためです。
trial-compare = 比べる
trial-take-back = ヒントに戻る
trial-more = 試しを続ける
trial-keep = 自分の手にする
trial-hint-better = ヒントのほうが{ $points }ポイント有利です。
trial-own-better = あなたの手のほうが{ $points }ポイント有利です！
trial-level = ほぼ互角です。どちらでもかまいません。
trial-side-hint = ヒントの手
trial-side-own = あなたの手
trial-chance = 勝率{ $chance }
trial-outbreaks = このターンと次で感染爆発は約{ $outbreaks }回
trial-no-moves = 何もしない
trial-unused = 残りの{ $count }アクションは使いません。
merit-calmer = 当面の感染爆発が少なくなります。
trial-in-favour = よい点
trial-method = どちらも同じ展開の候補で先まで進めました。勝率は、そこから上手なCPUが勝つ割合です。
merit-cures = { $colour }の治療薬ができます。
merit-nearer =
    { $colour }の治療薬{ $count ->
        [0] のカードがそろっています
       *[other] まであと{ $count }枚です
    }。
merit-defuses = { $cities }を満杯のままにしません。
merit-cubes = 地図のキューブが{ $count }個少なくなります。
merit-station = { $city }に研究所があります。
merit-keeps = 「{ $event }」を後に残せます。
merit-cards = 治療薬に使えるカードを{ $count }枚多く残せます。
merit-position = コマとキューブの位置です。
merit-none = もう一方にないものはありません。
