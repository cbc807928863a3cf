### Each role and event of the classic game. `docs/architecture.md` says which messages one needs.

## Contingency Planner

contingency-planner-name = Gestor de imprevistos
contingency-planner-ability = Con una acción archiva un evento descartado, fuera del límite de mano, para usarlo otra vez.
store-name = Archivar evento
store-nothing = No hay eventos en el descarte de juego.
store-pick-event = Elige un evento del descarte de juego.
store-prompt = ¿Archivar { $event }?
store-confirm = Archivar
store-log = { $player } archiva { $event }.
store-plan = Archivar { $event }
store-why = El evento merece un segundo uso.

## Dispatcher

dispatcher-name = Despachador
dispatcher-ability = Mueve los peones ajenos con sus propias acciones y cartas, o reúne cualquier peón con otro.
join-way = Reunirse
join-log = { $player } se reúne con un compañero en { $city }.
join-plan = Reunirse en { $city }

## Medic

medic-name = Médico
medic-ability = Trata un color entero con una acción. Las enfermedades curadas dejan su ciudad y no entran en ella.
medic-cleared =
    El Médico quita de { $city } { $cubes } { $cubes ->
        [one] cubo
       *[other] cubos
    } de color { $colour }, que ya tiene cura.

## Operations Expert

operations-expert-name = Jefe de operaciones
operations-expert-ability = Construye sin carta. Una vez por turno, paga una carta de ciudad y vuela de un centro a donde quiera.
redeploy-way = Vuelo operativo
redeploy-log = { $player } vuela del centro a { $city } y paga con { $card }.
redeploy-plan = Volar a { $city }, pagando { $card }
redeploy-name = Vuelo operativo
redeploy-nothing = El vuelo exige descartar una carta de ciudad.
redeploy-pick-city = Vuelo operativo: pulsa una ciudad y la carta de ciudad que descartas.
redeploy-pick-card = Vuelo operativo a { $city }: pulsa la carta de ciudad que descartas.
redeploy-used = El Jefe de operaciones ya ha usado su vuelo de este turno.

## Quarantine Specialist

quarantine-specialist-name = Experto en cuarentenas
quarantine-specialist-ability = Impide nuevos cubos y brotes en su ciudad y en todas las conectadas con ella.

## Researcher

researcher-name = Investigador
researcher-ability = Puede dar cualquier carta de ciudad a un compañero en su ciudad, en el turno de uno u otro.

## Scientist

scientist-name = Científico
scientist-ability = Descubre una cura con cuatro cartas en vez de cinco.

## Airlift

airlift-name = Puente aéreo
airlift-effect = Lleva cualquier peón a cualquier ciudad.
airlift-pick-city = Puente aéreo: elige un peón y pulsa la ciudad a la que vuela { $pawn }.
airlift-prompt = ¿Llevar a { $pawn } a { $city }?
airlift-log = { $player } juega Puente aéreo: { $pawn } vuela a { $city }.
airlift-plan = Puente aéreo: { $pawn } a { $city }
airlift-why = { $pawn } es más útil en { $city }.

## Forecast

forecast-name = Pronóstico
forecast-effect = Mira las próximas seis cartas de infección y ordénalas.
forecast-prompt = ¿Jugar Pronóstico y ver las próximas seis cartas de infección? No se puede deshacer.
forecast-log = { $player } juega Pronóstico.
forecast-plan = Jugar Pronóstico
forecast-why = Vale más usar el evento contra las próximas infecciones que conservarlo.

## Government Grant

government-grant-name = Fondos públicos
government-grant-effect = Pon un centro de investigación donde quieras.
government-grant-pick-city = Fondos públicos: pulsa una ciudad para el centro de investigación.
government-grant-pick-from = Los seis centros están en juego. Pulsa el que trasladas.
government-grant-prompt = ¿Poner un centro en { $city }?
government-grant-prompt-from = ¿Trasladar el centro de { $from } a { $city }?
government-grant-log = { $player } juega Fondos públicos: { $city } recibe un centro de investigación.
government-grant-log-from = { $player } juega Fondos públicos: el centro de { $from } pasa a { $city }.
government-grant-plan = Fondos públicos: { $city }
government-grant-why = Un centro en { $city } acorta los viajes del equipo.

## One Quiet Night

one-quiet-night-name = Noche en calma
one-quiet-night-effect = Omite la próxima fase de infección.
one-quiet-night-prompt = ¿Jugar Noche en calma y omitir la próxima fase de infección?
one-quiet-night-log = { $player } juega Noche en calma.
one-quiet-night-plan = Jugar Noche en calma
one-quiet-night-why = Vale más usar el evento contra las próximas infecciones que conservarlo.
one-quiet-night-pending = Ya hay una Noche en calma pendiente.

## Resilient Population

resilient-population-name = Población resistente
resilient-population-effect = Retira del juego una carta de infección descartada.
resilient-population-pick-city = Población resistente: elige una carta del descarte de infección, o su ciudad.
resilient-population-prompt = ¿Retirar del juego la carta de infección { $city }?
resilient-population-log = { $player } juega Población resistente: { $city } sale de las cartas de infección.
resilient-population-plan = Población resistente: { $city }
resilient-population-why = Vale más usar el evento contra las próximas infecciones que conservarlo.

## Port Officer

port-officer-name = Oficial de puerto
port-officer-ability = Con una acción pone un control en una conexión y quita dos cubos de cada extremo. Despeja desde cualquier sitio.
checkpoint-name = Control
checkpoint-nothing = Todas las conexiones de aquí ya tienen un control.
checkpoint-pick-city = Control: pulsa la ciudad del otro extremo de la conexión.
checkpoint-prompt = ¿Poner un control camino de { $city }? Cada extremo pierde hasta dos cubos.
checkpoint-confirm = Ponerlo
checkpoint-log = { $player } pone un control camino de { $city } y revisa los dos extremos.
checkpoint-plan = Control hacia { $city }
checkpoint-why = Un control retendría el cubo de un brote que vaya a { $city } o venga de allí.
checkpoint-there = Esa conexión ya tiene un control.
checkpoint-all-full = Todos los controles retienen un cubo, así que ninguno se puede mover.

## Vaccinator

vaccinator-name = Vacunador
vaccinator-ability = Con una acción protege de brotes su ciudad o una conectada, que pierde un cubo ya y cada ronda.
vaccinate-name = Vacunar
vaccinate-nothing = Todas las ciudades al alcance ya están vacunadas.
vaccinate-pick-city = Vacunar: pulsa esta ciudad o una conectada.
vaccinate-prompt = ¿Poner una vacuna en { $city }? Pierde un cubo y no recibe ninguno de los brotes vecinos.
vaccinate-confirm = Poner la vacuna
vaccinate-log = { $player } pone una vacuna en { $city }.
vaccinate-plan = Vacunar { $city }
vaccinate-why = Con una vacuna, { $city } no recibe cubos de los brotes vecinos.

## Contact Tracer

contact-tracer-name = Rastreador de contactos
contact-tracer-ability = Va a cualquier ciudad del descarte de infección. Rastrear quita dos cubos y retrasa esa carta (tres como mucho).
follow-way = Seguir los contactos
follow-log = { $player } sigue los contactos hasta { $city }.
follow-plan = Seguir hasta { $city }
trace-name = Rastrear
trace-nothing = Aquí no hay nada que rastrear.
trace-prompt = ¿Marcar como rastreada la carta de infección de esta ciudad?
trace-confirm = Rastrearla
trace-log = { $player } rastrea allí los contactos: se hallan casos, y la próxima epidemia devolverá esa carta al final.
trace-plan = Rastrear los contactos de aquí
trace-why = Una carta rastreada es la última en volver tras una epidemia, y da tiempo a tratar su ciudad.
trace-done = La carta de esta ciudad ya está rastreada.
trace-no-mark = Todas las marcas están en uso hasta la próxima epidemia.

## Surge Coordinator

surge-coordinator-name = Coordinador de refuerzos
surge-coordinator-ability = Si deja 1, 2 o 3 acciones sin usar, el siguiente jugador tiene 3, 5 o 6 más.

## Community Organiser

community-organiser-name = Organizador vecinal
community-organiser-ability = Con una acción deja uno de sus dos voluntarios. Cada turno quita un cubo, aquí o, si no hay, al lado.
organise-name = Organizar
organise-nothing = Aquí no se puede dejar un voluntario.
organise-prompt = ¿Dejar aquí un voluntario?
organise-confirm = Dejar un voluntario
organise-log = { $player } deja allí un voluntario.
organise-plan = Dejar aquí un voluntario
organise-why = Un voluntario sigue tratando la ciudad cuando el peón ya se ha ido.
organise-done = Esta ciudad ya tiene un voluntario.

## Ring Vaccination

ring-vaccination-name = Vacunación en anillo
ring-vaccination-effect = Quita dos cubos de una ciudad y vacuna hasta tres a su alrededor.
ring-vaccination-pick-city = Vacunación en anillo: pulsa una ciudad con un cubo, para el centro del anillo.
ring-vaccination-pick-ring = Vacunación en anillo: pulsa las ciudades en torno a { $city } que se vacunan.
ring-vaccination-prompt = ¿Quitar dos cubos de { $city } y vacunar { $ring }? Pulsa una ciudad para añadirla o quitarla.
ring-vaccination-log = { $player } juega Vacunación en anillo: se hallan los casos de { $city } y se vacuna { $ring }.
ring-vaccination-plan = Vacunación en anillo: { $ring }
ring-vaccination-why = Un brote en { $city } ya no llegaría a { $ring }.
ring-vaccination-no-cube = El anillo necesita en su centro una ciudad con un cubo.
ring-vaccination-closed = Todas las ciudades de alrededor ya están vacunadas.

## Cordon Sanitaire

cordon-sanitaire-name = Cordón sanitario
cordon-sanitaire-effect = Una ronda, ni cubos ni peones usan las conexiones de una ciudad. Luego pierde tres cubos.
cordon-sanitaire-pick-city = Cordón sanitario: pulsa la ciudad que se cierra.
cordon-sanitaire-prompt = ¿Cerrar todas las conexiones de { $city } durante una ronda? Después pierde tres cubos.
cordon-sanitaire-log = { $player } juega Cordón sanitario: { $city } queda cerrada durante una ronda.
cordon-sanitaire-plan = Cordón sanitario: { $city }
cordon-sanitaire-why = Durante una ronda, ningún brote entra en { $city } ni sale de ella.
cordon-sanitaire-too-many = Ya hay dos cordones.

## Wastewater Survey

wastewater-survey-name = Análisis de aguas
wastewater-survey-effect = Mira dónde golpearán las dos próximas epidemias. Cada una trae solo dos cubos.
wastewater-survey-prompt = ¿Jugar Análisis de aguas y ver dónde golpearán las próximas epidemias? No se puede deshacer.
wastewater-survey-log = { $player } juega Análisis de aguas.
wastewater-survey-plan = Jugar Análisis de aguas
wastewater-survey-why = Una ciudad avisada recibe menos cubos de su epidemia.

## Open Data

open-data-name = Datos abiertos
open-data-effect = Este turno, dos jugadores en ciudades conectadas pueden compartir la carta de cualquiera de ellas.
open-data-prompt = ¿Jugar Datos abiertos y compartir entre ciudades conectadas hasta el final del turno?
open-data-log = { $player } juega Datos abiertos.
open-data-plan = Jugar Datos abiertos
open-data-why = Así una carta pasa de mano sin que los dos jugadores se reúnan.
open-data-pending = Datos abiertos ya está en vigor este turno.

## Mutual Aid

mutual-aid-name = Ayuda mutua
mutual-aid-effect = Lleva hasta tres cubos de una ciudad a sus vecinas, uno a cada una.
mutual-aid-pick-colour = Ayuda mutua: pulsa la ciudad que aliviar, y elige un color si tiene varios.
mutual-aid-pick-from = Ayuda mutua: pulsa la ciudad de la que salen los cubos de color { $colour }.
mutual-aid-pick-to = Ayuda mutua: pulsa las vecinas de { $from } que reciben un cubo cada una.
mutual-aid-prompt = ¿Llevar { $colour } de { $from } a { $to }? Pulsa una ciudad para añadirla o quitarla.
mutual-aid-log = { $player } juega Ayuda mutua: van cubos de color { $colour } de { $from } a { $to }, uno a cada una.
mutual-aid-plan = Ayuda mutua: de { $from } a { $to }
mutual-aid-why = Repartidos entre sus vecinas, los cubos de { $from } quedan más lejos de un brote.
mutual-aid-nowhere = Ninguna ciudad tiene un cubo que una vecina pueda recibir.
mutual-aid-no-room = Una ciudad con dos cubos de ese color no puede recibir otro.
mutual-aid-shielded = La cuarentena o el Médico impiden que entren cubos en esa ciudad.

## Clear

clear-name = Despejar
clear-effect = Quita un cubo retenido en un control o en una ruta aérea, desde cualquier extremo de su conexión.
clear-nothing = No hay ningún cubo retenido en las conexiones de aquí.
clear-pick-city = Despejar: pulsa el cubo retenido o la ciudad que hay tras él.
clear-pick-other = Despejar: pulsa el otro extremo de la conexión de { $city }.
clear-prompt = ¿Quitar el cubo retenido entre esta ciudad y { $city }?
clear-prompt-other = ¿Quitar el cubo retenido entre { $city } y { $other }?
clear-confirm = Quitarlo
clear-log = { $player } quita el cubo retenido camino de { $city }.
clear-log-other = { $player } quita el cubo retenido entre { $city } y { $other }.
clear-plan = Quitar el cubo retenido junto a { $city }
clear-why = Si no, el cubo retenido junto a { $city } seguiría su camino.
clear-no-cube = No hay ningún cubo retenido en las conexiones de esa ciudad.
clear-not-from-afar = Solo el Oficial de puerto nombra los dos extremos. Los demás están en uno y nombran el otro.

## Test

test-name = Analizar
test-effect = En un centro, revela la carta de infección boca abajo. Deja de acumular cubos y se puede aislar.
test-nothing = No hay ninguna carta de infección boca abajo.
test-prompt = ¿Gastar una acción en revelar la carta boca abajo? Luego se podrá aislar. No se puede deshacer.
test-confirm = Revelarla
test-log = { $player } hace un análisis.
test-plan = Analizar la carta boca abajo
test-why = Tras el análisis la carta no acumula más cubos, y un peón en su ciudad puede aislarla.

## Isolate

isolate-name = Aislar
isolate-effect = En la ciudad de una carta revelada por un análisis, descártala sin resolverla.
isolate-nothing = Ninguna carta revelada por un análisis es de esta ciudad.
isolate-prompt = ¿Descartar la carta pendiente de esta ciudad?
isolate-confirm = Aislar el caso
isolate-log = { $player } aísla el caso: su carta se descarta y no pone ningún cubo.
isolate-plan = Aislar el caso de aquí
isolate-why = Así su carta se descarta antes de poner un cubo.
