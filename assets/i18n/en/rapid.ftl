### Rapid Response.

rapid-role-analyst = Analyst
rapid-role-director = Director
rapid-role-engineer = Engineer
rapid-role-flight-planner = Flight Planner
rapid-role-recycler = Recycler
rapid-role-supply-specialist = Supply Specialist
rapid-role-technician = Technician
rapid-ability-analyst = Has more rerolls each turn than the others.
rapid-ability-director = May leave one die in HQ for a teammate to use.
rapid-ability-engineer = May turn planes to any face.
rapid-ability-flight-planner = Flies up to two cities with one plane.
rapid-ability-recycler = Rolls one die fewer for waste, and skips the first recycling space.
rapid-ability-supply-specialist = Assigns dice one at a time, whatever the groups.
rapid-ability-technician = Walks up to two rooms with one die.

room-first-aid = First aid
room-water = Water
room-vaccine = Vaccine
room-food = Food
room-power = Power
room-recycling = Recycling
room-cargo-bay = Cargo bay
face-first-aid = first aid
face-water = water
face-vaccine = vaccine
face-food = food
face-power = power
face-plane = plane

crisis-distraction = Distraction
crisis-turbulence = Turbulence
crisis-extreme-winds = Extreme Winds
crisis-equipment-failure = Equipment Failure
crisis-safety-drill = Safety Drill
crisis-evacuation = Evacuation
crisis-supply-spill = Supply Spill
urgent = Urgent Delivery
trouble-distraction = Until the timer next runs out, everyone has one die fewer.
trouble-turbulence = Until the timer next runs out, each move costs one more die.
trouble-extreme-winds = Until the timer next runs out, each flight costs one more plane.
trouble-equipment-failure = Every assigned die goes back to its owner.
trouble-safety-drill = Everyone goes back to their starting room.
trouble-evacuation = The plane moves { $cities } cities away from the nearest city in need.
trouble-supply-spill = One crate goes from the cargo bay back to its room.
urgent-trouble = The nearest city in need must first get one { $supply } crate on its own.

rapid-outcome-won = Every city has its supplies. The team wins.
rapid-outcome-time = The timer ran out with no time token left. The team loses.
rapid-outcome-waste = The waste has reached the end of its track. The team loses.

## Why a move is refused

rapid-not-now =
    { $phase ->
        [actions] Not in the middle of a turn.
        [handover] The dice have not been rolled yet.
        [over] The game is over.
       *[none] Not while the game is paused.
    }
rapid-not-the-crisis = The crisis is waiting for one of its own choices.
rapid-one-way = The timer cannot show more time than it did.
rapid-untimed = This game is untimed, so its clock can only be run out.
rapid-no-such-dice = Those dice are not among your unused ones.
rapid-nothing-to-reroll = There is no die to roll again.
rapid-no-rerolls = No rerolls are left this turn.
rapid-hq-face = The die in HQ keeps its face.
rapid-already-there = That would change nothing.
rapid-too-far = That is too far for one move.
rapid-dice-needed =
    { $count ->
        [one] That takes 1 die, counting the walk.
       *[other] That takes { $count } dice, counting the walk.
    }
rapid-planes-needed =
    { $count ->
        [one] A flight takes a plane die.
       *[other] A flight takes { $count } plane dice.
    }
rapid-room-full = { $room } is full, and waiting to be activated.
rapid-group-needs =
    { $count ->
        [one] The next group takes 1 { $face } die.
       *[other] The next group takes { $count } { $face } dice at once.
    }
rapid-needs-different = Recycling takes a face that it does not have yet.
rapid-bay-needs-plane = The cargo bay needs its plane die first.
rapid-no-reward = { $room } has not reached a reward yet.
rapid-no-city = The plane is not at a city in need.
rapid-crates-missing = The cargo bay still lacks { $crates }.
rapid-needless-return = Other crates go back only to make space, and no more than that takes.
rapid-hq-taken = There is already a die in HQ.

## The log

rapid-log-no-dice = { $player } has no die to roll.
rapid-log-rolled = { $player } rolls { $faces }.
rapid-log-rerolled = The reroll gives { $faces }.
rapid-log-walked = { $player } walks to { $room }.
rapid-log-flew = The plane flies to { $city }.
rapid-log-assigned =
    { $player } assigns { $count ->
        [one] 1 die
       *[other] { $count } dice
    } in { $room }.
rapid-log-left = { $player } leaves a { $face } die in HQ.
rapid-log-converted = { $player } turns a plane to { $face }.
rapid-log-loaded =
    { $count ->
        [0] No { $supply } crate goes
        [one] 1 { $supply } crate goes
       *[other] { $count } { $supply } crates go
    } to the cargo bay.
rapid-log-unloaded = Back from the cargo bay: { $crates }.
rapid-log-wasted =
    { $count ->
        [0] That makes no waste.
       *[other] That makes { $count } waste, for { $waste } in all.
    }
rapid-log-recycled = Recycling removes { $count } waste, leaving { $waste }.
rapid-log-urgent = The urgent crate reaches { $city }.
rapid-log-delivered = { $city } is supplied, and the team earns a time token.
rapid-log-delivered-no-token = { $city } is supplied. No time token is left to earn.
rapid-log-token =
    The timer runs out, and a token is paid. { $tokens ->
        [0] That was the last.
        [one] 1 is left.
       *[other] { $tokens } are left.
    }
rapid-log-city = { $city } now needs { $crates }.
rapid-log-forwent = { $player } does without a { $face } die.
rapid-log-covered = { $city } needs one { $supply } crate first.
rapid-log-restarted = The timer starts.

## cordon replay

rapid-replay-turn = Turn { $number }, the { $role }'s. Phase: { $phase }. Timer: { $left }.
rapid-replay-tracks = Time tokens { $tokens }, waste { $waste }, cities in the deck { $deck }.
rapid-replay-plane = The plane is at { $city }. In need: { $cities }
rapid-replay-bay = Cargo bay: { $crates }

## Setting up

rapid-tagline = The real-time dice game, for two to four
rapid-credit = Pandemic: Rapid Response was designed by Kane Klenko.
rapid-players-note = Player 1 starts. Pass the mouse around, or give seats to the computer.
rapid-level-note = { $all } cities to supply, of which { $face_up } are known at the start.
rapid-timer = Timer
rapid-seconds = { $seconds } s
rapid-no-timer = Untimed
rapid-timer-note = 120 seconds is the printed game. The longer ones are more relaxed.
rapid-untimed-note = Practice with no clock. A token is paid every { $turns } turns.
rapid-crises-off = No crisis cards
rapid-crises-on = Crisis cards
rapid-help-goal = You win together by delivering the crates that every city needs.
rapid-help-time = When the timer runs out you pay a time token and another city appears. With no token to pay, you lose. Each delivery earns one.
rapid-help-dice = On your turn you roll your free dice, with two rerolls. The arrows button in a room rerolls the dice that it cannot use.
rapid-help-rooms = Click a lit group to walk there and assign matching dice; each door costs a die. Once the dice reach a space marked +2, say, Activate sends two crates to the cargo bay and frees those dice.
rapid-help-waste = Making crates makes waste, and a full waste track loses the game. Recycling takes dice that are all different.
rapid-help-deliver = Click a city to fly towards it with plane dice. Once there, put a plane die in the cargo bay and click Deliver.
rapid-help-marks = Hover to see what a click would spend. Click dice to mark them: marked dice are rerolled or spent first.
rapid-help-keys = The letter on a room fills it, and with Shift rerolls for it. A activates your room, F flies and Space ends the turn.

## The board

rapid-board = The board
rapid-hq = HQ
rapid-hq-hint = HQ holds the time tokens. One is paid whenever the timer runs out, and with none to pay the game is lost. Each delivery earns one from the reserve.
rapid-waste = Waste { $count } of { $last }
rapid-waste-hint = Activating a supply room rolls its dice, and { $faces } each add one waste. Recycling takes waste away.
rapid-waste-added = Waste +{ $count }
rapid-tokens = Time tokens
rapid-tokens-held = { $count } ({ $reserve } in reserve)
rapid-cities = Cities
rapid-cities-left = { $count } in need, { $deck } to come
rapid-cities-hint = Another city comes each time that the timer runs out. Supply them all to win.
rapid-dice-free =
    { $count ->
        [one] 1 die free
       *[other] { $count } dice free
    }
rapid-group = Group { $number } of { $room }
rapid-reward-crates = +{ $count }
rapid-reward-waste = −{ $count }
rapid-reroll-for = Reroll for { $room }
rapid-activate = Activate
rapid-deliver = Deliver
rapid-activate-room = Activate { $room }
rapid-crate = Crate { $number }: { $supply }
rapid-crate-hint = Click to mark it. When the bay needs space, the marked crates go back to their rooms.
rapid-away =
    { $count ->
        [0] The plane is here
        [one] 1 city away
       *[other] { $count } cities away
    }
rapid-turns-left =
    { $count ->
        [one] 1 turn left
       *[other] { $count } turns left
    }
rapid-nobody-in-need = No city is in need until the timer runs out. Use the time to recycle and to make crates.
rapid-run-out = Run the timer out now
rapid-supplied =
    { $count ->
        [0] No city was supplied.
       *[other] Supplied { $count } of { $all }: { $cities }.
    }

## The turn

rapid-start = Start the timer
rapid-begin = Start
rapid-roll = Roll
rapid-not-started = Start first, with the big button.
rapid-strip-ready = Look the board over, then start. Menu has the rules.
rapid-strip-practice = Practice: this is turn { $turn } again. Once you start, a hint shows each click.
rapid-handover = { $player }, click to roll ({ $seconds } s)
rapid-handover-untimed = { $player }, click to roll
rapid-rerolls =
    { $count ->
        [0] No rerolls
        [one] 1 reroll
       *[other] { $count } rerolls
    }
rapid-reroll-all = Reroll all
rapid-reroll-marked = Reroll the marked dice
rapid-take-fewer = Activate, taking fewer
rapid-convert = Turn a plane to { $face }
rapid-leave = Leave a die in HQ
rapid-mark-one = First click the one die to leave.
rapid-marked = marked
rapid-fate-walk = walk
rapid-fate-fly = fly
rapid-fate-reroll = reroll
rapid-fate-use = use
rapid-undo-nothing = Nothing to take back. Undo never crosses a roll, and gives no time back.
rapid-history-is-practice = History stops the clock, so this game would be marked as practice. Click it again to look.
rapid-price-walk = Walk to { $room }, spending { $dice }.
rapid-price-assign =
    Assign { $dice }{ $converted ->
        [0] .
        [one] , turning a plane for it.
       *[other] , turning { $converted } planes for it.
    }
rapid-price-reroll = Reroll { $dice }.
rapid-price-fly =
    Fly to { $city } for { $count ->
        [one] 1 plane.
       *[other] { $count } planes.
    }
rapid-price-load = Load { $count } { $supply }, and roll { $dice } dice for waste.
rapid-price-return = { $load } To make space, send back { $crates }.
rapid-price-recycle =
    { $count ->
        [0] There is no waste to take away. This only frees the dice.
       *[other] Take away { $count } waste.
    }
rapid-price-deliver = Deliver to { $city }.

## With the clock stopped

rapid-curtain = The clock is stopped, on { $player }'s turn.
rapid-time-is-up = Time is up
rapid-crisis = Crisis
rapid-choose = The clock waits for your choice.
rapid-go-now = Go now
rapid-countdown = Play goes on in { $seconds }
rapid-choice-forgo = Do without a { $face } die
rapid-choice-spill = Send back a { $supply } crate ({ $count } in the bay)
rapid-choice-evacuate = Move the plane to { $city }
rapid-choice-cover = Make { $city } the urgent one
rapid-why-make = Making { $supply } for { $city }.
rapid-why-stock = Stocking up on { $supply } for the cities to come.
rapid-why-recycle = Bringing the waste down from { $count } of { $last }.
rapid-why-deliver = Getting the crates to { $city }.
rapid-why-bay = Getting the cargo bay ready for the next delivery.
rapid-why-fly = Heading for { $city }.
rapid-why-planes = Rolling for planes, to fly to { $city }.
rapid-why-fly-on = Moving the plane on, for the cities to come.
rapid-why-dice = Looking for dice that the team can use.
rapid-why-wait = Going to { $room } now, to save dice next turn.
rapid-why-lend = Leaving { $face } for a teammate.
rapid-why-pass = Nothing more is worth its time, so the turn can end.
rapid-why-roll = The turn starts with a roll.
rapid-why-harm = That choice does the least harm.
rapid-crew-busy = The computer is playing this seat. Click its robot to take over.
rapid-handover-computer = { $player } picks up the dice
rapid-hint-tip = Show each click that the computer would make in this turn, and why. It marks a timed game as practice.
rapid-hint-is-practice = A hint would mark this timed game as practice. Click Hint again to see it.
rapid-key-walks = { $reason } Press the key again to only walk there.
rapid-die-wastes = The bin: this face adds one waste when it comes up in a room's waste roll. Using it now makes none.
rapid-price-risk = That roll has a { $chance } chance of losing the game.
rapid-dropped = Crates for { $city }!
rapid-pace =
    { $count ->
        [0] A win needs a city supplied every { $allowed }, and you had { $taken } in all.
       *[other] A city took { $taken } on average. A win needs one every { $allowed }.
    }
rapid-debrief-tokens = Deliveries and time tokens
rapid-debrief-waste = Waste
rapid-debrief-delivery = { $city }, after { $time }
rapid-debrief-turns =
    { $count ->
        [one] 1 turn
       *[other] { $count } turns
    }
rapid-debrief-seconds = Where the time went
rapid-debrief-clicks = Where the clicks went
rapid-debrief-dice = Rolling
rapid-debrief-rooms = Rooms
rapid-debrief-flying = Flying
rapid-debrief-ending = Ending turns
rapid-debrief-part = { $player }. { $errand }: { $amount }
rapid-coach-heading = The turns that cost most. Click one to practise it.
rapid-coach-cost = Cost about { $seconds } s
rapid-coach-slow = It took { $seconds } s longer than a steady team would have.
rapid-coach-slip = You: { $made } Coach: { $instead }
rapid-coach-small = Several clicks each did a little less than they could have.
rapid-coach-tip = Better choices would have saved about { $choices } s later on, and the turn was { $slowness } s slower than 3.5 s a click. Click to open a practice branch there, with hints.
