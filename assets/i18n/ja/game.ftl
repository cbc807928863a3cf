### The classic game: its names, its refusals and its log. Model-translated.

list-more = { $start }、{ $next }
list-last = { $start }、{ $last }
thousands = { $high },{ $low }
decimal = { $whole }.{ $fraction }
percent = { $percent }%
percent-under = <{ $percent }%
percent-over = >{ $percent }%
seat = プレイヤー{ $number }
game-classic = クラシック
game-express = 感染エクスプレス
game-rapid = ラピッドレスポンス

## Diseases

colour-blue = 青
colour-yellow = 黄
colour-black = 黒
colour-red = 赤
colour-green = 緑
colour-white = 白
disease-blue = 青
disease-yellow = 黄
disease-black = 黒
disease-red = 赤
disease-green = 緑

## Cards

card-epidemic = 大流行

## The end

outcome-won = 4つの治療薬がそろいました。チームの勝利です。
outcome-outbreaks = 8回目の感染爆発が起きました。チームの敗北です。
outcome-cubes = 置くべきキューブがストックにありませんでした。チームの敗北です。
outcome-cards = プレイヤーデッキが尽きて、カードを引けませんでした。チームの敗北です。

## Why a city took no cube

shield-eradicated = 病気が根絶されているため
shield-quarantine = 検疫で守られているため
shield-medic = 衛生兵が守っているため
shield-already = すでに感染爆発が起きたため

## Event windows

window-intensify = 感染の捨て札をデッキに戻す前
window-epidemic = 2回目の大流行の前
window-infection = 感染カード{ $rate }枚中{ $card }枚目の前

## Why a move is refused

refused-game-over = ゲームは終了しています。
refused-resolving = カードの処理中はできません。
refused-must-discard = 先に{ $role }が手札を7枚まで減らす必要があります。
refused-must-order = 先に「予測」で見たカードを戻してください。
refused-in-window = このターンのアクションは終わりました。イベントを使うか、先へ進んでください。
refused-no-window = 今はイベントの使用を待つ場面ではありません。
refused-no-forecast = 並べ替えを待っている「予測」はありません。
refused-no-actions = このターンのアクションは残っていません。
refused-not-in-game = { $role }はこのゲームにいません。
refused-needs-role = それができるのは{ $role }だけです。
refused-own-pawn = 通信指令員自身のコマは、合流するとき以外は「dispatch」を付けずに動かします。
refused-already-there = そのコマはすでに{ $city }にいます。
refused-not-linked = { $from }と{ $to }はつながっていません。
refused-not-in-hand = { $role }は「{ $card }」のカードを持っていません。
refused-no-station = { $city }には研究所がありません。
refused-no-pawn = { $city }には合流できるコマがいません。
refused-has-station = { $city }にはすでに研究所があります。
refused-no-station-left = 研究所は6つとも使用中です。移設するものを指定してください。
refused-stations-remain = 研究所を移設できるのは、6つとも使用中のときだけです。
refused-no-cubes = { $city }に{ $colour }のキューブはありません。
refused-cured = { $colour }の治療薬は開発済みです。
refused-cure-needs = { $colour }のカードが{ $needed }枚必要ですが、今は{ $offered }枚です。
refused-wrong-colour = { $card }は{ $colour }のカードではありません。
refused-card-twice = { $card }のカードが2回指定されています。
refused-share-self = 共有には別々の2人のプレイヤーが必要です。
refused-not-together = { $role }は同じ都市にいません。
refused-share-event = 共有できるのは都市カードだけです。
refused-not-this-city = 研究員が渡す場合を除き、{ $city }で共有できるのは{ $city }のカードだけです。
refused-stored = すでに「{ $event }」を保管しています。保管できるのは1枚だけです。
refused-not-discarded = 「{ $event }」はプレイヤーの捨て札にありません。
refused-within-limit = カードを捨てられるのは、手札が7枚を超えたときだけです。
refused-nobody-holds = 「{ $card }」のカードは誰も持っていません。
refused-inside-epidemic = 大流行の途中で使えるのは「住民の抵抗力」だけです。
refused-deck-empty = 感染デッキは空です。
refused-discard-empty = 感染の捨て札はありません。
refused-not-in-discard = { $city }は感染の捨て札にありません。
refused-not-the-forecast = 順番には、「予測」で見たカードをすべて1回ずつ指定してください。
refused-wrong-picks = その能力が求める選択と合いません。

## The log

log-turn = ターン{ $number }：{ $player }（{ $role }）
log-drive = { $player }が陸路で{ $city }へ移動しました。
log-direct = { $player }が{ $city }のカードを捨て、直行便でそこへ飛びました。
log-charter = { $player }が{ $card }のカードを捨て、チャーター便で{ $city }へ飛びました。
log-shuttle = { $player }がシャトル便で{ $city }へ飛びました。
log-dispatched = { $player }の指示で、{ $went }
log-built = { $player }が{ $city }に研究所を建設しました。
log-built-from = { $player }が研究所を{ $from }から{ $city }へ移設しました。
log-treated = { $player }が{ $city }で{ $colour }のキューブを{ $cubes }個治療しました。
log-shared = { $giver }が{ $taker }に{ $card }を渡しました。
log-cured = { $player }が{ $cards }のカードで{ $colour }の治療薬を開発しました。
log-eradicated = { $colour }の病気が根絶されました。
log-discarded = { $player }が「{ $card }」のカードを捨てました。
log-ordered = 次の感染カードは{ $cards }の順になります。
log-drew = { $player }が{ $cards }を引きました。
log-drew-hidden = { $player }がカードを2枚引きました。
log-a-card = カード1枚
log-an-epidemic = 大流行
log-increased = 大流行（上昇）：感染率マーカーが進みました。感染率は{ $rate }です。
log-struck = 大流行（感染）：一番下の感染カードは{ $city }でした。
log-intensified =
    大流行（激化）：{ $cards ->
        [0] 戻す感染カードはありません。
       *[other] 感染の捨て札{ $cards }枚をシャッフルし、デッキの上に戻しました。
    }
log-reshuffled = 感染デッキが尽きたため、捨て札をシャッフルして新しいデッキにしました。
log-infected = { $city }に{ $colour }のキューブが{ $cubes }個置かれ、計{ $total }個になりました。
log-tipped =
    { $cubes ->
        [0] { $city }にはすでに{ $colour }のキューブが3個あり、4個目は置けません。
       *[other] { $city }は{ $colour }のキューブが3個に達し、あふれました。
    }
log-spared = { $reason }、{ $city }にキューブは置かれません。
log-exhausted = { $city }に置く{ $colour }のキューブが残っていません。
log-outbreak = { $city }で感染爆発が起きました（{ $number }/{ $last }）。
log-outbreak-chained = { $cause }から連鎖して、{ $city }で感染爆発が起きました（{ $number }/{ $last }）。
log-spread =
    { $count ->
       *[other] { $cities }に{ $colour }のキューブが広がりました（各都市1個）。
    }
log-chained =
    { $count ->
       *[other] { $cities }は満杯のため、続けて感染爆発が起きます。
    }
log-slept = 静かな夜です。どの都市も感染しません。

## Why the computer does what it does

why-cure = { $city }で{ $colour }の治療薬を開発できます。
why-win = { $city }で{ $colour }の治療薬を開発して、勝利します。
why-asked = 依頼どおりに進めます：{ $wish }。
why-on-the-way = 依頼に向けて移動中です：{ $wish }。
why-restock = 残り{ $left }個になった{ $colour }のキューブを、{ $count }個ストックに戻します。
why-share = { $city }で{ $giver }から{ $taker }へカードを渡すと、その治療薬に必要な{ $needed }枚のうち{ $held }枚になります。
why-risk = { $city }のキューブを減らします。このままではこのターン、{ $chance }の確率で感染爆発が{ $size }回起きます。
why-full = { $city }のキューブを減らします。満杯なので、あと1個で感染爆発です。
why-treat = { $city }の{ $colour }のキューブを{ $cubes }個から{ $left }個に減らします。
why-station = { $city }に研究所があれば、チームの移動が短くなります。
why-order = 危険なカードほど下に置き、治療する時間を稼ぎます。
why-discard = そのカードが、チームにとって最も惜しくありません。
why-position = 次のターンに備えて、{ $player }を{ $city }に置きます。
why-near =
    { $player }を{ $city }に置きます。{ $actions ->
        [0] 満杯のこの都市をすぐ治療できます
       *[other] 満杯の{ $full }まで{ $actions }アクションです
    }。
why-stay = 試した中に、これより勝率の高い手はありません。
why-keep-events = イベントは後で使うほうが得です。
