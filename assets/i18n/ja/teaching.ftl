### Chains, risk, lessons and the sandbox. Model-translated.

## A chain

story-title =
    { $by ->
        [roll] ダイス1回
       *[card] カード1枚
    }で、{ $count ->
        [0] 感染爆発なし
       *[other] 感染爆発{ $count }回
    }
story-card =
    感染{ $by ->
        [roll] ダイス
       *[card] カード
    }：{ $city }
story-epidemic-card =
    大流行の{ $by ->
        [roll] ダイス
       *[card] カード
    }：{ $city }
outbreak-count =
    { $count ->
        [0] 感染爆発なし
       *[other] 感染爆発{ $count }回
    }
caption-spared =
    { $by ->
        [roll] 出目
       *[card] カード
    }は{ $city }ですが、{ $reason }、キューブは置かれません。
caption-room =
    { $by ->
        [roll] 出目
       *[card] カード
    }は{ $city }です。{ $colour }のキューブを置く余裕があるので、周りには広がりません。
caption-full =
    { $by ->
        [roll] 出目
       *[card] カード
    }は{ $city }です。すでに{ $colour }のキューブが3個あり、4個目は置けません。
caption-struck = 大流行で{ $city }に{ $colour }のキューブが3個置かれ、ちょうど満杯になります。
caption-struck-full = 大流行で{ $city }に{ $colour }のキューブが3個来ますが、すでに{ $before }個あるため、あふれます。
caption-no-cube = { $city }に置く{ $colour }のキューブがストックになく、敗北となります。
caption-tips =
    { $city }で感染爆発が起きます。{ $count ->
       *[other] { $tipped }はすでに満杯なので、そこにも連鎖します。
    }
caption-spills = { $city }でも感染爆発が起きますが、新たな連鎖は生みません。
caption-last = { $city }で感染爆発が起きますが、新たな連鎖はなく、ここで終わります。
caption-eighth =
    { $city }で感染爆発が起きます。これが{ $by ->
        [roll] 4
       *[card] 8
    }回目なので、敗北となります。
caption-runs-out = { $city }で感染爆発が起き、{ $colour }のキューブが尽きて敗北となります。
reason-card =
    { $by ->
        [roll] ダイスで出た
       *[card] カードをめくった
    }時点で{ $colour }が{ $count }個
reason-full = { $cause }の感染爆発時に{ $colour }が{ $count }個
reason-filled = { $fillers }で満杯になり、{ $cause }から連鎖
contact-infected = { $before } → { $after }
contact-tipped = 満杯：感染爆発
contact-exhausted = キューブ切れ
contact-blocked =
    { $shield ->
        [eradicated] 根絶済み
        [quarantine] 検疫中
        [medic] 衛生兵が阻止
        [cordon] 防疫線が阻止
        [vaccine] 接種済み
        [checkpoint] 検問所で足止め
       *[already] 感染爆発は1回だけ
    }
what-if-title = どうすれば防げた？
what-if-cube = { $city }のキューブが1個少ない
what-if-pawn = { $city }に{ $role }がいる
what-if-quarantine = { $city }で検疫する

worksheet-title = 次に何が起きる？
worksheet-rule =
    1つの都市に置ける{ $colour }のキューブは3個までです。4個目が来ると代わりに感染爆発が起き、隣の都市に1個ずつ置かれます。同じ都市の感染爆発は、{ $by ->
        [roll] ダイス1回
       *[card] カード1枚
    }につき1回だけです。
worksheet-draw = 1. 広がるキューブごとに矢印をかき、感染爆発が起きる都市を丸で囲みましょう。
worksheet-count = 2. 感染爆発は何回起きますか？
worksheet-order = 3. どの都市からどの都市へ連鎖しましたか？
worksheet-change = 4. 被害を小さくできた方法を1つ挙げましょう。

## The theatre

theatre-next = 次へ
theatre-play = 再生
theatre-pause = 停止
theatre-next-card = 次のカード
theatre-done = 完了
theatre-scrubber = 連鎖のステップ
theatre-card =
    { $by ->
        [roll] 出目
       *[card] カード
    }
theatre-is-start = 最初のステップです。
theatre-is-end = 最後のステップです。
theatre-tally = ストック{ $supply }個・感染爆発 { $count }/{ $last }
theatre-card-of = { $card }（{ $number }/{ $all }）
theatre-outbreak = 感染爆発{ $number }：{ $city }
theatre-what-if = 仮定：{ $change }
theatre-real = 実際の展開に戻る
theatre-no-what-if = 1か所を変えるだけでは、被害は小さくなりませんでした。
theatre-sandbox = 実験室
theatre-sandbox-hint = このカードの直前の盤面を実験室で開きます。
theatre-slide = スライド保存
theatre-presenter = 発表モード
theatre-presenter-hint = プロジェクター向けに文字を大きくします。矢印キーやリモコンで進められます。
theatre-reopen =
    { $count ->
       *[other] この感染爆発を見る
    }
settings-theatre = ゲーム中に連鎖シアターを開く
showing-always = 感染爆発のたび
showing-chains = 連鎖のみ
showing-never = 開かない
alert-exported = 保存しました
alert-not-exported = ファイルを保存できませんでした
exported-copy = パスをコピー
stepper-limit = { $limit }が限度です。
preview-chain = { $colour }のキューブがあと1個来ると、{ $outbreaks }。
preview-spared = 満杯ですが、{ $reason }、キューブは置かれません。
preview-loss = ここに{ $colour }のキューブがあと1個来ると、感染爆発で敗北します。

## Risk

bar-risk = リスク
risk-epidemic =
    { $when ->
        [later] 次のターン
       *[first] このターン
    }に大流行が起きる確率
risk-calm = 大流行なし
risk-suppose = 次の場合を考える
risk-sure-epidemic = 次の感染の前に、必ず大流行が来ます。
risk-stormy = 大流行あり
risk-no-epidemic = 次の感染の前に、大流行が来ることはありません。
risk-any = 次の感染で感染爆発が起きる確率（平均{ $expected }回）
risk-on-the-map = 地図に表示する、各都市の確率
risk-drawn =
    { $by ->
        [roll] 出目になる
       *[card] 引かれる
    }
risk-outbreak = 感染爆発
risk-deck = 感染デッキの並び（上から）
risk-layer = 感染デッキの第{ $number }層
risk-layer-hint =
    各層にどのカードがあるかは全員が知っていますが、順番はわかりません。

    { $cities }
risk-cards = 順番不明の{ $count }枚
risk-waiting = 確率はあなたの手番のときに表示されます。
risk-few-cards = 順番不明の{ $count }枚：{ $cities }
risk-outbreak-hint = 次の感染ステップで各都市に感染爆発が起きる確率を、連鎖も含めて表示します。
risk-drawn-hint = 次の感染ステップで各都市が出る確率を表示します。
risk-legend = 次の感染ステップの確率の表示を切り替えます。計算には公開情報だけを使います。
risk-city =
    次の感染：{ $by ->
        [roll] 出る率
       *[card] 引く率
    }{ $drawn }、感染爆発{ $outbreak }
risk-city-stormy =
    大流行の場合：{ $by ->
        [roll] 出る率
       *[card] 引く率
    }{ $drawn }、感染爆発{ $outbreak }
risk-cli-epidemic =
    { $when ->
        [later] 次のターンに引くカードで大流行
       *[first] 次の感染の前に大流行
    }：{ $chance }
risk-cli-this-turn = このターンの感染：感染爆発の確率{ $chance }、期待値{ $expected }回
risk-cli-city = 都市
risk-cli-drawn =
    { $by ->
        [roll] 出る率
       *[card] 引く率
    }
risk-cli-outbreak = 感染爆発
risk-cli-calm = 来ない場合：感染爆発の確率{ $chance }、期待値{ $expected }回
risk-cli-stormy = 来る場合：感染爆発の確率{ $chance }、期待値{ $expected }回
risk-cli-if-epidemic = 大流行時の感染爆発

## Lessons

menu-lessons = レッスン
lessons-solved = クリア
lessons-reset = 記録をリセット
lessons-reset-nothing = クリアしたパズルはまだありません。
lessons-copy-of = レッスン{ $number }のコピーを保存
lessons-all = レッスン一覧
lesson-instruction = 感染爆発が起きると思う都市をクリックしてください。
lesson-count = 感染爆発の合計
lesson-fewer = 回数を減らす
lesson-more = 回数を増やす
lesson-reveal = 答え
lesson-right = 正解です
lesson-wrong = 残念
lesson-result = 予想は{ $guess }回、正解は{ $count }回です。
lesson-picked = 感染爆発？
lesson-hit = 予想どおり感染爆発
lesson-miss = 感染爆発：見落とし
lesson-false-alarm = 感染爆発なし
puzzle-goal = { $goal }できたらターンを終了してください。
lesson-watch = もう一度見る
lesson-puzzle = パズルに挑戦
puzzle-solved = クリア！
puzzle-failed = 今回は失敗
puzzle-result = このターンの結果は{ $outbreaks }でした。何もしなければ{ $idle }です。
puzzle-retry = 再挑戦
puzzle-no-risk = パズルでは次のカードがわかっているので、確率は表示しません。
puzzle-next = 次のレッスン
puzzle-not-saved = パズルはゲームとして保存されません。

## The sandbox

menu-sandbox = 実験室
sandbox-open = 実験室で開く
tool-cube = キューブ
tool-cube-hint = 都市をクリックでキューブを追加、4回目で空にします。右クリックで1個減らします。置き終えたら「感染」を選びます。
tool-own-colour = 都市の色
tool-station = 研究所
tool-station-hint = 都市をクリックして、研究所を置いたり取り除いたりします。
tool-pawn = コマ
tool-pawn-hint = 役割を選び、都市をクリックしてコマを置きます。もう一度クリックすると取り除きます。
tool-cards = デッキ
tool-cards-hint = 積む場所を選び、都市をクリックしてカードを順に積みます。もう一度クリックすると外します。
tool-infect = 感染
tool-infect-hint = 都市をクリックするとその感染カードがめくられ、何が起きるかを見られます。
pile-top = 感染デッキの上
pile-bottom = 一番下
pile-discard = 感染の捨て札
pile-players = プレイヤーデッキ
sandbox-unstack = すべて外す
sandbox-pile = { $pile }：{ $cards }
sandbox-shuffled = ここには何も積まれていません。
sandbox-stack = 積む：{ $card }
sandbox-cure = { $colour }の治療薬
sandbox-cure-hint = クリックで治療薬の有無を切り替えます。治療薬があり、盤面にキューブがなければ根絶です。ストックのキューブは{ $supply }個です。
sandbox-pawns = ゲームのコマは2個から5個です。
sandbox-won = 治療薬が4つそろうと勝利になるため、1つは未開発にしてください。
sandbox-outbreaks = 感染爆発
sandbox-epidemics = これまでの大流行
sandbox-less = { $track }を減らす
sandbox-more = { $track }を増やす
sandbox-epidemic = 大流行を起こす
sandbox-play = ここからプレイ
sandbox-save = シナリオを保存
sandbox-clear = 盤面を空にする
sandbox-nothing-to-undo = 戻せる操作はありません。
sandbox-lost = そのカードでは敗北になるため、盤面をめくる前の状態に戻しました。

## After a game

debrief-cubes = 盤面のキューブ数（ターンごと）
debrief-outbreaks = 感染爆発の累計
debrief-legend = クリックかドラッグで各ターンの地図を表示します。
debrief-map-hint = 印が大きい都市ほどキューブが多く、爆発の印はそのターンの感染爆発です。
debrief-scrub = ゲームのターン
debrief-replay = タイムラプスを再生
debrief-pause = タイムラプスを一時停止
debrief-start = 開始時
debrief-chain = 最大：ターン{ $turn }、{ $city }から{ $outbreaks }
debrief-no-chain = プレイしたターンでは、感染爆発は起きませんでした。
debrief-watch = 最長の連鎖を見る
debrief-watch-one = 感染爆発を見る
