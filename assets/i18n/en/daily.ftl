### The daily deal and the puzzles.

## The daily deal

daily = Daily deal
daily-title = Daily deal { $date }
daily-heading = The daily deal of { $date }. Par is { $par }.
daily-today = Today, { $date }
daily-about =
    { $game ->
        [express] The same dice for everyone, at the Standard level.
        [rapid] The same cities and crew for everyone, on Normal with 120 seconds.
       *[classic] The same cards for everyone: three roles and five epidemics.
    } Only your first try counts.
daily-par = Par is { $par }: what the computer scores with this deal.
daily-par-coming = The computer is playing it now, to set the par…
daily-par-is = Par is { $par }.
daily-play = Play this deal
daily-again = Play it again, as practice
daily-early = That day has not come yet.
daily-line =
    { $game } { $date }: { $result ->
        [won] won
       *[lost] lost
    } { $way ->
        [aided] with help
        [practice] in practice
       *[unaided] unaided
    }, { $score } points.
daily-line-unplayed = { $game } { $date }.
daily-invitation = Paste this line into Daily deal to play the same game.
daily-copy = Copy for a friend
daily-copied = Copied
daily-see-streak = Your streak
daily-streak =
    { $count ->
        [0] No streak yet
        [one] A streak of one day
       *[other] A streak of { $count } days
    }
daily-friend = A friend's deal
daily-paste = Paste their line, or type a date
daily-paste-note = It opens that day's deal, with no network.
daily-no-date = There is no date in that. Write one like 2026-01-31.
daily-scoring =
    { $game ->
        [express] Each cure scores 100. A win adds 300, and 15 for each outbreak and each space of the track that you had to spare.
        [rapid] Each city scores 100. A win adds 300, and 15 for each time token and each ten seconds that you had to spare.
       *[classic] Each cure scores 100. A win adds 300, and 15 for each outbreak and each draw that you had to spare.
    } Finishing the day's deal keeps that game's streak, won or lost.

## Puzzles of one turn

puzzles = Puzzles
puzzles-about = One turn each, from the computer's own games, and harder as they go. Solve one without the hint to tick it off.
goal-win = Win
goal-survive = Survive
puzzles-number = Puzzle { $number }
puzzles-heading = Puzzle { $number }.
puzzles-play = Play puzzle { $number }
puzzles-count = { $count } of { $all } solved
puzzles-win = Win in this turn.
puzzles-survive = End this turn without losing.
puzzles-coming = No epidemic comes, and the infection cards will be { $cities }.
puzzles-all = All puzzles
puzzles-list = Choose another
puzzles-restart = Start over
puzzles-next = Next puzzle
puzzles-survived = The team lives to play another turn.
puzzles-not-won = The turn ended without the last cure.
puzzles-hinted = Solve it without the hint to tick it off.
puzzles-try-a-hint = If you are stuck, Hint shows a solution.
puzzle-no-way = There is no solution from here. Undo, or start over.
puzzles-none-found = Those games had no puzzle in them. Try more, with --games.
puzzles-proof =
    { $solutions } of its { $turns } possible turns { $solutions ->
        [one] meets
       *[other] meet
    } the goal.
