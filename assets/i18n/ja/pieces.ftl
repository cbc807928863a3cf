### Each role and event of the classic game. `docs/architecture.md` says which messages one needs.

## Contingency Planner

contingency-planner-name = 危機管理官
contingency-planner-ability = 1アクションで捨て札のイベントを手札上限とは別に保管し、もう一度使えます。
store-name = イベント保管
store-nothing = プレイヤーの捨て札にイベントはありません。
store-pick-event = プレイヤーの捨て札からイベントを選んでください。
store-prompt = 「{ $event }」を保管しますか？
store-confirm = 保管する
store-log = { $player }が「{ $event }」を保管しました。
store-plan = 「{ $event }」を保管
store-why = このイベントはもう一度使う価値があります。

## Dispatcher

dispatcher-name = 通信指令員
dispatcher-ability = 自分のアクションとカードで仲間のコマを動かせます。好きなコマを別のコマに合流させることもできます。
join-way = 仲間に合流
join-log = { $player }が{ $city }の仲間に合流しました。
join-plan = { $city }で合流

## Medic

medic-name = 衛生兵
medic-ability = 1アクションで1色をすべて治療します。治療薬のある病気は、衛生兵のいる都市から消え、入ってきません。
medic-cleared = 衛生兵が、治療薬のある{ $colour }のキューブ{ $cubes }個を{ $city }から取り除きました。

## Operations Expert

operations-expert-name = 作戦エキスパート
operations-expert-ability = カードなしで建設できます。ターンに1回、好きな都市カードを捨てて研究所からどこへでも飛べます。
redeploy-way = 作戦飛行
redeploy-log = { $player }が{ $card }のカードを捨て、研究所から{ $city }へ飛びました。
redeploy-plan = { $card }を捨てて{ $city }へ飛ぶ
redeploy-name = 作戦飛行
redeploy-nothing = 作戦飛行には、捨てる都市カードが必要です。
redeploy-pick-city = 作戦飛行：行き先の都市と、捨てる都市カードをクリックしてください。
redeploy-pick-card = { $city }へ作戦飛行：捨てる都市カードをクリックしてください。
redeploy-used = 作戦エキスパートは、このターンの作戦飛行をもう使いました。

## Quarantine Specialist

quarantine-specialist-name = 検疫官
quarantine-specialist-ability = 今いる都市と隣のすべての都市を、新しいキューブと感染爆発から守ります。

## Researcher

researcher-name = 研究員
researcher-ability = 同じ都市の仲間に、どの都市カードでも渡せます。どちらのターンでもかまいません。

## Scientist

scientist-name = 科学者
scientist-ability = カード5枚ではなく4枚で治療薬を開発できます。

## Airlift

airlift-name = 空輸
airlift-effect = 好きなコマを好きな都市へ運びます。
airlift-pick-city = 空輸：コマを選び、{ $pawn }の行き先の都市をクリックしてください。
airlift-prompt = { $pawn }を{ $city }へ空輸しますか？
airlift-log = { $player }が「空輸」を使い、{ $pawn }が{ $city }へ飛びました。
airlift-plan = { $pawn }を{ $city }へ空輸
airlift-why = { $pawn }は{ $city }にいるほうが役に立ちます。

## Forecast

forecast-name = 予測
forecast-effect = 次の感染カード6枚を見て、順番を決めます。
forecast-prompt = 「予測」を使って次の感染カード6枚を見ますか？見た後は元に戻せません。
forecast-log = { $player }が「予測」を使いました。
forecast-plan = 「予測」を使う
forecast-why = このイベントは、取っておくより次の感染に備えて使うほうが得です。

## Government Grant

government-grant-name = 政府の助成
government-grant-effect = 好きな都市に研究所を置きます。
government-grant-pick-city = 政府の助成：研究所を置く都市をクリックしてください。
government-grant-pick-from = 研究所は6つとも使用中です。移設するものをクリックしてください。
government-grant-prompt = { $city }に研究所を置きますか？
government-grant-prompt-from = 研究所を{ $from }から{ $city }へ移設しますか？
government-grant-log = { $player }が「政府の助成」を使い、{ $city }に研究所ができました。
government-grant-log-from = { $player }が「政府の助成」を使い、研究所を{ $from }から{ $city }へ移設しました。
government-grant-plan = 政府の助成：{ $city }
government-grant-why = { $city }に研究所があれば、チームの移動が短くなります。

## One Quiet Night

one-quiet-night-name = 静かな夜
one-quiet-night-effect = 次の感染ステップを飛ばします。
one-quiet-night-prompt = 「静かな夜」を使って次の感染ステップを飛ばしますか？
one-quiet-night-log = { $player }が「静かな夜」を使いました。
one-quiet-night-plan = 「静かな夜」を使う
one-quiet-night-why = このイベントは、取っておくより次の感染に備えて使うほうが得です。
one-quiet-night-pending = 「静かな夜」はすでに発動を待っています。

## Resilient Population

resilient-population-name = 住民の抵抗力
resilient-population-effect = 捨て札の感染カード1枚をゲームから除外します。
resilient-population-pick-city = 住民の抵抗力：感染の捨て札のカードか、その都市を選んでください。
resilient-population-prompt = { $city }の感染カードをゲームから除外しますか？
resilient-population-log = { $player }が「住民の抵抗力」を使い、{ $city }の感染カードを除外しました。
resilient-population-plan = 住民の抵抗力：{ $city }
resilient-population-why = このイベントは、取っておくより次の感染に備えて使うほうが得です。

## Port Officer

port-officer-name = 港湾監視員
port-officer-ability = 1アクションで経路に検問所を置き、両端から2個ずつ取り除きます。止まったキューブはどこからでも除去できます。
checkpoint-name = 検問所
checkpoint-nothing = ここからの経路には、すべて検問所があります。
checkpoint-pick-city = 検問所：経路の向こう側の都市をクリックしてください。
checkpoint-prompt = { $city }への経路に検問所を置きますか？両端から最大2個ずつ取り除きます。
checkpoint-confirm = 設置する
checkpoint-log = { $player }が{ $city }への経路に検問所を置き、両端のキューブを2個まで取り除きました。
checkpoint-plan = { $city }方面に検問所
checkpoint-why = 検問所があれば、{ $city }との間を通る感染爆発のキューブを止められます。
checkpoint-there = その経路にはすでに検問所があります。
checkpoint-all-full = どの検問所もキューブを止めているため、動かせません。

## Vaccinator

vaccinator-name = 接種員
vaccinator-ability = 1アクションで今いる都市か隣に接種し、波及を防ぎます。すぐに1個、その後も毎巡1個減ります。
vaccinate-name = 接種
vaccinate-nothing = 届く範囲の都市には、すべてワクチンがあります。
vaccinate-pick-city = 接種：今いる都市か隣の都市をクリックしてください。
vaccinate-prompt = { $city }にワクチンを置きますか？1個減り、隣の感染爆発のキューブを受けなくなります。
vaccinate-confirm = 接種する
vaccinate-log = { $player }が{ $city }にワクチンを置きました。
vaccinate-plan = { $city }で接種
vaccinate-why = ワクチンがあれば、{ $city }は隣の感染爆発のキューブを受けません。

## Contact Tracer

contact-tracer-name = 接触追跡員
contact-tracer-ability = 感染の捨て札にある都市へ直行できます。追跡すると2個減り、カードの戻りも遅れます（3枚まで）。
follow-way = 接触者を追う
follow-log = { $player }が接触者を追って{ $city }へ移動しました。
follow-plan = { $city }へ追跡移動
trace-name = 追跡
trace-nothing = ここには追跡するものがありません。
trace-prompt = この都市の感染カードを追跡済みにしますか？
trace-confirm = 追跡する
trace-log = { $player }が接触者を追跡して感染者を見つけました。そのカードは次の大流行で一番下に戻ります。
trace-plan = ここで接触者を追跡
trace-why = 追跡済みのカードは大流行の後に最後に出るので、その都市を治療する時間ができます。
trace-done = この都市のカードはすでに追跡済みです。
trace-no-mark = 次の大流行まで、使える印がありません。

## Surge Coordinator

surge-coordinator-name = 応援調整員
surge-coordinator-ability = アクションを1、2、3つ残すと、次のプレイヤーのアクションが3、5、6つ増えます。

## Community Organiser

community-organiser-name = 地域世話役
community-organiser-ability = 1アクションでボランティア（2人まで）を置きます。毎ターン、その都市か隣から1個取り除きます。
organise-name = 組織
organise-nothing = ここにはボランティアを置けません。
organise-prompt = ここにボランティアを置きますか？
organise-confirm = ボランティアを置く
organise-log = { $player }がボランティアを置きました。
organise-plan = ここにボランティアを置く
organise-why = ボランティアは、コマが去った後もその都市の治療を続けます。
organise-done = この都市にはすでにボランティアがいます。

## Ring Vaccination

ring-vaccination-name = 包囲接種
ring-vaccination-effect = ある都市から2個取り除き、その隣の3都市までにワクチンを置きます。
ring-vaccination-pick-city = 包囲接種：輪の中心にする、キューブのある都市をクリックしてください。
ring-vaccination-pick-ring = 包囲接種：{ $city }の隣の、ワクチンを置く都市をクリックしてください。
ring-vaccination-prompt = { $city }から2個取り除き、{ $ring }に接種しますか？都市のクリックで追加・解除できます。
ring-vaccination-log = { $player }が「包囲接種」を使い、{ $city }の感染者を見つけ、{ $ring }にワクチンを置きました。
ring-vaccination-plan = 包囲接種：{ $ring }
ring-vaccination-why = { $city }で感染爆発が起きても、{ $ring }には届かなくなります。
ring-vaccination-no-cube = 輪の中心には、キューブのある都市が必要です。
ring-vaccination-closed = 周りの都市には、すべてワクチンがあります。

## Cordon Sanitaire

cordon-sanitaire-name = 防疫線
cordon-sanitaire-effect = 1巡の間、ある都市の経路をキューブもコマも通れません。その後、その都市は3個減ります。
cordon-sanitaire-pick-city = 防疫線：封鎖する都市をクリックしてください。
cordon-sanitaire-prompt = { $city }のすべての経路を1巡の間封鎖しますか？解除時に3個減ります。
cordon-sanitaire-log = { $player }が「防疫線」を使い、{ $city }を1巡の間封鎖しました。
cordon-sanitaire-plan = 防疫線：{ $city }
cordon-sanitaire-why = 1巡の間、感染爆発は{ $city }に入ることも、そこから広がることもありません。
cordon-sanitaire-too-many = 防疫線はすでに2つあります。

## Wastewater Survey

wastewater-survey-name = 下水調査
wastewater-survey-effect = 次の2回の大流行の都市を見ます。どちらもキューブは2個だけになります。
wastewater-survey-prompt = 「下水調査」を使って次の大流行の都市を見ますか？見た後は元に戻せません。
wastewater-survey-log = { $player }が「下水調査」を使いました。
wastewater-survey-plan = 「下水調査」を使う
wastewater-survey-why = 予告された都市は、大流行で置かれるキューブが少なくなります。

## Open Data

open-data-name = データ公開
open-data-effect = このターン、隣の都市の仲間と、どちらの都市のカードも受け渡せます。
open-data-prompt = 「データ公開」を使い、このターンは隣の都市とも受け渡せるようにしますか？
open-data-log = { $player }が「データ公開」を使いました。
open-data-plan = 「データ公開」を使う
open-data-why = 2人が同じ都市にいなくてもカードを渡せるようになります。
open-data-pending = 「データ公開」はこのターンすでに有効です。

## Mutual Aid

mutual-aid-name = 相互応援
mutual-aid-effect = ある都市のキューブを3個まで、隣の都市へ1個ずつ移します。
mutual-aid-pick-colour = 相互応援：助ける都市をクリックしてください。色が複数あれば色も選びます。
mutual-aid-pick-from = 相互応援：{ $colour }のキューブを出す都市をクリックしてください。
mutual-aid-pick-to = 相互応援：{ $from }の隣の、1個ずつ引き受ける都市をクリックしてください。
mutual-aid-prompt = { $colour }を{ $from }から{ $to }へ移しますか？都市のクリックで追加・解除できます。
mutual-aid-log = { $player }が「相互応援」を使い、{ $colour }のキューブを{ $from }から{ $to }へ1個ずつ移しました。
mutual-aid-plan = 相互応援：{ $from }から{ $to }へ
mutual-aid-why = { $from }のキューブを隣に分ければ、感染爆発が遠のきます。
mutual-aid-nowhere = 隣の都市が引き受けられるキューブはありません。
mutual-aid-no-room = その色のキューブが2個ある都市は、それ以上引き受けられません。
mutual-aid-shielded = その都市は検疫か衛生兵に守られていて、キューブを置けません。

## Clear

clear-name = 除去
clear-effect = 経路のどちらかの端から、検問所や航空路で止まっているキューブを取り除きます。
clear-nothing = ここからの経路には、止まっているキューブがありません。
clear-pick-city = 除去：止まっているキューブか、その先の都市をクリックしてください。
clear-pick-other = 除去：{ $city }からの経路のもう一方の端をクリックしてください。
clear-prompt = ここと{ $city }の間で止まっているキューブを取り除きますか？
clear-prompt-other = { $city }と{ $other }の間で止まっているキューブを取り除きますか？
clear-confirm = 取り除く
clear-log = { $player }が{ $city }への経路で止まっていたキューブを取り除きました。
clear-log-other = { $player }が{ $city }と{ $other }の間で止まっていたキューブを取り除きました。
clear-plan = { $city }そばのキューブを除去
clear-why = 取り除かないと、{ $city }のそばで止まっているキューブが先へ進みます。
clear-no-cube = その都市の経路には、止まっているキューブがありません。
clear-not-from-afar = 両端を指定できるのは港湾監視員だけです。ほかの人は片方の端に立ち、もう一方を指定します。

## Test

test-name = 検査
test-effect = 研究所で、伏せられた感染カードを表にします。キューブの増加が止まり、隔離できるようになります。
test-nothing = 伏せられた感染カードはありません。
test-prompt = 1アクションで伏せ札を表にしますか？その後は隔離できます。見た後は元に戻せません。
test-confirm = 表にする
test-log = { $player }が検査しました。
test-plan = 伏せられたカードを検査
test-why = 検査すれば伏せ札のキューブは増えなくなり、置かれる都市も分かります。

## Isolate

isolate-name = 隔離
isolate-effect = 検査で表になったカードの都市で、そのカードを解決せずに捨てます。
isolate-nothing = 検査で表になったカードは、この都市のものではありません。
isolate-prompt = この都市の待機中のカードを捨てますか？
isolate-confirm = 隔離する
isolate-log = { $player }が感染者を隔離しました。カードは捨てられ、キューブは置かれません。
isolate-plan = ここで感染者を隔離
isolate-why = キューブが置かれる前に、そのカードを捨てられます。
