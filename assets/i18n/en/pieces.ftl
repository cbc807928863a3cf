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

## Port Officer

port-officer-name = Port Officer
port-officer-ability = An action sets a checkpoint on a link and takes two cubes from each end. Clears held cubes from anywhere.
checkpoint-name = Checkpoint
checkpoint-nothing = Every link from here has a checkpoint already.
checkpoint-pick-city = Checkpoint: click the city at the far end of the link.
checkpoint-prompt = Put a checkpoint on the way to { $city }? Each end loses up to two cubes.
checkpoint-confirm = Set it up
checkpoint-log = { $player } puts a checkpoint on the way to { $city }, and screens both ends.
checkpoint-plan = Checkpoint towards { $city }
checkpoint-why = A checkpoint would hold back an outbreak's cube on the way to or from { $city }.
checkpoint-there = That link has a checkpoint already.
checkpoint-all-full = Every checkpoint holds a cube, so none can be moved.

## Vaccinator

vaccinator-name = Vaccinator
vaccinator-ability = An action shields this city or a linked one from outbreaks. It loses a cube now, and each round.
vaccinate-name = Vaccinate
vaccinate-nothing = Every city within reach has a vaccine already.
vaccinate-pick-city = Vaccinate: click this city or a linked one.
vaccinate-prompt = Put a vaccine in { $city }? It loses a cube, and takes none from a neighbour's outbreak.
vaccinate-confirm = Give the vaccine
vaccinate-log = { $player } puts a vaccine in { $city }.
vaccinate-plan = Vaccinate { $city }
vaccinate-why = With a vaccine, { $city } takes no cube from its neighbours' outbreaks.

## Contact Tracer

contact-tracer-name = Contact Tracer
contact-tracer-ability = Goes to any city in the infection discards. Tracing takes two cubes and delays the card, up to three.
follow-way = Follow the contacts
follow-log = { $player } follows the contacts to { $city }.
follow-plan = Follow to { $city }
trace-name = Trace
trace-nothing = There is nothing to trace here.
trace-prompt = Mark this city's infection card as traced?
trace-confirm = Trace it
trace-log = { $player } traces the contacts there: cases are found, and the next epidemic puts that card back last.
trace-plan = Trace the contacts here
trace-why = A traced card is the last to come back after an epidemic, which leaves time to treat its city.
trace-done = This city's card is traced already.
trace-no-mark = Every mark is in use until the next epidemic.

## Surge Coordinator

surge-coordinator-name = Surge Coordinator
surge-coordinator-ability = Leave 1, 2 or 3 actions unused, and the next player gets 3, 5 or 6 more.

## Community Organiser

community-organiser-name = Community Organiser
community-organiser-ability = An action leaves one of two volunteers here. Every turn it removes a cube, here or else next door.
organise-name = Organise
organise-nothing = No volunteer can be left here.
organise-prompt = Leave a volunteer here?
organise-confirm = Leave a volunteer
organise-log = { $player } leaves a volunteer there.
organise-plan = Leave a volunteer here
organise-why = A volunteer goes on treating the city after the pawn has left.
organise-done = This city has a volunteer already.

## Ring Vaccination

ring-vaccination-name = Ring Vaccination
ring-vaccination-effect = Take two cubes from a city, and vaccinate up to three around it.
ring-vaccination-pick-city = Ring Vaccination: click a city with a cube, for the middle of the ring.
ring-vaccination-pick-ring = Ring Vaccination: click the cities around { $city } that get a vaccine.
ring-vaccination-prompt = Take two cubes from { $city } and vaccinate { $ring }? Click a city to add it or take it out.
ring-vaccination-log = { $player } plays Ring Vaccination: the cases in { $city } are found, and vaccines go to { $ring }.
ring-vaccination-plan = Ring Vaccination: { $ring }
ring-vaccination-why = An outbreak in { $city } would no longer reach { $ring }.
ring-vaccination-no-cube = The ring needs a city with a cube at its middle.
ring-vaccination-closed = Every city around it has a vaccine already.

## Cordon Sanitaire

cordon-sanitaire-name = Cordon Sanitaire
cordon-sanitaire-effect = For a round no cube or pawn uses a city's links. Then it loses three cubes.
cordon-sanitaire-pick-city = Cordon Sanitaire: click the city to close off.
cordon-sanitaire-prompt = Close every link of { $city } for one round? After that it loses three cubes.
cordon-sanitaire-log = { $player } plays Cordon Sanitaire: { $city } is closed off for one round.
cordon-sanitaire-plan = Cordon Sanitaire: { $city }
cordon-sanitaire-why = For one round, no outbreak can spread into { $city } or out of it.
cordon-sanitaire-too-many = Two cordons are up already.

## Wastewater Survey

wastewater-survey-name = Wastewater Survey
wastewater-survey-effect = See where the next two epidemics will strike. Each brings only two cubes.
wastewater-survey-prompt = Play Wastewater Survey and see where the next epidemics will strike? Seeing it cannot be undone.
wastewater-survey-log = { $player } plays Wastewater Survey.
wastewater-survey-plan = Play Wastewater Survey
wastewater-survey-why = A city that is warned gets fewer cubes from its epidemic.

## Open Data

open-data-name = Open Data
open-data-effect = For this turn, players in linked cities can share either city's card.
open-data-prompt = Play Open Data, and share along links until this turn ends?
open-data-log = { $player } plays Open Data.
open-data-plan = Play Open Data
open-data-why = A card can then pass without the two players meeting.
open-data-pending = Open Data is already in force this turn.

## Mutual Aid

mutual-aid-name = Mutual Aid
mutual-aid-effect = Move up to three cubes from a city to its neighbours, one each.
mutual-aid-pick-colour = Mutual Aid: click the city to relieve, and choose a colour if it has several.
mutual-aid-pick-from = Mutual Aid: click the city to take { $colour } cubes from.
mutual-aid-pick-to = Mutual Aid: click the neighbours of { $from } that each take a cube.
mutual-aid-prompt = Move { $colour } from { $from } to { $to }? Click a city to add it or take it out.
mutual-aid-log = { $player } plays Mutual Aid: { $colour } cubes go from { $from } to { $to }, one each.
mutual-aid-plan = Mutual Aid: { $from } to { $to }
mutual-aid-why = Spread over its neighbours, the cubes of { $from } are further from an outbreak.
mutual-aid-nowhere = No city has a cube that a neighbour could take.
mutual-aid-no-room = A city that has two cubes of that colour cannot take another.
mutual-aid-shielded = Quarantine or the Medic keeps cubes out of that city.

## Clear

clear-name = Clear
clear-effect = Remove a cube that is held at a checkpoint or on a bridge, from either end of its link.
clear-nothing = No cube is held on a link from here.
clear-pick-city = Clear: click the held cube, or the city beyond it.
clear-pick-other = Clear: click the other end of the link from { $city }.
clear-prompt = Remove the cube that is held between here and { $city }?
clear-prompt-other = Remove the cube that is held between { $city } and { $other }?
clear-confirm = Remove it
clear-log = { $player } removes the cube held on the way to { $city }.
clear-log-other = { $player } removes the cube held between { $city } and { $other }.
clear-plan = Clear the held cube by { $city }
clear-why = The cube that is held by { $city } would otherwise go on.
clear-no-cube = No cube is held on that city's links.
clear-not-from-afar = Only the Port Officer names both ends. Others stand at one, and name the other.

## Test

test-name = Test
test-effect = At a station, turn up the face-down infection card. It gathers no more cubes, and can be isolated.
test-nothing = No infection card is face down.
test-prompt = Spend an action to turn up the face-down card? It can then be isolated. Seeing it cannot be undone.
test-confirm = Turn it up
test-log = { $player } runs a test.
test-plan = Test the face-down card
test-why = After a test the card gathers no more cubes, and a pawn in its city can isolate it.

## Isolate

isolate-name = Isolate
isolate-effect = In the city of a card that a test has turned up, discard that card unresolved.
isolate-nothing = No card that a test has turned up is this city's.
isolate-prompt = Discard this city's waiting card?
isolate-confirm = Isolate the case
isolate-log = { $player } isolates the case: its card is discarded, and places no cube.
isolate-plan = Isolate the case here
isolate-why = Its card is then discarded before it can place a cube.
