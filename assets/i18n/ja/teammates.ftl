### Computer teammates, hints and the coach. Model-translated.

## Steps of a plan

plan-drive = 陸路で{ $city }へ
plan-shuttle = シャトル便で{ $city }へ
plan-fly = { $card }を捨てて{ $city }へ飛ぶ
plan-dispatch = { $role }：{ $step }
plan-build = 研究所を建設
plan-cure = { $colour }の治療薬を開発
plan-give = { $role }に{ $card }を渡す
plan-take = { $role }から{ $card }をもらう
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
ask-question = { $asker }から{ $player }へ：{ $favours }をお願いできますか？
ask-aim = （このターンのねらい：{ $why }）
ask-peek = 目のボタンでどのカードか確認できます。
ask-pawn = { $city }へのコマの移動
ask-pick-pawn = コマへの「{ $ability }」の使用
ask-card = { $card }のカードの提供
ask-hidden-card = 手札1枚の提供
ask-event = 「{ $event }」の使用
ask-hidden-event = 手札1枚の使用
ask-yes = はい
ask-no = いいえ
ask-no-hint = CPUは別の計画を立て、このターンはもうあなたに頼みません。

## Hint

advice = ヒント
advice-hint = CPUなら今どうするかを、理由とともに表示します。
advice-thinking = 考え中…
advice-peek = ヒントは{ $player }の手札だけを使います。手札を表示すると見られます。
advice-not-in-window = 手札が非公開のときは、イベントの持ち主がわかってしまうため、カードの合間にヒントは出せません。
advice-step = 1手進める
advice-all = すべて実行
advice-all-hint = ターン終了以外の手をすべて実行します。実行した後でも元に戻せます。

## The coach

coach-heading = コーチなら別の手を選んだ場面です。ターンをクリックすると再挑戦できます。
coach-thinking = コーチがゲームを振り返っています…
coach-agrees = 人がプレイしたターンに、コーチが直したい手はありませんでした。
coach-turn = ターン{ $turn }、{ $player }
coach-chances = 勝率：実戦{ $played }、コーチ案{ $best }
coach-says = コーチ：{ $why }
coach-hint = コーチの見積もりでは、このターンの後の勝率は{ $played }、コーチの手なら{ $best }です。クリックすると、そこから練習用の分岐をヒント付きで開きます。
coach-back = 終了したゲームに戻る
puzzle-no-hint = パズルで示されているカードを、CPUは知りません。
