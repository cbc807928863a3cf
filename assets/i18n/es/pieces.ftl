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
