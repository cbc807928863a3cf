### Fieldwork: its pieces on the board, its challenges and its set-up. Its roles, events and actions are in `pieces.ftl`.

## Setting up

fieldwork = フィールドワーク
fieldwork-introduction = フィールドワークはCordon独自の拡張で、どの要素も公衆衛生の考え方に基づいています。好きな組み合わせで加えられます。
fieldwork-button =
    { $parts ->
        [0] フィールドワークを追加
       *[other] フィールドワーク：{ $parts }つ
    }
fieldwork-back = プレイヤーに戻る
fieldwork-in = あり
fieldwork-out = 追加
fieldwork-roles = 5つの追加役割
fieldwork-roles-note = 港湾監視員、接種員、接触追跡員、応援調整員、地域世話役を選んだり、配ったりできます。
fieldwork-events = 5つの追加イベント
fieldwork-events-note = デッキの5枚のイベントを10種類から選ぶので、助けはゲームごとに変わります。どの5枚かは知らされます。
air-bridges-name = 航空路
air-bridges-rule = 拠点都市が長い経路で結ばれ、大流行ごとに1本増えます。端の都市がカードで感染するとキューブが出発し、除去しなければ次のターンに着きます。
silent-spread-name = 見えない感染
silent-spread-rule = 5ターンごとに感染カードを1枚伏せて引き、キューブが3個まで増えていきます。研究所で検査すると増加が止まり、その都市のコマが隔離できます。
seasons-name = 季節
seasons-rule = 穏やかな2ターンの後、1色が4ターンの流行期になり、これを繰り返します。流行期の色は2個で満杯になり、3個目で感染爆発が起きます。
setup-estimate =
    難しさの目安：{ $step ->
        [0] やさしい
        [1] ほどほど
        [2] 難しい
        [3] とても難しい
       *[other] 至難
    }
setup-estimate-hint = 各要素を単独で試した結果から見て、CPUの勝率はおよそ{ $chance }です。人が遊ぶと、たいていはもっと低くなります。

## On the table

link = { $one }〜{ $other }
sentence = { $words }。
due =
    { $turns ->
        [0] このターン
        [1] 次のターン
       *[other] { $turns }ターン後
    }
field-events = このゲームのイベントは{ $events }です。
field-events-note = このゲームのイベント
field-event = { $name }：{ $effect }
field-bridges = 航空路：{ $links }。
field-season = 流行期：{ $colour }、あと{ $turns }ターン。穏やかな時期の後は{ $coming }
field-mild = 穏やかな時期。{ $turns }ターン後に{ $coming }の流行期
field-held = { $from }からの{ $colour }のキューブが途中にあり、{ $when }に{ $to }へ着きます。
field-held-note = { $city }へ、{ $when }
field-held-note-spared = { $city }へ、{ $when }：防がれます
field-held-note-tips = { $city }へ、{ $when }：感染爆発
field-survey-note = 次の大流行：{ $cities }
field-survey-hint = 調査により、この順で起きることが分かっています。
fact-infection-place = 感染カードは山札の上から{ $place }枚目です。
field-face-down = 伏せ札：{ $city }に{ $cubes }個、{ $when }
field-face-down-growing = 伏せ札：{ $city }、{ $when }。今{ $cubes }個、未検査なら{ $most }個
field-some-city = { $colour }の都市
field-face-down-hint = 検査しなければ、そのターンの感染カードの前に{ $cubes }個置かれます。研究所で検査すると都市が分かり、増加が止まります。候補：{ $cities }。
field-known-card = 検査済み：{ $city }に{ $cubes }個、{ $when }
field-known-card-hint = そこにいるコマが隔離しなければ、そのターンの感染カードの前に{ $city }にキューブが{ $cubes }個置かれます。
field-next-face-down = 次の伏せ札：{ $when }
field-sharing = データ公開：このターン
field-sharing-hint = このターンが終わるまで、隣の都市の仲間とも受け渡せます。
field-vaccines = ワクチン：{ $places }
field-checkpoints = 検問所：{ $places }
field-volunteers = ボランティア：{ $places }
field-traced = 追跡済み：{ $places }
field-cordons = 防疫線：{ $places }
fact-vaccine = 接種済み：隣の感染爆発のキューブを受けません。
fact-volunteer = ボランティアが毎ターンの前に、ここか隣から1個取り除きます。
fact-known-case = カードが待機中です。ここで隔離できます。
fact-suspect = 伏せ札はこの都市かもしれません。
fact-traced = 追跡済み：カードは一番下に戻ります。
fact-surveyed = ここで大流行が起きます。キューブは2個だけです。
fact-cordon = あと{ $turns }ターン封鎖：車での移動も拡散もありません。
fact-bridge = { $cities }への航空路があります。
fact-checkpoint = { $cities }への経路に検問所があります。
piece-checkpoint = { $link }で止まっているキューブ
hint-clear = クリックすると1アクションで取り除けます。
hint-clear-from = どちらかの端にいるコマが、1アクションで取り除けます。
warn-displaced = ストックがないため、最も古いものを{ $places }から移します。
prompt-pass-on = ターンを終了しますか？{ $player }のアクションが{ $count }つ増えます。
end-turn-passing = ターン終了：+{ $count }
deeds-fieldwork = 現地活動{ $count }回
deeds-passed = 渡したアクション{ $count }
banner-long-turn = { $role }（{ $city }）、{ $actions }アクション
step-infect-any = 一番下のカードの都市

## What happens

news-released = { $link }で止まっていた{ $colour }のキューブが{ $city }へ進みます。
news-surfaced = 待機していたカードを解決します。{ $city }に{ $cubes }個です。
news-face-down = 感染カードをもう1枚、伏せて引きます。{ $colour }の都市で、{ $when }に解決されます。検査するまでキューブが増えます。
news-incubated = 未検査のまま、{ $colour }の伏せ札のキューブが{ $cubes }個に増えました。
caption-gathered = { $city }のカードは伏せられている間に{ $colour }が{ $cubes }個に増えました。都市に余裕があり、あふれません。
caption-gathered-full = { $city }のカードは伏せられている間に{ $colour }が{ $cubes }個に増えました。すでに{ $before }個あるため、あふれます。
news-waned = 新たな変異株です。最も古い{ $city }のワクチンが効かなくなりました。
news-bridged = 新しい航空路が開きました：{ $links }。
news-season = { $colour }の流行期です。都市はこの色のキューブ{ $cubes }個で満杯になります。
news-mild = 流行期が終わり、どの都市も3個まで置けます。{ $colour }の流行期は{ $when }に始まります。
news-cordon-lifted = { $cities }の防疫線が解かれました。中の感染は収まりました。
news-volunteered = ボランティアが{ $cities }を治療しました。
news-volunteer-left = { $city }のボランティアは撤退します。
news-boarded = { $from }から{ $cities }へ、キューブが航空路で出発しました。
news-recovered = ワクチンの効果で、{ $cities }のキューブが1個ずつ減りました。
caption-forewarned = { $city }の大流行は予告されていたため、{ $colour }のキューブは少なく、あふれません。
caption-forewarned-full = { $city }の大流行は予告されていましたが、すでに{ $before }個あるため、あふれます。
log-long-turn = ターン{ $number }：{ $player }（{ $role }）、{ $actions }アクション
log-shown = カードは{ $cards }です。
log-tipped-in-season = 流行期の{ $city }は{ $colour }のキューブ{ $total }個で満杯となり、あふれました。
shield-cordon = 防疫線に阻まれたため
shield-vaccine = ワクチンで守られているため
shield-checkpoint = 検問所がひとまず止めたため
why-pass-on = アクション{ $count }つは、{ $player }に回すほうが役に立ちます。
why-ahead-of-season = 流行期の前に、{ $city }の{ $colour }のキューブを{ $cubes }個から{ $left }個に減らします。
merit-contains = 待機中のカードが置きうるキューブが{ $count }個減ります。

## Refusals

refused-cordoned = { $city }は防疫線で封鎖されています。
refused-vaccinated = { $city }にはすでにワクチンがあります。
refused-nothing-held = { $one }と{ $other }の間で止まっているキューブはありません。
refused-city-twice = { $city }が2回指定されています。
refused-too-many-cities = ここで指定できるのは{ $most }つまでです。
flaw-already-linked = { $one }と{ $other }はすでにつながっています。
flaw-no-checkpoint = { $one }と{ $other }の間には、検問所も航空路もありません。
flaw-newer-than-version = フィールドワーク、5人、大流行7枚には`version: { $version }`が必要です。`version`を書かなくてもかまいません。
noun-challenge = チャレンジ（"Air Bridges"、"Silent Spread"、"Seasons"）

## In the theatre and the sandbox

story-held-title = 止まっていたキューブ1個で、{ $outbreaks }
story-held-cube = { $city }行きのキューブ
caption-held-room = 止まっていた{ $colour }のキューブは除去されず、{ $city }へ進みます。まだ置く余地があります。
caption-held-full = 止まっていた{ $colour }のキューブは除去されず、満杯の{ $city }へ進みます。
caption-struck-in-season = 大流行で{ $city }は、流行期に置けるだけの{ $colour }のキューブで満杯になります。
caption-full-in-season = カードは{ $city }です。{ $colour }の流行期なので早く満杯になり、あふれます。
reason-held = 止まっていたキューブが来たとき{ $colour }が{ $count }個
reason-in-season = 流行期にカードをめくった時点で{ $colour }が{ $count }個
what-if-vaccine = { $city }にワクチン
what-if-checkpoint = { $link }に検問所
what-if-no-bridge = { $link }の航空路なし
what-if-out-of-season = 流行期でなければ
handout-vaccine = ワクチンのある都市は、隣の感染爆発のキューブを受けません。
handout-checkpoint = 経路上の2本線は検問所です。最初に通るキューブを次のターンまで止めます。
handout-cordon = 防疫線のある都市では、キューブは経路を通って出入りできません。
handout-gathered = このカードは未検査のまま待機したため、キューブを{ $cubes }個置きます。すでにキューブのある都市に入りきらなければ、満杯になり、感染爆発が1回起きます。
piece-vaccine = ワクチン
piece-checkpoint-tool = 検問所
piece-bridge = 航空路
piece-cordon = 防疫線
piece-volunteer = ボランティア
tool-field-hint = コマを選び、都市をクリックして置くか取り除きます。
tool-field-link-hint = 都市を2つ順にクリックして、その間に置くか取り除きます。
tool-bridge-hint = 都市を2つクリックします。感染爆発は航空路を越えます。キューブが乗るのはチャレンジのときだけです。
sandbox-season = 流行期：{ $colour }
tool-field = 現場
sandbox-no-season = 流行期なし
sandbox-season-hint = クリックで次の色になります。流行期の色は2個で満杯です。
