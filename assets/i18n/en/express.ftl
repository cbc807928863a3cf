### Infection Express.

express-role-none = No role
express-role-scientist = Scientist
express-role-emergency-response = Emergency Response
express-role-researcher = Researcher
express-role-medic = Medic
express-role-dispatcher = Dispatcher
express-ability-none = You roll a new role at the end of every turn.
express-ability-scientist = Cures with one point fewer.
express-ability-emergency-response = An action flies home, or to the last infected city.
express-ability-researcher = May roll each black of the first research roll again.
express-ability-medic = Treats a whole colour at once, and a cured one for free.
express-ability-dispatcher = An action flies to any city with this turn's number.

express-event-airlift = Airlift
express-event-one-quiet-night = One Quiet Night
express-event-resilient-population = Resilient Population
express-event-breakthrough = Breakthrough
express-event-quarantine = Quarantine
express-event-reemergence = Reemergence
express-effect-airlift = Fly to any city, or stay.
express-effect-one-quiet-night = No city is infected this turn.
express-effect-resilient-population = Remove a cube from any city, or all of its colour there if it is cured.
express-effect-breakthrough = Add a point to any uncured track.
express-effect-quarantine = Choose a city to take no cube for the rest of this turn.
express-effect-reemergence = Each eradicated disease comes back in one city.

express-outcome-won = All four cures are found. You win.
express-outcome-outbreaks = The fourth outbreak has happened. You lose.
express-outcome-cubes = A cube was needed and its supply was empty. You lose.
express-outcome-infection = The infection marker has reached the end of its track. You lose.

## Why a move is refused

express-not-now =
    { $phase ->
        [actions] Not during the turn's actions.
        [research] The actions are over. Choose the dice to keep.
        [cap] Points over the cap must be given up first.
        [role] A role must be chosen first.
        [over] The game is over.
       *[none] Not while the dice are being resolved.
    }
express-other-event = { $event } is waiting for its choice.
express-no-flight = This turn's role cannot fly to { $city }.
express-cure-needs = Needs { $needed } { $colour } points; you have { $held }.
express-no-points = The { $colour } track has no point to give up.
express-not-rolled = This roll does not have that many { $face } dice.
express-cured-die = { $disease } is cured, so its dice cannot be kept.
express-must-keep-black = A black die must be kept.
express-must-keep-one = Keep at least one die of each roll.
express-only-two = Only two dice can be kept in all.
express-no-second-chance = Only the Researcher can roll a black again, and only once, before any die is kept.

## The log

express-log-turn = Turn { $number }: { $role }
express-log-stay = You stay in { $city }.
express-log-fly = You fly to { $city }.
express-log-drive = You drive to { $city }.
express-log-treated =
    You remove { $cubes } { $colour } { $cubes ->
        [one] cube
       *[other] cubes
    } from { $city }.
express-log-cured = You cure the { $colour } disease.
express-log-rolled = The research roll shows { $faces }.
express-log-kept = You keep { $faces }.
express-log-advanced = The infection marker moves to space { $space } of { $last }.
express-log-epidemic = An epidemic strikes { $city }.
express-log-event = Two whites bring { $event }. { $effect }
express-log-quarantined = { $city } is under quarantine for this turn.
express-log-nothing-returns = No disease is eradicated, so none comes back.
express-log-reemerged = Disease comes back in { $cities }.
express-log-point = { $disease } research reaches { $points }.
express-log-point-lost = { $disease } research is already at { $points }, so the point is lost.
express-log-forwent = You give up a { $colour } point.
express-log-role = The next role is { $role }.
express-log-free-role = A six: the next role is yours to choose.
express-log-dispatched = The Dispatcher can fly to any city numbered { $number }.

## Hints

express-do-drive = drive to { $city }
express-do-fly = fly to { $city }
express-do-treat = treat { $colour }
express-do-cure = cure { $colour }
express-do-end = roll for research
express-do-reroll = roll the black again
express-do-keep = keep { $faces }
express-do-remove = remove { $colour } from { $city }
express-do-breakthrough = add a { $colour } point
express-do-quarantine = quarantine { $city }
express-do-forgo = give up a { $colour } point
express-do-role = be the { $role }
express-why-cure = The points are there for a cure.
express-why-risk = The chance of an outbreak this turn falls from { $before } to { $after }.
express-why-cubes = It keeps cubes from piling up, and ends near the worst cities.
express-why-place = From there, the next turn can do the most.
express-why-black = Every black brings the next epidemic nearer.
express-why-done = Nothing more can be gained by actions this turn.
express-why-forced = There is no other choice.
express-why-best = That is the best of this roll.
express-why-settle = Rolling on would risk a black for too little.
express-why-roll-on = A better second die is worth the risk of a black.
express-why-points = It leaves you nearest to a cure.
express-why-role = That role does the most on this board.
express-why-winning-role = With that role you can win in this turn.
express-why-city = It is where the danger is greatest.

## cordon replay

express-replay-turn = Turn { $number }, { $role }, in { $city }. Phase: { $phase }.
express-replay-tracks = Outbreaks { $outbreaks }, infection marker { $marker }, infection rate { $rate }.
express-replay-research = Research: { $tracks }

## The window

express-tagline = The solo dice game
express-credit = Infection Express was designed by Andy Oakey. Its map and infection track here are Cordon's own.
express-level-note =
    { $level ->
        [standard] Nothing is ever eradicated, and the tracks hold at most { $cap } points together.
       *[introductory] A cured disease with no cube left is eradicated.
    }
express-help-goal = You win by curing all four diseases. A cure takes an action, anywhere, and a full research track of its colour.
express-help-losses = You lose on the fourth outbreak, when a cube is needed and none of its colour is left, or when the infection marker reaches the skull.
express-help-actions = A turn starts with four actions. Click a ringed city to go there, and a cube in your city to treat it.
express-help-research = Then roll three dice and end with two kept. A colour is a research point, and two whites are an event. Blacks must be kept, and move the marker towards the next epidemic.
express-help-infect = Then a colour die and a number die pick each city to infect. A fourth cube is an outbreak, which spills into every linked city.
express-help-roles = Last, a die gives your role for the next turn. Hint shows what a strong player would do.

express-track =
    Infection rate { $rate } · next epidemic in { $spaces } { $spaces ->
        [one] space
       *[other] spaces
    }
express-track-last =
    Infection rate { $rate } · the game is lost in { $spaces } { $spaces ->
        [one] space
       *[other] spaces
    }
express-track-hint = One kept black moves the marker a space. Two move it two, or to the next icon if that is further. A space's number is how many cities are infected each turn.
express-supply-hint = { $supply } { $colour } cubes are in the supply. Needing one when there is none loses the game.
express-treat-hint =
    Treat { $colour }: { $actions ->
        [0] free
       *[other] 1 action
    }
express-roll-of = { $colour } { $number }
express-way = Click to go: { $actions }.
express-way-too-far = Too far: { $actions }.
express-odds-blacks =
    { $count ->
        [one] One black kept
       *[other] Two blacks kept
    }
express-odds-fatal =
    { $count ->
        [one] One black: you lose
       *[other] Two blacks: you lose
    }
express-odds-hint = The chance of ending the research roll with exactly { $count } black, if you keep two dice as soon as you can, and as the Researcher roll blacks again.
express-cured-detail = Its dice can no longer be kept
express-epidemic-detail = The dice are picking a city to fill.
express-eradicated-detail = A roll of its colour now does nothing

express-strip-actions = Click a ringed city to go, or a cube in your city to treat it.
express-strip-spent = No actions left. Roll for research.
express-strip-keep = Stop with two dice, or keep one and roll on. Those buttons give the odds of your second die.
express-strip-second-chance = As the Researcher you may roll a black again, before you keep any dice.
express-strip-pick = Choose what to keep.
express-strip-cure = You have the points for a cure, which takes one action.
express-strip-breakthrough = Breakthrough: choose the track that gets a point.
express-strip-event = { $event }: click a ringed city.
express-strip-cap = The tracks are { $count } over the cap. Choose a point to give up.
express-ask = Your choice: { $deed }.
express-confirm = Confirm
express-stay = Stay here
express-hint = Hint
express-take-hint = Do it
express-hint-line = Hint: { $moves }. { $why }
express-undo-nothing = Nothing to undo. Undo never crosses a roll; History goes further.
express-end = Roll for research
express-end-early = { $actions } would go unused. Roll for research anyway?
express-flies-to = An action flies to one of these: { $cities }.
express-flies-to-number = An action flies to any city numbered { $number }.

express-research = Research: { $needed } points to cure
express-cap = { $points } held, cap { $cap }
express-cure = Cure { $colour }
express-add = Add { $colour }
express-forgo = Give up { $colour }
express-research-roll = Research roll
express-city-roll = City roll { $number } of { $rate }
express-event-roll = Event
express-role-roll = Next turn's role
express-choose-role = Choose your role
express-number = Number { $number }
express-die = Die { $number }: { $face }
express-kept = Kept
express-to-keep = Keep
express-must-keep = Must keep
express-kept-is-final = A kept die stays kept.
express-keep = Keep { $faces }
express-keep-and-roll = Keep { $faces }, and roll on
express-stop = Keep and stop
express-roll-on = Keep and roll on
express-second-chance = Can reroll
express-reroll = Reroll the black
express-dice-legend = Colour: a research point. Two whites: an event. Black: the marker moves on.
express-events = The six events
express-last-infected = Last infected
express-result-points = +{ $count } { $colour }
express-result-event = an event
express-result-cap = { $count } over the cap
express-result-marker = marker +{ $count }
express-result-epidemic = an epidemic
express-result-loss = You lose the game
express-result-nothing = no point
express-odds-each = { $chance } each
express-odds-clear = { $chance } to end with no black
express-odds-line = { $chance }: { $result }
express-odds-overlap = A black must be kept. Otherwise you pick from two dice, so the chances add up to more than 100%.
express-odds-reroll = If you then keep as few blacks as you can, you end with none { $none } of the time, one { $one } and two { $two }.
express-coach-luck =
    You began with a { $chance } chance of winning. In percentage points, your choices took { $choices } from it in all, and the dice { $way ->
        [gave] added { $luck }. Your luckiest turn was turn { $turn }.
       *[took] took { $luck }. Your unluckiest turn was turn { $turn }.
    }
express-coach-method = The coach estimates the chance of winning with strong play before and after every choice and every roll. What it loses at a choice is the choice's doing, and the rest is luck.
express-coach-agrees = The coach finds no clear mistake in your choices.
express-coach-turn =
    Turn { $turn }: { $phase ->
        [research] dice
        [event] event
        [cap] cap
        [role] role
       *[actions] actions
    }
