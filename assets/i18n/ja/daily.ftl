### The daily deal and the puzzles. Model-translated.

## The daily deal

daily = 今日のゲーム
daily-title = 今日のゲーム { $date }
daily-heading = { $date }のゲームです。基準点は{ $par }点です。
daily-today = 今日 { $date }
daily-about =
    { $game ->
        [express] 全員が同じダイスで、標準レベルを遊びます。
        [rapid] 全員が同じ都市と乗員で、120秒のノーマルを遊びます。
       *[classic] 全員が同じカードで遊びます。役割は3つ、エピデミックは5枚。
    }記録に残るのは最初の1回だけです。
daily-par = 基準点は{ $par }点です。CPUが同じ条件で出した得点です。
daily-par-coming = 基準点を決めるため、CPUがプレイしています…
daily-par-is = 基準点は{ $par }点。
daily-play = このゲームを遊ぶ
daily-again = 練習としてもう一度遊ぶ
daily-early = その日はまだ来ていません。
daily-line =
    { $game } { $date }：{ $way ->
        [aided] 助けあり
        [practice] 練習
       *[unaided] 自力
    }で{ $result ->
        [won] 勝利
       *[lost] 敗北
    }、{ $score }点。
daily-line-unplayed = { $game } { $date }。
daily-invitation = この行を「今日のゲーム」に貼り付けると、同じゲームで遊べます。
daily-copy = 友だち用にコピー
daily-copied = コピーしました
daily-see-streak = 連続記録
daily-streak =
    { $count ->
        [0] 連続記録はまだありません
       *[other] { $count }日連続
    }
daily-friend = 友だちのゲーム
daily-paste = 届いた行を貼り付けるか、日付を入力
daily-paste-note = 通信なしで、その日のゲームが開きます。
daily-no-date = 日付が見つかりません。2026-01-31のように書いてください。
daily-scoring =
    { $game ->
        [express] 治療薬1つで100点。勝つと300点に加え、残せた感染爆発と感染トラック1マスにつき15点です。
        [rapid] 1都市で100点。勝つと300点に加え、残せた時間トークン1個と10秒につき15点です。
       *[classic] 治療薬1つで100点。勝つと300点に加え、残せた感染爆発とドロー1回につき15点です。
    }勝っても負けても、その日のゲームを終えれば、そのゲームの連続記録が続きます。

## Puzzles of one turn

puzzles = パズル
puzzles-about = CPUのゲームから選んだ1ターンの問題で、後になるほど難しくなります。ヒントなしで解くと印が付きます。
goal-win = 勝つ
goal-survive = しのぐ
puzzles-number = パズル{ $number }
puzzles-heading = パズル{ $number }。
puzzles-play = パズル{ $number }を解く
puzzles-count = { $all }問中{ $count }問クリア
puzzles-win = このターンで勝ってください。
puzzles-survive = 負けずにこのターンを終えてください。
puzzles-coming = エピデミックは起きず、感染カードは{ $cities }の順です。
puzzles-all = パズル一覧
puzzles-list = ほかを選ぶ
puzzles-restart = 最初から
puzzles-next = 次のパズル
puzzles-survived = チームは次のターンを迎えられます。
puzzles-not-won = 最後の治療薬ができないままターンが終わりました。
puzzles-hinted = ヒントなしで解くと、クリアの印が付きます。
puzzles-try-a-hint = 行き詰まったら、「ヒント」で解を見られます。
puzzle-no-way = ここからは解がありません。元に戻すか、最初からやり直してください。
puzzles-none-found = パズルが見つかりませんでした。--gamesでゲーム数を増やしてください。
puzzles-proof = 考えられる{ $turns }通りのうち、{ $solutions }通りが目標を満たします。
