### Fieldwork: its pieces on the board, its challenges and its set-up. Its roles, events and actions are in `pieces.ftl`.

## Setting up

fieldwork = Fieldwork
fieldwork-introduction = Fieldwork is Cordon's own expansion, in which every piece is an idea from public health. Add any mix of its parts.
fieldwork-button =
    { $parts ->
        [0] Add Fieldwork
        [one] Fieldwork: 1 part
       *[other] Fieldwork: { $parts } parts
    }
fieldwork-back = Back to the players
fieldwork-in = In
fieldwork-out = Add
fieldwork-roles = Five more roles
fieldwork-roles-note = The Port Officer, Vaccinator, Contact Tracer, Surge Coordinator and Community Organiser can be chosen or dealt.
fieldwork-events = Five more events
fieldwork-events-note = The deck's five events are drawn from ten, so no two games have the same help. You are told which five.
air-bridges-name = Air Bridges
air-bridges-rule = Long links join hubs, and each epidemic opens another. A card that infects one end sends a cube across, which lands next turn unless it is cleared.
silent-spread-name = Silent Spread
silent-spread-rule = Every fifth turn a face-down infection card starts to gather up to three cubes. A test at a station stops it growing. A pawn in its city can then isolate it.
seasons-name = Seasons
seasons-rule = After two mild turns, one colour is in season for four, and so on. In season, a city is full with two cubes, and breaks out at the third.
setup-estimate =
    Rough difficulty: { $step ->
        [0] gentle
        [1] fair
        [2] hard
        [3] very hard
       *[other] a long shot
    }
setup-estimate-hint = The computer would win about { $chance } of such games, going by how it does with each part alone. Most people win fewer.

## On the table

link = { $one }–{ $other }
sentence = { $words }.
due =
    { $turns ->
        [0] this turn
        [1] next turn
       *[other] in { $turns } turns
    }
field-events = The events in this game are { $events }.
field-events-note = Events in this game
field-event = { $name }: { $effect }
field-bridges = Air bridges: { $links }.
field-season =
    In season: { $colour }, { $turns ->
        [one] this turn only
       *[other] { $turns } turns
    }. Then mild, then { $coming }
field-mild =
    Mild. The { $coming } season starts { $turns ->
        [one] next turn
       *[other] in { $turns } turns
    }
field-held = A { $colour } cube from { $from } is on its way, and reaches { $to } { $when }.
field-held-note = To { $city }, { $when }
field-held-note-spared = To { $city }, { $when }: it will be kept out
field-held-note-tips = To { $city }, { $when }: an outbreak
field-survey-note =
    { $count ->
        [one] Next epidemic: { $cities }
       *[other] Next epidemics: { $cities }
    }
field-survey-hint = The survey has shown where they will strike, in this order.
fact-infection-place = Its infection card is number { $place } from the top.
field-face-down =
    Face down: { $cubes ->
        [one] 1 cube
       *[other] { $cubes } cubes
    } for { $city }, { $when }
field-face-down-growing = Face down: { $city }, { $when }. Cubes: { $cubes } now, { $most } if untested
field-some-city = a { $colour } city
field-face-down-hint =
    Untested, it lands with { $cubes }, before that turn's infection cards. A test at a station stops it growing, and lets a pawn in its city isolate it. { $count ->
        [one] Only { $cities } is left for it to be.
       *[other] It is one of: { $cities }.
    }
field-known-card =
    Tested: { $cubes ->
        [one] 1 cube
       *[other] { $cubes } cubes
    } for { $city }, { $when }
field-known-card-hint = { $city } gets { $cubes } before that turn's infection cards, unless a pawn there isolates the case.
field-next-face-down = Next face-down card: { $when }
field-sharing = Open Data: this turn
field-sharing-hint = Until this turn ends, players in linked cities can share.
field-vaccines = Vaccines: { $places }
field-checkpoints = Checkpoints: { $places }
field-volunteers = Volunteers: { $places }
field-traced = Traced: { $places }
field-cordons = Cordons: { $places }
fact-vaccine = Vaccinated: no cube from a neighbour's outbreak.
fact-volunteer = Before each turn a volunteer removes a cube, here or next door.
fact-known-case = Its card is waiting. Isolate it here.
fact-suspect = The face-down card could be this city.
fact-traced = Traced: its card comes back last.
fact-surveyed = An epidemic is coming here, with only two cubes.
fact-cordon =
    Closed off for { $turns ->
        [one] this turn
       *[other] { $turns } turns
    }: no driving, no spread.
fact-bridge = Air bridge to { $cities }.
fact-checkpoint = Checkpoint on the way to { $cities }.
piece-checkpoint = Cube held at { $link }
hint-clear = Click to remove it, for an action.
hint-clear-from = A pawn at either end can remove it, for an action.
warn-displaced = None is left in the supply, so the oldest moves from { $places }.
prompt-pass-on =
    End the turn? { $player } gets { $count ->
        [one] 1 more action
       *[other] { $count } more actions
    }.
end-turn-passing = End turn: +{ $count }
deeds-fieldwork =
    { $count ->
        [one] 1 field action
       *[other] { $count } field actions
    }
deeds-passed =
    { $count ->
        [one] 1 action passed on
       *[other] { $count } actions passed on
    }
banner-long-turn = { $role }, in { $city }, with { $actions } actions
step-infect-any = The bottom card's city

## What happens

news-released = The { $colour } cube that was held at { $link } goes on to { $city }.
news-surfaced =
    The waiting card lands: { $city }, with { $cubes ->
        [one] 1 cube
       *[other] { $cubes } cubes
    }.
news-face-down = One more infection card is drawn, face down: a { $colour } city. It lands { $when }, and gathers cubes until it is tested.
news-incubated = Still untested, the face-down { $colour } card now brings { $cubes } cubes.
caption-gathered = The card of { $city } gathered { $cubes } { $colour } cubes face down. The city was clear enough not to overflow.
caption-gathered-full = The card of { $city } gathered { $cubes } { $colour } cubes face down. The city already had { $before }, so it overflows.
news-waned = A new variant: the oldest vaccine, in { $city }, no longer works.
news-bridged = A new air bridge opens: { $links }.
news-season = The { $colour } season begins: { $cubes } { $colour } cubes fill a city.
news-mild = The season is over, and every city holds three again. The { $colour } season starts { $when }.
news-cordon-lifted = The cordon round { $cities } is lifted. The cases inside have run their course.
news-volunteered =
    { $count ->
        [one] A volunteer treats { $cities }.
       *[other] Volunteers treat { $cities }.
    }
news-volunteer-left = The volunteer in { $city } has to leave.
news-boarded =
    { $count ->
        [one] A cube sets out from { $from }, by air to { $cities }.
       *[other] Cubes set out from { $from }, by air to { $cities }.
    }
news-recovered =
    { $count ->
        [one] With its vaccine, { $cities } loses a cube.
       *[other] With their vaccines, { $cities } each lose a cube.
    }
caption-forewarned = The epidemic in { $city } was foreseen, so it brings fewer { $colour } cubes, and they fit.
caption-forewarned-full = The epidemic in { $city } was foreseen, but the city already had { $before }, so it overflows.
log-long-turn = Turn { $number }: { $player }, { $role }, with { $actions } actions
log-shown =
    { $count ->
        [one] The card is { $cards }.
       *[other] The cards are { $cards }, in that order.
    }
log-tipped-in-season = In this season { $city } is full with { $total } { $colour } cubes, and overflows.
shield-cordon = a cordon is in the way
shield-vaccine = the vaccine keeps it out
shield-checkpoint = a checkpoint holds it, for now
why-pass-on =
    { $player } can do more with { $count ->
        [one] 1 more action
       *[other] { $count } more actions
    }.
why-ahead-of-season = It brings { $colour } in { $city } down from { $cubes } to { $left }, ahead of its season.
merit-contains =
    { $count ->
        [one] The waiting card can bring 1 cube fewer.
       *[other] The waiting card can bring { $count } cubes fewer.
    }

## Refusals

refused-cordoned = { $city } has a cordon round it.
refused-vaccinated = { $city } has a vaccine already.
refused-nothing-held = No cube is held between { $one } and { $other }.
refused-city-twice = { $city } is named twice.
refused-too-many-cities = No more than { $most } can be named here.
flaw-already-linked = { $one } and { $other } are linked already.
flaw-no-checkpoint = No checkpoint stands between { $one } and { $other }, and no bridge.
flaw-newer-than-version = Fieldwork, five players and seven epidemics need `version: { $version }`, or no `version` at all.
noun-challenge = a challenge ("Air Bridges", "Silent Spread" or "Seasons")

## In the theatre and the sandbox

story-held-title = One held cube, { $outbreaks }
story-held-cube = Held cube, for { $city }
caption-held-room = Nobody cleared the held { $colour } cube, so it goes on to { $city }, which has room for it.
caption-held-full = Nobody cleared the held { $colour } cube, so it goes on to { $city }, which is full.
caption-struck-in-season = The epidemic fills { $city } with as many { $colour } cubes as it holds in this season.
caption-full-in-season = The card is { $city }. With { $colour } in season it is full sooner, and overflows.
reason-held = had { $count } { $colour } when the held cube came
reason-in-season = had { $count } { $colour }, in season, when its card was turned
what-if-vaccine = A vaccine in { $city }
what-if-checkpoint = A checkpoint at { $link }
what-if-no-bridge = No air bridge { $link }
what-if-out-of-season = Out of season
handout-vaccine = A city with a vaccine takes no cube from a neighbour's outbreak.
handout-checkpoint = Two bars across a link are a checkpoint. It holds the first cube to come that way, until the next turn.
handout-cordon = No cube enters or leaves a city with a cordon by a link.
handout-gathered = This card waited untested, so it brings { $cubes } cubes. If they do not all fit in a city that has some, it fills up and has one outbreak.
piece-vaccine = Vaccine
piece-checkpoint-tool = Checkpoint
piece-bridge = Air bridge
piece-cordon = Cordon
piece-volunteer = Volunteer
tool-field-hint = Choose a piece, then click a city to add or remove it.
tool-field-link-hint = Click one city and then another, to add or remove it between them.
tool-bridge-hint = Click two cities. Outbreaks cross a bridge. Only in the challenge do cubes also board it.
sandbox-season = Season: { $colour }
tool-field = Fieldwork
sandbox-no-season = No season
sandbox-season-hint = Click for the next colour. A city is full with two cubes of the one in season.
