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
