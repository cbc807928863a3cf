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

## Cards

card-epidemic = Epidemia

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
refused-deck-empty = El mazo de infección está vacío.
refused-discard-empty = El descarte de infección está vacío.
refused-not-in-discard = { $city } no está en el descarte de infección.
refused-not-the-forecast = El orden debe nombrar una vez cada carta que mostró el Pronóstico.
refused-wrong-picks = Eso no es lo que pide la habilidad.

## The log

log-turn = Turno { $number }: { $player }, { $role }
log-drive = { $player } conduce hasta { $city }.
log-direct = { $player } vuela directo a { $city } y paga su carta.
log-charter = { $player } toma un vuelo chárter a { $city } y paga con { $card }.
log-shuttle = { $player } toma la lanzadera a { $city }.
log-dispatched = Por orden de { $player }, { $went }
log-built = { $player } construye un centro de investigación en { $city }.
log-built-from = { $player } traslada el centro de investigación de { $from } a { $city }.
log-treated =
    { $player } trata { $cubes } { $cubes ->
        [one] cubo
       *[other] cubos
    } de color { $colour } en { $city }.
log-shared = { $giver } le da { $card } a { $taker }.
log-cured = { $player } cura la enfermedad de color { $colour } con { $cards }.
log-eradicated = La enfermedad de color { $colour } queda erradicada.
log-discarded = { $player } descarta { $card }.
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

why-cure = Hay cartas para curar el { $colour }, en { $city }.
why-win = Así se gana la partida, con la cura del { $colour } en { $city }.
why-asked = Como se pidió: { $wish }.
why-on-the-way = De camino, como se pidió: { $wish }.
why-restock =
    Devuelve { $count ->
        [one] un cubo
       *[other] { $count } cubos
    } del { $colour } a la reserva, que ha bajado a { $left }.
why-share = En { $city }, { $giver } pasa una carta a { $taker }, que tendrá { $held } de las { $needed } de esa cura.
why-risk =
    Quita cubos de { $city }, con un { $chance } de probabilidad de { $size ->
        [one] un brote
       *[other] una cadena de { $size }
    } en este turno.
why-full = Quita cubos de { $city }, que está al límite: uno más allí es un brote.
why-treat = Baja el { $colour } en { $city } de { $cubes } a { $left }.
why-station = Un centro en { $city } acorta los viajes del equipo.
why-order = Las peores cartas van más abajo, lo que da tiempo a tratar sus ciudades.
why-discard = Esa carta es la que menos echará en falta el equipo.
why-position = Deja a { $player } en { $city } para el próximo turno.
why-near =
    Deja a { $player } en { $city }, { $actions ->
        [0] a punto para tratarla
        [one] a una acción de { $full }, que está al límite
       *[other] a { $actions } acciones de { $full }, que está al límite
    }.
why-stay = Ningún otro turno de los que probó deja más opciones de ganar.
why-keep-events = Los eventos valdrán más después.
