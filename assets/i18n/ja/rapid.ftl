### Rapid Response. Model-translated.

rapid-role-analyst = 分析官
rapid-role-director = 指揮官
rapid-role-engineer = 機関士
rapid-role-flight-planner = 運航管理者
rapid-role-recycler = 回収係
rapid-role-supply-specialist = 補給専門家
rapid-role-technician = 整備士
rapid-ability-analyst = 毎ターン、ほかの役割より多く振り直せます。
rapid-ability-director = 仲間が使えるよう、ダイス1個を本部に預けられます。
rapid-ability-engineer = 飛行機の目を好きな目に変えられます。
rapid-ability-flight-planner = 飛行機の目1個で2都市まで飛べます。
rapid-ability-recycler = 廃棄物の判定で振るダイスが1個減り、回収室の最初のマスを飛ばせます。
rapid-ability-supply-specialist = グループに関係なく、ダイスを1個ずつ配置できます。
rapid-ability-technician = ダイス1個で2部屋まで移動できます。

room-first-aid = 救急室
room-water = 給水室
room-vaccine = ワクチン室
room-food = 食料室
room-power = 電力室
room-recycling = 回収室
room-cargo-bay = 貨物室
face-first-aid = 救急品
face-water = 水
face-vaccine = ワクチン
face-food = 食料
face-power = 電力
face-plane = 飛行機

crisis-distraction = 注意散漫
crisis-turbulence = 乱気流
crisis-extreme-winds = 暴風
crisis-equipment-failure = 機器の故障
crisis-safety-drill = 安全訓練
crisis-evacuation = 退避
crisis-supply-spill = 荷崩れ
urgent = 緊急配送
trouble-distraction = 次の時間切れまで、全員のダイスが1個減ります。
trouble-turbulence = 次の時間切れまで、移動のたびにダイスが1個多く必要です。
trouble-extreme-winds = 次の時間切れまで、飛ぶたびに飛行機の目が1個多く必要です。
trouble-equipment-failure = 配置したダイスがすべて持ち主に戻ります。
trouble-safety-drill = 全員が最初の部屋に戻ります。
trouble-evacuation = 機体が、最寄りの要支援都市とは逆の方向へ{ $cities }都市分動きます。
trouble-supply-spill = 貨物室の物資1箱が元の部屋に戻ります。
urgent-trouble = 最寄りの要支援都市に、まず{ $supply }1箱だけを配送する必要があります。

rapid-outcome-won = すべての都市に物資が届きました。チームの勝利です。
rapid-outcome-time = 時間トークンがないまま時間切れになりました。チームの敗北です。
rapid-outcome-waste = 廃棄物がトラックの端に達しました。チームの敗北です。

## Why a move is refused

rapid-not-now =
    { $phase ->
        [actions] ターンの途中ではできません。
        [handover] まだダイスを振っていません。
        [over] ゲームは終了しています。
       *[none] ゲームの一時停止中はできません。
    }
rapid-not-the-crisis = 先に、この危機の選択肢から1つ選んでください。
rapid-one-way = タイマーの残り時間は増やせません。
rapid-untimed = このゲームは時間無制限なので、タイマーは時間切れにすることしかできません。
rapid-no-such-dice = そのダイスは、手元の未使用のダイスにありません。
rapid-nothing-to-reroll = 振り直すダイスがありません。
rapid-no-rerolls = このターンはもう振り直せません。
rapid-hq-face = 本部のダイスの目は変えられません。
rapid-already-there = それでは何も変わりません。
rapid-too-far = 1回の移動では届きません。
rapid-dice-needed = 移動も含めて、ダイスが{ $count }個必要です。
rapid-planes-needed = 飛ぶには飛行機の目が{ $count }個必要です。
rapid-room-full = { $room }は満杯で、稼働を待っています。
rapid-group-needs = 次のグループには、{ $face }の目が一度に{ $count }個必要です。
rapid-needs-different = 回収室には、まだ置かれていない目が必要です。
rapid-bay-needs-plane = 先に貨物室へ飛行機の目を配置してください。
rapid-no-reward = { $room }のダイスは、まだ報酬のマスに届いていません。
rapid-no-city = 機体が要支援都市にいません。
rapid-crates-missing = 貨物室に{ $crates }がまだ足りません。
rapid-needless-return = ほかの物資を戻せるのは、空きを作るのに必要な分だけです。
rapid-hq-taken = 本部にはすでにダイスがあります。

## The log

rapid-log-no-dice = { $player }には振れるダイスがありません。
rapid-log-rolled = { $player }の出目は{ $faces }でした。
rapid-log-rerolled = 振り直した出目は{ $faces }でした。
rapid-log-walked = { $player }が{ $room }へ移動しました。
rapid-log-flew = 機体が{ $city }へ飛びました。
rapid-log-assigned = { $player }が{ $room }にダイスを{ $count }個配置しました。
rapid-log-left = { $player }が{ $face }の目を本部に預けました。
rapid-log-converted = { $player }が飛行機の目を{ $face }に変えました。
rapid-log-loaded =
    { $count ->
        [0] { $supply }は貨物室に積まれませんでした。
       *[other] { $supply }を{ $count }箱、貨物室に積みました。
    }
rapid-log-unloaded = 貨物室から{ $crates }を戻しました。
rapid-log-wasted =
    { $count ->
        [0] 廃棄物は出ませんでした。
       *[other] 廃棄物が{ $count }増え、計{ $waste }になりました。
    }
rapid-log-recycled = 回収で廃棄物が{ $count }減り、残りは{ $waste }になりました。
rapid-log-urgent = 緊急の物資が{ $city }に届きました。
rapid-log-delivered = { $city }に物資が届き、時間トークンを1個獲得しました。
rapid-log-delivered-no-token = { $city }に物資が届きました。獲得できる時間トークンは残っていません。
rapid-log-token =
    時間切れになり、トークンを1個払いました。{ $tokens ->
        [0] これが最後の1個でした。
       *[other] 残りは{ $tokens }個です。
    }
rapid-log-city = { $city }が{ $crates }を必要としています。
rapid-log-forwent = { $player }が{ $face }の目を1個手放しました。
rapid-log-covered = { $city }には、まず{ $supply }が1箱必要です。
rapid-log-restarted = タイマーが動き出しました。

## cordon replay

rapid-replay-turn = ターン{ $number }、{ $role }の番。フェイズ：{ $phase }。タイマー：{ $left }。
rapid-replay-tracks = 時間トークン{ $tokens }、廃棄物{ $waste }、デッキの都市{ $deck }。
rapid-replay-plane = 機体は{ $city }にいます。要支援都市：{ $cities }
rapid-replay-bay = 貨物室：{ $crates }

## Setting up

rapid-tagline = 2人から4人のリアルタイム・ダイスゲーム
rapid-credit = 「ラピッドレスポンス」（Pandemic: Rapid Response）の作者はKane Klenkoです。
rapid-players-note = プレイヤー1から始めます。マウスを回すか、席をCPUに任せましょう。
rapid-level-note = 物資を届ける都市は{ $all }か所で、そのうち{ $face_up }か所が最初からわかっています。
rapid-timer = タイマー
rapid-seconds = { $seconds }秒
rapid-no-timer = 無制限
rapid-timer-note = 製品版は120秒です。長くすると、ゆったり遊べます。
rapid-untimed-note = 時間無制限の練習です。{ $turns }ターンごとにトークンを1個払います。
rapid-crises-off = 危機カードなし
rapid-crises-on = 危機カードあり
rapid-help-goal = すべての都市に必要な物資を配送すれば、全員の勝利です。
rapid-help-time = 時間切れになると時間トークンを1個払い、新しい都市が現れます。払えなければ敗北です。配送するたびに1個獲得します。
rapid-help-dice = 自分のターンには手元のダイスを振り、2回まで振り直せます。部屋の矢印ボタンは、その部屋で使えないダイスを振り直します。
rapid-help-rooms = 光っているグループをクリックすると、そこへ移動して同じ目のダイスを配置します。ドア1つにつきダイスを1個使います。たとえば+2のマスまで埋めて「稼働」を押すと、物資2箱が貨物室に送られ、ダイスが戻ります。
rapid-help-waste = 物資を作ると廃棄物が出て、廃棄物トラックが埋まると敗北です。回収室には、すべて違う目のダイスを配置します。
rapid-help-deliver = 都市をクリックすると、飛行機の目を使ってそちらへ飛びます。着いたら貨物室に飛行機の目を配置し、「配送」をクリックします。
rapid-help-marks = カーソルを合わせると、クリックで使うダイスがわかります。ダイスをクリックして選択すると、優先して振り直したり使ったりします。
rapid-help-keys = 部屋の文字キーで配置、Shiftと一緒に押すとその部屋用に振り直します。Aで自分の部屋を稼働、Fで飛行、スペースでターン終了です。

## The board

rapid-board = 盤面
rapid-hq = 本部
rapid-hq-hint = 本部には時間トークンがあります。時間切れのたびに1個払い、払えなければ敗北です。配送するたびに予備から1個獲得します。
rapid-waste = 廃棄物 { $count }/{ $last }
rapid-waste-hint = 物資の部屋を稼働するとそのダイスを振り、{ $faces }の目1個につき廃棄物が1増えます。廃棄物は回収室で減らせます。
rapid-waste-added = 廃棄物+{ $count }
rapid-tokens = 時間トークン
rapid-tokens-held = { $count }個（予備{ $reserve }個）
rapid-cities = 都市
rapid-cities-left = 要支援{ $count }、未公開{ $deck }
rapid-cities-hint = 時間切れのたびに新しい都市が現れます。すべてに配送すれば勝利です。
rapid-dice-free = 手元に{ $count }個
rapid-group = { $room }のグループ{ $number }
rapid-reward-crates = +{ $count }
rapid-reward-waste = −{ $count }
rapid-reroll-for = { $room }用に振り直す
rapid-activate = 稼働
rapid-deliver = 配送
rapid-activate-room = { $room }を稼働
rapid-crate = 物資{ $number }：{ $supply }
rapid-crate-hint = クリックで選択します。貨物室に空きが必要になると、選択した物資が元の部屋に戻ります。
rapid-away =
    { $count ->
        [0] 到着しています
       *[other] { $count }都市先
    }
rapid-turns-left = 残り{ $count }ターン
rapid-nobody-in-need = 時間切れまで要支援都市はありません。今のうちに廃棄物を回収し、物資を作りましょう。
rapid-run-out = 今すぐ時間切れにする
rapid-supplied =
    { $count ->
        [0] どの都市にも配送できませんでした。
       *[other] { $all }都市中{ $count }都市に配送しました（{ $cities }）。
    }

## The turn

rapid-start = タイマー開始
rapid-begin = 開始
rapid-roll = 振る
rapid-not-started = 先に大きなボタンで開始してください。
rapid-strip-ready = 盤面を確認したら開始してください。ルールは「メニュー」にあります。
rapid-strip-practice = 練習：ターン{ $turn }をもう一度。始めると、ヒントが一手ずつ示します。
rapid-handover = { $player }、クリックで振る（{ $seconds }秒）
rapid-handover-untimed = { $player }、クリックで振る
rapid-rerolls =
    { $count ->
        [0] 振り直しなし
       *[other] 振り直し{ $count }回
    }
rapid-reroll-all = 全部振り直す
rapid-reroll-marked = 選んだダイスを振り直す
rapid-take-fewer = 積む数を減らして稼働
rapid-convert = 飛行機の目を{ $face }に変える
rapid-leave = ダイスを本部に預ける
rapid-mark-one = 先に、預けるダイスを1個クリックしてください。
rapid-marked = 選択中
rapid-fate-walk = 移動
rapid-fate-fly = 飛行
rapid-fate-reroll = 振り直し
rapid-fate-use = 使用
rapid-undo-nothing = 戻せる手はありません。ダイスを振る前には戻せず、時間も戻りません。
rapid-history-is-practice = 履歴を開くとタイマーが止まるため、このゲームは練習扱いになります。見るにはもう一度クリックしてください。
rapid-price-walk = { $dice }の目を使って{ $room }へ移動します。
rapid-price-assign =
    { $dice }の目を配置します{ $converted ->
        [0] 。
       *[other] （飛行機の目{ $converted }個を変換）。
    }
rapid-price-reroll = { $dice }の目を振り直します。
rapid-price-fly = 飛行機の目{ $count }個で{ $city }へ飛びます。
rapid-price-load = { $supply }を{ $count }箱積み、廃棄物の判定にダイスを{ $dice }個振ります。
rapid-price-return = { $load }空きを作るため、{ $crates }を戻します。
rapid-price-recycle =
    { $count ->
        [0] 回収する廃棄物はありません。ダイスが戻るだけです。
       *[other] 廃棄物を{ $count }減らします。
    }
rapid-price-deliver = { $city }に配送します。

## With the clock stopped

rapid-curtain = { $player }のターンでタイマーを止めています。
rapid-time-is-up = 時間切れ
rapid-crisis = 危機
rapid-choose = 選ぶまでタイマーは止まっています。
rapid-go-now = すぐ再開
rapid-countdown = 再開まで{ $seconds }秒
rapid-choice-forgo = { $face }の目を1個手放す
rapid-choice-spill = { $supply }を1箱戻す（貨物室に{ $count }箱）
rapid-choice-evacuate = 機体を{ $city }へ動かす
rapid-choice-cover = { $city }を緊急配送先にする
rapid-why-make = { $city }のために{ $supply }を作っています。
rapid-why-stock = これからの都市のために{ $supply }を蓄えています。
rapid-why-recycle = 廃棄物（{ $count }／{ $last }）を減らしています。
rapid-why-deliver = { $city }に配送します。
rapid-why-bay = 次の配送に向けて貨物室を準備しています。
rapid-why-fly = { $city }へ向かっています。
rapid-why-planes = { $city }へ飛ぶために、飛行機の目を狙います。
rapid-why-fly-on = これからの都市に備えて機体を進めます。
rapid-why-dice = チームの役に立つ出目を狙っています。
rapid-why-wait = 次のターンのダイスを節約するため、先に{ $room }へ行きます。
rapid-why-lend = 仲間のために{ $face }のダイスを残します。
rapid-why-pass = これ以上は時間に見合わないので、ターンを終えます。
rapid-why-roll = ターンはダイスを振って始めます。
rapid-why-harm = それが最も害の少ない選択です。
rapid-crew-busy = この席はCPUがプレイ中です。交代するにはロボットをクリックしてください。
rapid-handover-computer = { $player }がダイスを取ります
rapid-hint-tip = このターンにCPUがするクリックと理由を示します。タイマーありのゲームは練習扱いになります。
rapid-hint-is-practice = ヒントを見ると、このゲームは練習扱いになります。見るにはもう一度「ヒント」を押してください。
rapid-key-walks = { $reason }移動だけするには、もう一度キーを押してください。
rapid-die-wastes = ごみ箱の印：部屋の廃棄物判定でこの目が出ると、廃棄物が1増えます。今使っても増えません。
rapid-price-risk = その判定で敗北する確率は{ $chance }です。
rapid-dropped = { $city }に物資を投下！
rapid-pace =
    { $count ->
        [0] 勝つには{ $allowed }ごとに1都市への配送が必要です。持ち時間は合計{ $taken }でした。
       *[other] 1都市あたり平均{ $taken }かかりました。勝つには{ $allowed }ごとに1都市が必要です。
    }
rapid-debrief-tokens = 配送と時間トークン
rapid-debrief-waste = 廃棄物
rapid-debrief-delivery = { $city }（{ $time }）
rapid-debrief-turns = { $count }ターン
rapid-debrief-seconds = 時間の使い道
rapid-debrief-clicks = クリックの使い道
rapid-debrief-dice = ダイス
rapid-debrief-rooms = 部屋
rapid-debrief-flying = 飛行
rapid-debrief-ending = ターン終了
rapid-debrief-part = { $player }　{ $errand }：{ $amount }
rapid-coach-heading = 最も時間を失ったターンです。クリックすると練習できます。
rapid-coach-cost = 約{ $seconds }秒の損
rapid-coach-slow = 順調なチームより{ $seconds }秒長くかかりました。
rapid-coach-slip = 実際：{ $made }コーチ：{ $instead }
rapid-coach-small = いくつかのクリックが、少しずつ非効率でした。
rapid-coach-tip = より良い選択なら後で約{ $choices }秒を節約でき、このターンは1クリック3.5秒のペースより{ $slowness }秒遅れました。クリックすると、そこから練習用の分岐をヒント付きで開きます。
