### The classic game: its names, its refusals and its log.

list-more = { $start }, { $next }
list-last = { $start } and { $last }
thousands = { $high },{ $low }
decimal = { $whole }.{ $fraction }
percent = { $percent }%
percent-under = <{ $percent }%
percent-over = >{ $percent }%
seat = Player { $number }
game-classic = Classic
game-express = Infection Express
game-rapid = Rapid Response

## Diseases

colour-blue = blue
colour-yellow = yellow
colour-black = black
colour-red = red
colour-green = green
colour-white = white
disease-blue = Blue
disease-yellow = Yellow
disease-black = Black
disease-red = Red
disease-green = Green

## Cards

card-epidemic = Epidemic

## The end

outcome-won = All four cures are found. The team wins.
outcome-outbreaks = The eighth outbreak has happened. The team loses.
outcome-cubes = A cube was needed and its supply was empty. The team loses.
outcome-cards = A draw was due and the player deck had run out. The team loses.

## Why a city took no cube

shield-eradicated = the disease is eradicated
shield-quarantine = quarantine keeps it out
shield-medic = the Medic keeps it out
shield-already = it has already had its outbreak

## Event windows

window-intensify = Before the infection discards go back on the deck
window-epidemic = Before the second epidemic
window-infection = Before infection card { $card } of { $rate }

## Why a move is refused

refused-game-over = The game is over.
refused-resolving = Not while cards are being resolved.
refused-must-discard = The { $role } must first discard down to 7 cards.
refused-must-order = The Forecast cards must be put back first.
refused-in-window = The turn's actions are over. Play an event or continue.
refused-no-window = There is no event window to let pass.
refused-no-forecast = No Forecast is waiting for an order.
refused-no-actions = No actions are left this turn.
refused-not-in-game = The { $role } is not in this game.
refused-needs-role = Only the { $role } can do that.
refused-own-pawn = The Dispatcher's own pawn travels without “dispatch”, except to join another.
refused-already-there = That pawn is already in { $city }.
refused-not-linked = { $from } is not linked to { $to }.
refused-not-in-hand = The { $role } does not hold the { $card } card.
refused-no-station = { $city } has no research station.
refused-no-pawn = There is no pawn in { $city } to join.
refused-has-station = { $city } already has a research station.
refused-no-station-left = All six stations are out, so one must be named to move from.
refused-stations-remain = A station can be moved only when all six are out.
refused-no-cubes = { $city } has no { $colour } cubes.
refused-cured = The { $colour } disease is already cured.
refused-cure-needs = Needs { $needed } { $colour } cards; you have { $offered }.
refused-wrong-colour = { $card } is not a { $colour } card.
refused-card-twice = The { $card } card is named twice.
refused-share-self = Sharing takes two different players.
refused-not-together = The { $role } is not in the same city.
refused-share-event = Only city cards can be shared.
refused-not-this-city = Only the { $city } card can change hands in { $city }, unless the Researcher gives it.
refused-stored = { $event } is already stored, and there is room for only one.
refused-not-discarded = { $event } is not in the player discard pile.
refused-within-limit = Only a hand of more than 7 cards can discard.
refused-nobody-holds = Nobody holds the { $card } card.
refused-inside-epidemic = Only Resilient Population can be played inside an epidemic.
refused-deck-empty = The infection deck is empty.
refused-discard-empty = The infection discard pile is empty.
refused-not-in-discard = { $city } is not in the infection discard pile.
refused-not-the-forecast = The order must name each card that Forecast showed, once.
refused-wrong-picks = That is not what the ability asks for.

## The log

log-turn = Turn { $number }: { $player }, { $role }
log-drive = { $player } drives to { $city }.
log-direct = { $player } flies direct to { $city }, paying its card.
log-charter = { $player } takes a charter flight to { $city }, paying { $card }.
log-shuttle = { $player } takes the shuttle to { $city }.
log-dispatched = Sent by { $player }, { $went }
log-built = { $player } builds a research station in { $city }.
log-built-from = { $player } moves the research station from { $from } to { $city }.
log-treated =
    { $player } treats { $cubes } { $colour } { $cubes ->
        [one] cube
       *[other] cubes
    } in { $city }.
log-shared = { $giver } passes { $card } to { $taker }.
log-cured = { $player } cures the { $colour } disease with { $cards }.
log-eradicated = The { $colour } disease is eradicated.
log-discarded = { $player } discards { $card }.
log-ordered = The next infection cards will be { $cards }.
log-drew = { $player } draws { $cards }.
log-drew-hidden = { $player } draws two cards.
log-a-card = a card
log-an-epidemic = an epidemic
log-increased = Epidemic, Increase: the rate marker moves on. The infection rate is { $rate }.
log-struck = Epidemic, Infect: the bottom infection card is { $city }.
log-intensified =
    Epidemic, Intensify: { $cards ->
        [0] no infection card is left to go back.
        [one] 1 infection card goes back on top of the deck.
       *[other] { $cards } infection cards are shuffled back on top of the deck.
    }
log-reshuffled = The infection deck is empty, so its discards are shuffled into a new one.
log-infected =
    { $city } gets { $cubes } { $colour } { $cubes ->
        [one] cube
       *[other] cubes
    } and has { $total }.
log-tipped =
    { $cubes ->
        [0] { $city } already has 3 { $colour } cubes and cannot take a fourth.
       *[other] { $city } is filled to 3 { $colour } cubes and overflows.
    }
log-spared = No cube for { $city }: { $reason }.
log-exhausted = No { $colour } cube is left for { $city }.
log-outbreak = Outbreak { $number } of { $last }, in { $city }.
log-outbreak-chained = Outbreak { $number } of { $last }, in { $city }, set off by { $cause }.
log-spread =
    { $count ->
        [one] { $cities } gets a { $colour } cube.
       *[other] { $cities } each get a { $colour } cube.
    }
log-chained =
    { $count ->
        [one] { $cities } is full and will break out too.
       *[other] { $cities } are full and will break out too.
    }
log-slept = A quiet night: no city is infected.

## Why the computer does what it does

why-cure = The cards are there to cure { $colour }, in { $city }.
why-win = This wins the game, with the cure for { $colour } in { $city }.
why-asked = As asked: { $wish }.
why-on-the-way = On the way, as asked: { $wish }.
why-restock =
    It puts { $count ->
        [one] a cube
       *[other] { $count } cubes
    } of { $colour } back into the supply, which is down to { $left }.
why-share = In { $city }, { $giver } passes a card to { $taker }, who then has { $held } of the { $needed } for that cure.
why-risk =
    It takes cubes from { $city }, where the chance of { $size ->
        [one] an outbreak
       *[other] a chain of { $size }
    } this turn is { $chance }.
why-full = It takes cubes from { $city }, which is full: one more there is an outbreak.
why-treat = It brings { $colour } in { $city } down from { $cubes } to { $left }.
why-station = A station in { $city } shortens the team's journeys.
why-order = The worst cards go deepest, which gives time to treat them.
why-discard = That card is the one that the team would miss least.
why-position = It leaves { $player } in { $city } for the next turn.
why-near =
    It leaves { $player } in { $city }, { $actions ->
        [0] ready to treat it
        [one] one action from { $full }, which is full
       *[other] { $actions } actions from { $full }, which is full
    }.
why-stay = No other turn that it tried leaves a better chance.
why-keep-events = The events are worth more later.
