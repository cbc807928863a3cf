### Chains, risk, lessons and the sandbox.

## A chain

story-title =
    One { $by ->
        [roll] roll
       *[card] card
    }, { $count ->
        [0] no outbreak
        [one] one outbreak
       *[other] { $count } outbreaks
    }
story-card =
    Infection { $by ->
        [roll] roll
       *[card] card
    }: { $city }
story-epidemic-card =
    Epidemic { $by ->
        [roll] roll
       *[card] card
    }: { $city }
outbreak-count =
    { $count ->
        [0] no outbreak
        [one] 1 outbreak
       *[other] { $count } outbreaks
    }
caption-spared =
    The { $by ->
        [roll] roll
       *[card] card
    } is { $city }, but no cube is placed: { $reason }.
caption-room =
    The { $by ->
        [roll] roll
       *[card] card
    } is { $city }, which has room for another { $colour } cube, so nothing spreads.
caption-full =
    The { $by ->
        [roll] roll
       *[card] card
    } is { $city }, which already has three { $colour } cubes and no room for a fourth.
caption-struck = The epidemic puts three { $colour } cubes on { $city }, which just has room for them.
caption-struck-full = The epidemic brings three { $colour } cubes to { $city }, which already had { $before }, so it overflows.
caption-no-cube = { $city } needs a { $colour } cube and the supply is empty, which loses the game.
caption-tips =
    { $city } breaks out, and { $tipped } { $count ->
        [one] is already full, so it will
       *[other] are already full, so they will
    } break out too.
caption-spills = { $city } breaks out too, but tips no new city.
caption-last = { $city } breaks out and tips no new city, so it ends here.
caption-eighth =
    { $city } breaks out, and as the { $by ->
        [roll] fourth
       *[card] eighth
    } outbreak it loses the game.
caption-runs-out = { $city } breaks out and the { $colour } cubes run out, which loses the game.
reason-card =
    had { $count } { $colour } when { $by ->
        [roll] it was rolled
       *[card] its card was turned
    }
reason-full = had { $count } { $colour } when { $cause } broke out
reason-filled = filled by { $fillers }, tipped by { $cause }
contact-infected = { $before } → { $after }
contact-tipped = full: breaks out
contact-exhausted = no cube left
contact-blocked =
    { $shield ->
        [eradicated] eradicated
        [quarantine] quarantined
        [medic] kept out by the Medic
        [cordon] stopped by the cordon
        [vaccine] vaccinated
        [checkpoint] held at the checkpoint
       *[already] only breaks out once
    }
what-if-title = What would have changed it?
what-if-cube = One cube fewer in { $city }
what-if-pawn = { $role } in { $city }
what-if-quarantine = Quarantine in { $city }

worksheet-title = What happens next?
worksheet-rule =
    A city holds at most three { $colour } cubes. Instead of a fourth it breaks out, and each linked city gets one. A city breaks out only once per { $by ->
        [roll] roll
       *[card] card
    }.
worksheet-draw = 1. Draw an arrow for each cube that spreads, and circle every city that breaks out.
worksheet-count = 2. How many outbreaks are there?
worksheet-order = 3. Which city set off which?
worksheet-change = 4. Name one change that would have made it smaller.

## The theatre

theatre-next = Next
theatre-play = Play
theatre-pause = Pause
theatre-next-card = Next card
theatre-done = Done
theatre-scrubber = Steps of the chain
theatre-card =
    { $by ->
        [roll] Roll
       *[card] Card
    }
theatre-is-start = This is the first step.
theatre-is-end = This is the last step.
theatre-tally = { $supply } in the supply · Outbreaks { $count } of { $last }
theatre-card-of = { $card } ({ $number } of { $all })
theatre-outbreak = Outbreak { $number }: { $city }
theatre-what-if = What if: { $change }
theatre-real = Back to what happened
theatre-no-what-if = No single change would have made it smaller.
theatre-sandbox = Sandbox
theatre-sandbox-hint = Open the board before this card in the sandbox.
theatre-slide = Save slide
theatre-presenter = Presenter mode
theatre-presenter-hint = Large type for a projector. Step with the arrow keys or a clicker.
theatre-reopen =
    { $count ->
        [one] Watch this outbreak
       *[other] Watch this chain
    }
settings-theatre = Open the chain theatre in a game
showing-always = Every outbreak
showing-chains = Chains only
showing-never = Never
alert-exported = Saved
alert-not-exported = The file was not saved
exported-copy = Copy the path
stepper-limit = It goes no further than { $limit }.
preview-chain = One more { $colour } cube: { $outbreaks }.
preview-spared = Full, but no cube can come: { $reason }.
preview-loss = One more { $colour } cube here, and its outbreak loses the game.

## Risk

bar-risk = Risk
risk-epidemic =
    Chance of an epidemic { $when ->
        [later] next turn
       *[first] this turn
    }
risk-calm = No epidemic
risk-suppose = Suppose that there is
risk-sure-epidemic = An epidemic is certain before the next infections.
risk-stormy = An epidemic
risk-no-epidemic = No epidemic can come before the next infections.
risk-any = Chance of an outbreak at the next infections ({ $expected } on average)
risk-on-the-map = On the map, each city's chance of
risk-drawn =
    { $by ->
        [roll] Being rolled
       *[card] Being drawn
    }
risk-outbreak = Breaking out
risk-deck = What is known of the infection deck, from the top
risk-layer = Layer { $number } of the infection deck
risk-layer-hint =
    Everyone knows which cards are in a layer, but not their order:

    { $cities }
risk-cards = { $count } cards, in unknown order
risk-waiting = The chances are shown whenever it is your move.
risk-few-cards = { $count } cards, in unknown order: { $cities }
risk-outbreak-hint = Show each city's chance of breaking out in the next infection step, chains included.
risk-drawn-hint = Show each city's chance of coming up in the next infection step.
risk-legend = Show or hide the chances for the next infection step. They use only what the table knows.
risk-city =
    Next infections: { $by ->
        [roll] rolled
       *[card] drawn
    } { $drawn }, outbreak { $outbreak }
risk-city-stormy =
    With an epidemic: { $by ->
        [roll] rolled
       *[card] drawn
    } { $drawn }, outbreak { $outbreak }
risk-cli-epidemic =
    { $when ->
        [later] Epidemic in the next turn's draw
       *[first] Epidemic before the next infections
    }: { $chance }
risk-cli-this-turn = This turn's infections: { $chance } chance of an outbreak, { $expected } expected
risk-cli-city = City
risk-cli-drawn =
    { $by ->
        [roll] Rolled
       *[card] Drawn
    }
risk-cli-outbreak = Outbreak
risk-cli-calm = Without one: { $chance } chance of an outbreak, { $expected } expected
risk-cli-stormy = With one: { $chance } chance of an outbreak, { $expected } expected
risk-cli-if-epidemic = Outbreak if an epidemic

## Lessons

menu-lessons = Lessons
lessons-solved = Solved
lessons-reset = Reset progress
lessons-reset-nothing = No puzzle has been solved yet.
lessons-copy-of = Save a copy of lesson { $number }
lessons-all = All lessons
lesson-instruction = Click the cities that you think will break out.
lesson-count = Outbreaks in all
lesson-fewer = Fewer outbreaks
lesson-more = More outbreaks
lesson-reveal = Reveal
lesson-right = Exactly right
lesson-wrong = Not quite
lesson-result = You said { $guess }, and the answer is { $count }.
lesson-picked = will break out?
lesson-hit = broke out, as you said
lesson-miss = broke out: missed
lesson-false-alarm = did not break out
puzzle-goal = { $goal } Then end the turn.
lesson-watch = Watch again
lesson-puzzle = Try the puzzle
puzzle-solved = Solved!
puzzle-failed = Not this time
puzzle-result = Your turn ended with { $outbreaks }. Doing nothing gives { $idle }.
puzzle-retry = Try again
puzzle-no-risk = A puzzle tells you the next cards, so it has no odds.
puzzle-next = Next lesson
puzzle-not-saved = A puzzle is not saved as a game.

## The sandbox

menu-sandbox = Sandbox
sandbox-open = Open in the sandbox
tool-cube = Cubes
tool-cube-hint = Click a city to add a cube; a fourth click clears it. Right-click to remove one. Then choose Infect.
tool-own-colour = City's colour
tool-station = Stations
tool-station-hint = Click a city to add or remove a research station.
tool-pawn = Pawns
tool-pawn-hint = Choose a role, then click a city to put its pawn there. Click there again to take it away.
tool-cards = Decks
tool-cards-hint = Choose a pile, then click cities to stack their cards in order. Click again to take one back.
tool-infect = Infect
tool-infect-hint = Click any city to turn its infection card and watch what happens.
pile-top = Top of the infection deck
pile-bottom = Bottom
pile-discard = Infection discards
pile-players = Player deck
sandbox-unstack = Unstack all
sandbox-pile = { $pile }: { $cards }
sandbox-shuffled = Nothing is stacked here.
sandbox-stack = Stack: { $card }
sandbox-cure = Cure for { $colour }
sandbox-cure-hint = Click to add or remove the cure. Cured with no cube on the board is eradicated. { $supply } cubes are in the supply.
sandbox-pawns = A game has two to five pawns.
sandbox-won = Four cures would win the game, so leave one disease uncured.
sandbox-outbreaks = Outbreaks
sandbox-epidemics = Epidemics so far
sandbox-less = Lower { $track }
sandbox-more = Raise { $track }
sandbox-epidemic = Start an epidemic
sandbox-play = Play on from here
sandbox-save = Save scenario
sandbox-clear = Clear the board
sandbox-nothing-to-undo = Nothing to undo.
sandbox-lost = That card would lose the game, so the board is as it was before it.

## After a game

debrief-cubes = Cubes on the board, turn by turn
debrief-outbreaks = Outbreaks so far
debrief-legend = Click or drag to see the map at any turn.
debrief-map-hint = The larger a city's mark, the more cubes it has. A burst is an outbreak on that turn.
debrief-scrub = Turns of the game
debrief-replay = Play the time-lapse
debrief-pause = Pause the time-lapse
debrief-start = The start
debrief-chain = The worst: { $outbreaks } from { $city }, on turn { $turn }
debrief-no-chain = No outbreak happened in these turns.
debrief-watch = Watch the longest chain
debrief-watch-one = Watch the outbreak
