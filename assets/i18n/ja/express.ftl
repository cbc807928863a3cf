### Infection Express. Model-translated.

express-role-none = 役割なし
express-role-scientist = 科学者
express-role-emergency-response = 緊急対応班
express-role-researcher = 研究員
express-role-medic = 衛生兵
express-role-dispatcher = 通信指令員
express-ability-none = 毎ターンの終わりに、ダイスで新しい役割を決めます。
express-ability-scientist = 1点少なく治療薬を開発できます。
express-ability-emergency-response = 1アクションで、拠点か最後に感染した都市へ飛べます。
express-ability-researcher = 研究の1投目で出た黒を、それぞれ振り直せます。
express-ability-medic = 1色を一度に治療します。治療薬があればアクション不要です。
express-ability-dispatcher = 1アクションで、このターンの番号の都市へ飛べます。

express-event-airlift = 空輸
express-event-one-quiet-night = 静かな夜
express-event-resilient-population = 住民の抵抗力
express-event-breakthrough = 大発見
express-event-quarantine = 検疫
express-event-reemergence = 再発
express-effect-airlift = 好きな都市へ飛ぶか、その場に留まります。
express-effect-one-quiet-night = このターンはどの都市も感染しません。
express-effect-resilient-population = 好きな都市のキューブを1個取り除きます。治療薬があれば、その都市の同じ色をすべて取り除きます。
express-effect-breakthrough = 治療薬が未開発のトラック1つに1点加えます。
express-effect-quarantine = 都市を1つ選びます。このターンの間、そこにキューブは置かれません。
express-effect-reemergence = 根絶した病気が、それぞれ1つの都市で再発します。

express-outcome-won = 4つの治療薬がそろいました。あなたの勝利です。
express-outcome-outbreaks = 4回目の感染爆発が起きました。あなたの敗北です。
express-outcome-cubes = 置くべきキューブがストックにありませんでした。あなたの敗北です。
express-outcome-infection = 感染マーカーがトラックの端に達しました。あなたの敗北です。

## Why a move is refused

express-not-now =
    { $phase ->
        [actions] アクション中はできません。
        [research] アクションは終わりました。残すダイスを選んでください。
        [cap] 先に、上限を超えた点を手放してください。
        [role] 先に役割を選んでください。
        [over] ゲームは終了しています。
       *[none] ダイスの処理中はできません。
    }
express-other-event = 「{ $event }」の選択がまだ済んでいません。
express-no-flight = このターンの役割では{ $city }へ飛べません。
express-cure-needs = { $colour }が{ $needed }点必要ですが、今は{ $held }点です。
express-no-points = { $colour }のトラックには手放せる点がありません。
express-not-rolled = 今回の出目に、{ $face }のダイスはそれほど多くありません。
express-cured-die = { $disease }は治療薬が開発済みなので、そのダイスは残せません。
express-must-keep-black = 黒のダイスは必ず残します。
express-must-keep-one = 振るたびに、ダイスを1個以上残してください。
express-only-two = 残せるダイスは全部で2個までです。
express-no-second-chance = 黒を振り直せるのは研究員だけで、ダイスを残す前の1回に限ります。

## The log

express-log-turn = ターン{ $number }：{ $role }
express-log-stay = { $city }に留まりました。
express-log-fly = { $city }へ飛びました。
express-log-drive = 陸路で{ $city }へ移動しました。
express-log-treated = { $city }から{ $colour }のキューブを{ $cubes }個取り除きました。
express-log-cured = { $colour }の治療薬を開発しました。
express-log-rolled = 研究ダイスの出目は{ $faces }でした。
express-log-kept = { $faces }を残しました。
express-log-advanced = 感染マーカーが{ $last }マス中{ $space }マス目に進みました。
express-log-epidemic = { $city }で大流行が起きました。
express-log-event = 白2個でイベント「{ $event }」が起きました。{ $effect }
express-log-quarantined = このターン、{ $city }は検疫で守られます。
express-log-nothing-returns = 根絶した病気がないので、何も再発しません。
express-log-reemerged = { $cities }で病気が再発しました。
express-log-point = { $disease }の研究が{ $points }点になりました。
express-log-point-lost = { $disease }の研究はすでに{ $points }点なので、この1点は失われます。
express-log-forwent = { $colour }を1点手放しました。
express-log-role = 次の役割は{ $role }です。
express-log-free-role = 6が出ました。次の役割は自由に選べます。
express-log-dispatched = 通信指令員は、{ $number }番のどの都市へも飛べます。

## Hints

express-do-drive = 陸路で{ $city }へ移動
express-do-fly = 空路で{ $city }へ移動
express-do-treat = { $colour }を治療
express-do-cure = { $colour }の治療薬を開発
express-do-end = 研究ダイスを振る
express-do-reroll = 黒を振り直す
express-do-keep = { $faces }を残す
express-do-remove = { $city }の{ $colour }を除去
express-do-breakthrough = { $colour }に1点追加
express-do-quarantine = { $city }で検疫
express-do-forgo = { $colour }を1点手放す
express-do-role = { $role }になる
express-why-cure = 治療薬に必要な点がそろっています。
express-why-risk = このターンの感染爆発の確率が、{ $before }から{ $after }に下がります。
express-why-cubes = キューブがたまるのを防ぎ、危険な都市の近くで終われます。
express-why-place = そこからなら、次のターンにいちばん多くのことができます。
express-why-black = 黒が出るたびに、次の大流行が近づきます。
express-why-done = このターンのアクションで、これ以上得るものはありません。
express-why-forced = ほかに選択肢はありません。
express-why-best = この出目では、これが最善です。
express-why-settle = 振り続けても、黒の危険に見合う得がありません。
express-why-roll-on = 黒の危険を冒しても、より良い2個目を狙う価値があります。
express-why-points = これが治療薬に最も近づきます。
express-why-role = この盤面では、その役割が最も役立ちます。
express-why-winning-role = その役割なら、このターンで勝てます。
express-why-city = そこが最も危険な場所です。

## cordon replay

express-replay-turn = ターン{ $number }、{ $role }、現在地{ $city }。フェイズ：{ $phase }。
express-replay-tracks = 感染爆発{ $outbreaks }、感染マーカー{ $marker }、感染率{ $rate }。
express-replay-research = 研究：{ $tracks }

## The window

express-tagline = 1人用ダイスゲーム
express-credit = 「感染エクスプレス」（Infection Express）の作者はAndy Oakeyです。この地図と感染トラックはCordon独自のものです。
express-level-note =
    { $level ->
        [standard] 病気は根絶できず、トラックに持てるのは合計{ $cap }点までです。
       *[introductory] 治療薬があり、キューブがなくなった病気は根絶されます。
    }
express-help-goal = 4つの病気すべての治療薬を開発すれば勝利です。その色の研究トラックが満点なら、どこにいても1アクションで開発できます。
express-help-losses = 4回目の感染爆発が起きるか、キューブが必要なのにその色が残っていないか、感染マーカーがドクロに達すると敗北です。
express-help-actions = ターンの最初に4アクション行います。輪の付いた都市をクリックで移動、今いる都市のキューブをクリックで治療します。
express-help-research = 次にダイスを3個振り、最終的に2個残します。色の目は研究1点、白2個はイベントです。黒は必ず残し、マーカーが次の大流行へ進みます。
express-help-infect = 続いて、色のダイスと数字のダイスで感染する都市を決めます。4個目のキューブで感染爆発が起き、隣のすべての都市に広がります。
express-help-roles = 最後に、ダイスで次のターンの役割を決めます。「ヒント」を押すと上級者の打ち方がわかります。

express-track = 感染率{ $rate }・次の大流行まで{ $spaces }マス
express-track-last = 感染率{ $rate }・敗北まで{ $spaces }マス
express-track-hint = 黒を1個残すとマーカーが1マス進みます。2個なら2マスか次のアイコンの、遠いほうまで進みます。マスの数字は、毎ターン感染する都市の数です。
express-supply-hint = { $colour }のキューブはストックに{ $supply }個あります。必要なときに足りないと敗北です。
express-treat-hint =
    { $colour }を治療：{ $actions ->
        [0] アクション不要
       *[other] 1アクション
    }
express-roll-of = { $colour }の{ $number }
express-way = クリックで移動します（{ $actions }）。
express-way-too-far = 遠すぎます（{ $actions }）。
express-odds-blacks = 黒が{ $count }個残る
express-odds-fatal = 黒{ $count }個で敗北
express-odds-hint = 研究ダイスを振り終えたとき、黒がちょうど{ $count }個残る確率です。できるだけ早く2個を残し、研究員なら黒を振り直すものとします。
express-cured-detail = この色のダイスはもう残せません
express-epidemic-detail = ダイスが感染する都市を決めます。
express-eradicated-detail = この色が出ても、もう何も起きません

express-strip-actions = 輪の付いた都市をクリックで移動、今いる都市のキューブで治療します。
express-strip-spent = アクションは残っていません。研究ダイスを振ってください。
express-strip-keep = 2個を残して止めるか、1個を残して振り続けます。振り続けるボタンには2個目の確率が出ています。
express-strip-second-chance = この役割では、ダイスを残す前に黒を振り直せます。
express-strip-pick = 残すダイスを選んでください。
express-strip-cure = 治療薬に必要な点がそろっています。開発には1アクションかかります。
express-strip-breakthrough = 大発見：1点加えるトラックを選んでください。
express-strip-event = { $event }：輪の付いた都市をクリックしてください。
express-strip-cap = トラックが上限を{ $count }点超えています。手放す点を選んでください。
express-ask = 「{ $deed }」でよろしいですか？
express-confirm = 決定
express-stay = 留まる
express-hint = ヒント
express-take-hint = 実行
express-hint-line = ヒント：{ $moves }。{ $why }
express-undo-nothing = 戻せる手はありません。ダイスを振る前には戻せません。それより前へは「履歴」を使います。
express-end = 研究ダイスを振る
express-end-early = まだ{ $actions }残っています。研究ダイスを振りますか？
express-flies-to = 1アクションで{ $cities }へ飛べます。
express-flies-to-number = 1アクションで、{ $number }番のどの都市へも飛べます。

express-research = 研究：{ $needed }点で治療薬
express-cap = 計{ $points }点、上限{ $cap }
express-cure = { $colour }を開発
express-add = { $colour }に追加
express-forgo = { $colour }を手放す
express-research-roll = 研究ダイス
express-city-roll = 都市ダイス { $number }/{ $rate }
express-event-roll = イベント
express-role-roll = 次のターンの役割
express-choose-role = 役割を選ぶ
express-number = { $number }番
express-die = ダイス{ $number }：{ $face }
express-kept = 確定
express-to-keep = 残す
express-must-keep = 必ず残す
express-kept-is-final = 一度残したダイスは変えられません。
express-keep = { $faces }を残す
express-keep-and-roll = { $faces }を残して振り続ける
express-stop = 残して止める
express-roll-on = 残して振り続ける
express-second-chance = 振り直せる
express-reroll = 黒を振り直す
express-dice-legend = 色：研究1点。白2個：イベント。黒：マーカーが進む。
express-events = 6つのイベント
express-last-infected = 最後の感染
express-result-points = { $colour }+{ $count }
express-result-event = イベント
express-result-cap = 上限を{ $count }超過
express-result-marker = マーカー+{ $count }
express-result-epidemic = 大流行
express-result-loss = 敗北します
express-result-nothing = 得点なし
express-odds-each = 各{ $chance }
express-odds-clear = 黒なしで終える確率{ $chance }
express-odds-line = { $chance }：{ $result }
express-odds-overlap = 黒は必ず残します。黒がなければ2個から選ぶので、合計は100%を超えます。
express-odds-reroll = その後できるだけ黒を避けると、黒なしが{ $none }、1個が{ $one }、2個が{ $two }です。
express-coach-luck =
    開始時の勝率は{ $chance }でした。選択で合計{ $choices }ポイント下がり、ダイスで{ $way ->
        [gave] { $luck }ポイント上がりました。最も幸運だったのはターン{ $turn }です。
       *[took] { $luck }ポイント下がりました。最も不運だったのはターン{ $turn }です。
    }
express-coach-method = コーチは、選択とダイスの前後で、うまく指した場合の勝率を見積もります。選択で下がった分は選択のせいで、残りは運です。
express-coach-agrees = あなたの選択に、はっきりしたミスはありませんでした。
express-coach-turn =
    ターン{ $turn }：{ $phase ->
        [research] ダイス
        [event] イベント
        [cap] 上限
        [role] 役割
       *[actions] アクション
    }
