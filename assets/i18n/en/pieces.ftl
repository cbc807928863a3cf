### Each role and event of the classic game. `docs/architecture.md` says which messages one needs.

## Contingency Planner

contingency-planner-name = Contingency Planner
contingency-planner-ability = Spends an action to store a discarded event, outside the hand limit, for one more use.
store-name = Store an event
store-nothing = There is no event in the player discard pile.
store-pick-event = Pick an event from the player discard pile.
store-prompt = Store { $event }?
store-confirm = Store it
store-log = { $player } stores { $event }.
store-plan = Store { $event }
store-why = The event is worth a second use.

## Dispatcher

dispatcher-name = Dispatcher
dispatcher-ability = Moves teammates' pawns with the Dispatcher's own actions and cards, or sends any pawn to join another.
join-way = Join a teammate
join-log = { $player } joins a teammate in { $city }.
join-plan = Join in { $city }

## Medic

medic-name = Medic
medic-ability = Treats a whole colour in one action. Cured diseases vanish from the Medic's city and stay out.
medic-cleared =
    The Medic clears { $cubes } cured { $colour } { $cubes ->
        [one] cube
       *[other] cubes
    } from { $city }.

## Operations Expert

operations-expert-name = Operations Expert
operations-expert-ability = Builds without a card. Once a turn, pays any city card to fly from a station to anywhere.
redeploy-way = Operations flight
redeploy-log = { $player } flies from the station to { $city }, paying { $card }.
redeploy-plan = Fly to { $city }, paying { $card }
redeploy-name = Operations flight
redeploy-nothing = The flight needs a city card to discard.
redeploy-pick-city = Operations flight: click any city, and a city card to discard.
redeploy-pick-card = Operations flight to { $city }: click a city card to discard.
redeploy-used = The Operations Expert has already used this turn's flight.

## Quarantine Specialist

quarantine-specialist-name = Quarantine Specialist
quarantine-specialist-ability = Keeps new cubes and outbreaks out of the pawn's city and every city linked to it.

## Researcher

researcher-name = Researcher
researcher-ability = Can pass any city card to a teammate in the same city, on either one's turn.

## Scientist

scientist-name = Scientist
scientist-ability = Finds a cure with four cards instead of five.

## Airlift

airlift-name = Airlift
airlift-effect = Fly any pawn to any city.
airlift-pick-city = Airlift: choose a pawn, then click the city to fly { $pawn } to.
airlift-prompt = Airlift { $pawn } to { $city }?
airlift-log = { $player } plays Airlift: { $pawn } flies to { $city }.
airlift-plan = Airlift { $pawn } to { $city }
airlift-why = { $pawn } is of more use in { $city }.

## Forecast

forecast-name = Forecast
forecast-effect = See the next six infection cards and choose their order.
forecast-prompt = Play Forecast and see the next six infection cards? Seeing them cannot be undone.
forecast-log = { $player } plays Forecast.
forecast-plan = Play Forecast
forecast-why = The event is worth more against the coming infections than kept.

## Government Grant

government-grant-name = Government Grant
government-grant-effect = Put a research station in any city.
government-grant-pick-city = Government Grant: click a city for the research station.
government-grant-pick-from = All six stations are out. Click the one to move.
government-grant-prompt = Put a research station in { $city }?
government-grant-prompt-from = Move the station in { $from } to { $city }?
government-grant-log = { $player } plays Government Grant: { $city } gets a research station.
government-grant-log-from = { $player } plays Government Grant: the station in { $from } moves to { $city }.
government-grant-plan = Government Grant: { $city }
government-grant-why = A station in { $city } shortens the team's journeys.

## One Quiet Night

one-quiet-night-name = One Quiet Night
one-quiet-night-effect = Skip the next infection step.
one-quiet-night-prompt = Play One Quiet Night and skip the next infection step?
one-quiet-night-log = { $player } plays One Quiet Night.
one-quiet-night-plan = Play One Quiet Night
one-quiet-night-why = The event is worth more against the coming infections than kept.
one-quiet-night-pending = One Quiet Night is already pending.

## Resilient Population

resilient-population-name = Resilient Population
resilient-population-effect = Take one discarded infection card out of the game for good.
resilient-population-pick-city = Resilient Population: pick a card from the infection discard pile, or its city.
resilient-population-prompt = Take the { $city } infection card out of the game?
resilient-population-log = { $player } plays Resilient Population: { $city } leaves the infection cards.
resilient-population-plan = Resilient Population: { $city }
resilient-population-why = The event is worth more against the coming infections than kept.
