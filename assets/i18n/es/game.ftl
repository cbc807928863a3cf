### El juego clásico: sus nombres, sus negativas y su diario. Model-translated.

list-more = { $start }, { $next }
list-last = { $start } y { $last }
thousands = { $high } { $low }
decimal = { $whole },{ $fraction }
percent = { $percent }%
percent-under = <{ $percent }%
percent-over = >{ $percent }%
seat = Jugador { $number }
game-classic = Clásico
game-express = Infection Express
game-rapid = Rapid Response

## Diseases

colour-blue = azul
colour-yellow = amarillo
colour-black = negro
colour-red = rojo
colour-green = verde
colour-white = blanco
disease-blue = Azul
disease-yellow = Amarillo
disease-black = Negro
disease-red = Rojo
disease-green = Verde

## Roles

role-contingency-planner = Gestor de imprevistos
role-dispatcher = Despachador
role-medic = Médico
role-operations-expert = Jefe de operaciones
role-quarantine-specialist = Experto en cuarentenas
role-researcher = Investigador
role-scientist = Científico
letter-contingency-planner = G
letter-dispatcher = D
letter-medic = M
letter-operations-expert = J
letter-quarantine-specialist = E
letter-researcher = I
letter-scientist = C
ability-contingency-planner = Con una acción archiva un evento descartado, fuera del límite de mano, para usarlo otra vez.
ability-dispatcher = Mueve los peones ajenos con sus propias acciones y cartas, o reúne cualquier peón con otro.
ability-medic = Trata un color entero con una acción. Las enfermedades curadas dejan su ciudad y no entran en ella.
ability-operations-expert = Construye sin carta. Una vez por turno, paga una carta de ciudad y vuela de un centro a donde quiera.
ability-quarantine-specialist = Impide nuevos cubos y brotes en su ciudad y en todas las conectadas con ella.
ability-researcher = Puede dar cualquier carta de ciudad a un compañero en su ciudad, en el turno de uno u otro.
ability-scientist = Descubre una cura con cuatro cartas en vez de cinco.

## Cards

card-epidemic = Epidemia
event-airlift = Puente aéreo
event-forecast = Pronóstico
event-government-grant = Fondos públicos
event-one-quiet-night = Noche en calma
event-resilient-population = Población resistente
effect-airlift = Lleva cualquier peón a cualquier ciudad.
effect-forecast = Mira las próximas seis cartas de infección y ordénalas.
effect-government-grant = Pon un centro de investigación donde quieras.
effect-one-quiet-night = Omite la próxima fase de infección.
effect-resilient-population = Retira del juego una carta de infección descartada.

## The end

outcome-won = Ya están las cuatro curas. El equipo gana.
outcome-outbreaks = Ha ocurrido el octavo brote. El equipo pierde.
outcome-cubes = Hacía falta un cubo y su reserva estaba vacía. El equipo pierde.
outcome-cards = Tocaba robar y el mazo de juego se había agotado. El equipo pierde.

## Why a city took no cube

shield-eradicated = la enfermedad está erradicada
shield-quarantine = la cuarentena lo impide
shield-medic = el Médico lo impide
shield-already = ya ha tenido su brote

## Event windows

window-intensify = Antes de devolver al mazo el descarte de infección
window-epidemic = Antes de la segunda epidemia
window-infection = Antes de la carta de infección { $card } de { $rate }

## Why a move is refused

refused-game-over = La partida ha terminado.
refused-resolving = No mientras se resuelven cartas.
refused-must-discard = Antes, el { $role } debe descartar hasta tener 7 cartas.
refused-must-order = Antes hay que devolver las cartas del Pronóstico.
refused-in-window = Las acciones del turno han terminado. Juega un evento o continúa.
refused-no-window = No hay ninguna pausa para eventos que dejar pasar.
refused-no-forecast = No hay ningún Pronóstico por ordenar.
refused-no-actions = No quedan acciones en este turno.
refused-not-in-game = El { $role } no está en esta partida.
refused-needs-role = Solo el { $role } puede hacer eso.
refused-own-pawn = El peón del Despachador viaja sin “dispatch”, salvo para reunirse con otro.
refused-already-there = Ese peón ya está en { $city }.
refused-not-linked = No hay conexión entre { $from } y { $to }.
refused-not-in-hand = El { $role } no tiene la carta { $card }.
refused-no-station = En { $city } no hay centro de investigación.
refused-no-pawn = En { $city } no hay ningún peón con el que reunirse.
refused-redeployed = El Jefe de operaciones ya ha usado su vuelo de este turno.
refused-has-station = En { $city } ya hay un centro de investigación.
refused-no-station-left = Los seis centros están en juego: hay que indicar cuál se traslada.
refused-stations-remain = Solo se puede trasladar un centro si los seis están en juego.
refused-no-cubes = En { $city } no hay cubos de color { $colour }.
refused-cured = La enfermedad de color { $colour } ya tiene cura.
refused-cure-needs = Requiere { $needed } cartas de color { $colour }; tienes { $offered }.
refused-wrong-colour = { $card } no es una carta de color { $colour }.
refused-card-twice = La carta { $card } aparece dos veces.
refused-share-self = Para compartir hacen falta dos jugadores distintos.
refused-not-together = El { $role } no está en la misma ciudad.
refused-share-event = Solo se comparten cartas de ciudad.
refused-not-this-city = En { $city } solo puede cambiar de manos la carta { $city }, salvo que la dé el Investigador.
refused-stored = Ya hay un evento archivado, { $event }, y solo cabe uno.
refused-not-discarded = { $event } no está en el descarte de juego.
refused-within-limit = Solo se descarta con más de 7 cartas en la mano.
refused-nobody-holds = Nadie tiene la carta { $card }.
refused-inside-epidemic = En plena epidemia solo se puede jugar Población resistente.
refused-quiet-night = Ya hay una Noche en calma pendiente.
refused-deck-empty = El mazo de infección está vacío.
refused-discard-empty = El descarte de infección está vacío.
refused-not-in-discard = { $city } no está en el descarte de infección.
refused-not-the-forecast = El orden debe nombrar una vez cada carta que mostró el Pronóstico.

## The log

log-turn = Turno { $number }: { $player }, { $role }
log-drive = { $player } conduce hasta { $city }.
log-direct = { $player } vuela directo a { $city } y paga su carta.
log-charter = { $player } toma un vuelo chárter a { $city } y paga con { $card }.
log-shuttle = { $player } toma la lanzadera a { $city }.
log-join = { $player } se reúne con un compañero en { $city }.
log-redeploy = { $player } vuela del centro a { $city } y paga con { $card }.
log-dispatched = Por orden de { $player }, { $went }
log-built = { $player } construye un centro de investigación en { $city }.
log-built-from = { $player } traslada el centro de investigación de { $from } a { $city }.
log-treated =
    { $player } trata { $cubes } { $cubes ->
        [one] cubo
       *[other] cubos
    } de color { $colour } en { $city }.
log-cleared =
    El Médico quita de { $city } { $cubes } { $cubes ->
        [one] cubo
       *[other] cubos
    } de color { $colour }, que ya tiene cura.
log-shared = { $giver } le da { $card } a { $taker }.
log-cured = { $player } cura la enfermedad de color { $colour } con { $cards }.
log-eradicated = La enfermedad de color { $colour } queda erradicada.
log-stored = { $player } archiva { $event }.
log-discarded = { $player } descarta { $card }.
log-airlift = { $player } juega Puente aéreo: { $pawn } vuela a { $city }.
log-forecast = { $player } juega Pronóstico.
log-grant = { $player } juega Fondos públicos: { $city } recibe un centro de investigación.
log-grant-from = { $player } juega Fondos públicos: el centro de { $from } pasa a { $city }.
log-quiet-night = { $player } juega Noche en calma.
log-resilient = { $player } juega Población resistente: { $city } sale de las cartas de infección.
log-ordered = Las próximas cartas de infección serán { $cards }.
log-drew = { $player } roba { $cards }.
log-drew-hidden = { $player } roba dos cartas.
log-a-card = una carta
log-an-epidemic = una epidemia
log-increased = Epidemia, Aumentar: el marcador avanza. La tasa de infección es { $rate }.
log-struck = Epidemia, Infectar: la carta de infección del fondo es { $city }.
log-intensified =
    Epidemia, Agravar: { $cards ->
        [0] no queda ninguna carta de infección que devolver.
        [one] 1 carta de infección vuelve encima del mazo.
       *[other] { $cards } cartas de infección se barajan y vuelven encima del mazo.
    }
log-reshuffled = El mazo de infección está vacío, así que se baraja su descarte para formar otro.
log-infected =
    { $city } recibe { $cubes } { $cubes ->
        [one] cubo
       *[other] cubos
    } de color { $colour } y tiene { $total }.
log-tipped =
    { $cubes ->
        [0] { $city } ya tiene 3 cubos de color { $colour } y no admite un cuarto.
       *[other] { $city } llega a 3 cubos de color { $colour } y se desborda.
    }
log-spared = Ningún cubo para { $city }: { $reason }.
log-exhausted = No quedan cubos de color { $colour } para { $city }.
log-outbreak = Brote { $number } de { $last }, en { $city }.
log-outbreak-chained = Brote { $number } de { $last }, en { $city }, provocado por { $cause }.
log-spread =
    { $count ->
        [one] { $cities } recibe un cubo de color { $colour }.
       *[other] { $cities } reciben un cubo de color { $colour } por ciudad.
    }
log-chained =
    { $count ->
        [one] { $cities } está al límite y también estallará.
       *[other] { $cities } están al límite y también estallarán.
    }
log-slept = Noche en calma: no se infecta ninguna ciudad.

## Why the computer does what it does

why-cure =
    { $away ->
        [yes] Rumbo a { $city }
       *[no] En { $city }
    }: ya hay cartas para curar el { $colour }.
why-share = Compartir con el { $role } en { $city } acerca una cura.
why-risk =
    { $away ->
        [yes] Rumbo a { $city }
       *[no] Tratando { $city }
    }: { $chance } de probabilidad de { $size ->
        [one] un brote
       *[other] una cadena de { $size }
    } en este turno.
why-full =
    { $away ->
        [yes] Rumbo a { $city }
       *[no] Tratando { $city }
    }: está al límite y estallará cuando salga su carta.
why-treat =
    { $away ->
        [yes] Rumbo a { $city }
       *[no] Tratando { $city }
    }: así no se acumula el { $colour }.
why-station = Un centro en { $city } acorta los viajes del equipo.
why-airlift = El { $role } es más útil en { $city }.
why-infections = Vale más usar el evento contra las próximas infecciones que conservarlo.
why-order = Las peores cartas van más abajo, lo que da tiempo a tratar sus ciudades.
why-store = El evento merece un segundo uso.
why-discard = Esa carta es la que menos aporta a una cura.
why-position = Rumbo a { $city }, una buena posición para los próximos turnos.
why-stay = No hay nada al alcance mejor que quedarse.
why-keep-events = Los eventos valdrán más después.
