### Computer teammates, hints and the coach.

## Steps of a plan

plan-drive = Drive to { $city }
plan-shuttle = Shuttle to { $city }
plan-fly = Fly to { $city }, paying { $card }
plan-dispatch = { $player }: { $step }
plan-build = Build a station
plan-cure = Cure { $colour }
plan-give = Give { $card } to { $player }
plan-take = Take { $card } from { $player }
plan-discard = Discard { $card }
plan-order = Order: { $cities }

## Computer seats

computer = Computer
computer-for = Computer plays { $player }
computer-on = Let the computer play this seat.
computer-off = The computer plays this seat. Click to take it over.
computer-thinking = { $player } is thinking…
computer-says = { $player }: { $why }
computer-busy = The computer is playing. Press Stop to step in.
computer-stop = Stop
computer-stop-hint = Hold the computer, so that you can play an event or make its moves yourself.
computer-go-on = Computer, go on
computer-faster-hint = Make the rest of this turn's moves at once.
ask-question = { $asker } asks { $player }: may I { $favour }?
ask-peek = Click your eye to see which.
ask-pawn = move your pawn to { $city }
ask-pick-pawn = use { $ability } on your pawn
ask-card = take your { $card } card
ask-hidden-card = take one of your cards
ask-event = play your { $event }
ask-hidden-event = use one of your cards
ask-yes = Yes
ask-no = No
ask-no-hint = The computer makes another plan, and does not ask for this again in this turn.

## Hint

advice = Hint
advice-hint = Show what the computer would do now, and why.
advice-thinking = Thinking…
advice-peek = The hint uses only { $player }'s own cards. Show them to see it.
advice-not-in-window = With private hands there is no hint between cards, since it would show who holds an event.
advice-step = Next step
advice-all = Take it all
advice-all-hint = Makes every step but the end of the turn, so that you can still undo them.
advice-breaks-promise = “{ $wish }” would cost too much now.
advice-done = Only the end of the turn is left.

## The coach

coach-heading = Where the coach would have played otherwise. Click a turn to try it again.
coach-thinking = The coach is going over the game…
coach-agrees = The coach finds no clear mistake in the turns that people played without a hint.
coach-turn = Turn { $turn }, { $player }
coach-chances = To win: you { $played }, the coach { $best }
coach-says = Coach: { $why }
coach-hint = The coach put the chance of winning at { $played } after this turn, and { $best } after its own. Click to open a practice branch there, with a hint.
coach-back = Back to the finished game
puzzle-no-hint = The computer does not know the cards that the puzzle names.
puzzle-no-computer = A puzzle is yours to solve.

## Requests

team = Team
team-hint = What each teammate is working on, and what they have been asked.
team-plans-of = Plans of { $player }
wish-go = Go to { $city }
wish-treat = Treat { $city }
wish-meet = Meet { $player } in { $city }
wish-collect = Collect { $colour }
wish-keep = Keep { $card }
wish-hold = Hold { $event }
wish-keep-hidden = Keep a card
request-ask = Ask { $player } for something
request-ask-panel = New request for { $player }
request-point = Asking { $player }: click a city on the map, or one of their cards.
request-pick = Ask { $player } to:
request-not-theirs = { $player } does not hold that card. Click a city, or one of their cards.
request-too-many = At most { $most } requests can be open. Withdraw one first.
request-asked = Asked: { $wish }
request-insisted = Whatever it costs: { $wish }
request-promised = Promised: { $wish }
request-objection = { $player }: “{ $wish }” would cut our chance of winning from { $rather } to { $asked }.
request-insist = Insist
request-put-off = Not this turn
request-withdraw = Withdraw
request-withdraw-named = Withdraw “{ $request }”
request-withdraw-panel = Call off “{ $wish }”
request-more = { $count } more
reply = “{ $wish }”: I will, and I'll speak up on my turn if it would cost us.
reply-instead = That takes the place of “{ $wish }”.
reply-thanks = Thanks
warn-promised = { $player } has agreed to keep { $card }.

## What teammates say

intention-collects = Collecting { $colour }: { $held } of { $needed } cards.
intention-ready = Has the cards to cure { $colour }, and needs a station.
intention-meets = Hopes to meet { $player } in { $city }, for the { $card } card.
intention-none = Has no cure in sight yet.
appeal-keep = I have { $held } of { $needed } cards for { $colour }. { $player }, will you keep your { $card } card for me?
appeal-meet = { $player }, will you meet me in { $city }, to pass me your { $card } card? I would head there too.
appeal-yes = I will
appeal-no = I won't
recap = { $player }'s turn: { $deeds }.
recap-treated =
    removed { $count ->
        [one] a cube
       *[other] { $count } cubes
    } from { $cities }
recap-cured = cured { $colour }
recap-built = built a station in { $city }
recap-gave = gave a card to { $player }
recap-took = took a card from { $player }
recap-used = used { $ability }
recap-sent = sent { $player } to { $city }
recap-ended = ended in { $city }

## Trials

trial = Why not this?
trial-hint = Play a turn of your own as a trial, and see it beside the hint.
trial-prompt = Trial: make your own moves, then Compare.
trial-is-on = Finish the trial first.
trial-no-peeking = A trial cannot look at a deck, since that could not be taken back.
trial-compare = Compare
trial-take-back = Back to the hint
trial-more = Go on trying
trial-keep = Keep my moves
trial-hint-better = The hint is better, by { $points } points.
trial-own-better = Yours is better, by { $points } points!
trial-level = Too close to call: either will do.
trial-side-hint = The hint
trial-side-own = Your turn
trial-chance = { $chance } to win
trial-outbreaks = About { $outbreaks } outbreaks in this turn and the next
trial-no-moves = No moves
trial-unused =
    { $count ->
        [one] One action is
       *[other] { $count } actions are
    } given up.
merit-calmer = It has fewer outbreaks in the short run.
trial-in-favour = In its favour
trial-method = Both were played on into the same possible futures. A chance is how often a good computer player would win from there.
merit-cures = It cures { $colour }.
merit-nearer =
    { $count ->
        [0] A hand has every card
        [one] A hand is only one card short
       *[other] A hand is only { $count } cards short
    } for { $colour }.
merit-defuses = It does not leave { $cities } full.
merit-cubes =
    It leaves { $count ->
        [one] one cube
       *[other] { $count } cubes
    } fewer on the map.
merit-station = There is a station in { $city }.
merit-keeps = It keeps { $event } for later.
merit-cards =
    { $count ->
        [one] It keeps 1 more card that a cure could use.
       *[other] It keeps { $count } more cards that a cure could use.
    }
merit-position = Where it leaves the pawns and the cubes.
merit-none = Nothing that the other lacks.
