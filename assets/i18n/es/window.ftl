### La ventana. Model-translated.

title = Cordon
ok = OK
back = Atrás
close = Cerrar
cancel = Cancelar
continue = Continuar
main-menu = Menú inicial
practice = Práctica
practice-hint = Es una partida de práctica: se volvió a antes de algo ya revelado, o se pidió ayuda contra el reloj.
end-hinted =
    Se mostró una pista en { $count ->
        [one] un turno
       *[other] { $count } turnos
    }, así que esta partida cuenta aparte en tus resultados.
actions =
    { $count ->
        [one] 1 acción
       *[other] { $count } acciones
    }

## The main menu

menu-tagline = Cuatro enfermedades, un equipo y cada brote a la vista.
menu-credit = Permite jugar a Pandemic, de Matt Leacock; Infection Express, de Andy Oakey, y Rapid Response, de Kane Klenko. Cordon no es oficial ni tiene el respaldo de ellos ni de la editorial.
about = Acerca de
about-version = Versión { $version }
about-private = Cordon nunca se conecta a una red. Tus partidas se guardan en { $folder }
about-licences = Licencias de lo que contiene
notice-font = La tipografía
notice-icons = Los iconos
notice-maps = Los mapas
notice-crates = { $first } y { $more } más
notice-crates-covers = Bibliotecas con las que está hecho Cordon. Sus nombres figuran al pie de esta página.
notice-cordon-covers = El código, las imágenes, los sonidos y la música de Cordon. El arte y la música son obra de un modelo, y el español y el japonés son traducciones de un modelo.
notice-font-covers = Pretendard JP 1.3.9, de Kil Hyung-jin.
notice-icons-covers = Phosphor Icons, de Tobias Fried y Helena Zhang.
notice-maps-covers = Contornos de dominio público de Natural Earth y de la Oficina del Censo de EE. UU., a través de world-atlas y us-atlas, de Michael Bostock.
menu-nothing-to-continue = Aún no hay ninguna partida a medias.
menu-quick = Inicio rápido
menu-quick-note = Dos jugadores, roles al azar, Iniciación
menu-new = Nueva partida
menu-games = Mis partidas
menu-open = Abrir archivo
menu-help = Cómo jugar
menu-help-classic = Cómo jugar al clásico
menu-settings = Ajustes
menu-quit = Salir

help-goal = El equipo gana al curar las cuatro enfermedades. Una cura cuesta cinco cartas de ciudad de un color, en cualquier centro de investigación.
help-losses = Pierdes con el octavo brote, si hace falta un cubo y no queda ninguno de su color o si debes robar y al mazo de jugador le faltan cartas.
help-turn = Un turno son cuatro acciones. Luego robas dos cartas y se infectan ciudades. Un cuarto cubo en una ciudad es un brote: estalla y contagia a todas las conectadas.
help-click = Pulsa una ciudad con aro para ir, un cubo de tu ciudad para tratarlo y una carta para usarla. Apunta a cualquier cosa para ver qué hace.
help-build = Gasta la carta de la ciudad en la que estás para construir allí un centro, o dásela a un compañero que esté contigo.
help-epidemics = Una epidemia llena una ciudad nueva y devuelve encima del mazo las ciudades ya infectadas.
help-flights = Un anillo grueso está a una acción, y uno tenue más lejos. Un billete es un vuelo que cuesta una carta, y siempre se te pregunta antes. Clic derecho en una ciudad para ver todas las rutas.
help-events = Los eventos no cuestan acción y sirven desde cualquier mano. El juego espera donde uno podría importar, y «¡Alto, evento!» lo detiene en cualquier otro momento.
help-map = Usa la rueda para acercar y arrastra para moverte. Ctrl+Z deshace, Espacio salta una animación y Escape cancela.

settings-speed = Ritmo de animación
speed-slow = Lento
speed-normal = Normal
speed-fast = Rápido
speed-instant = Inmediato
settings-windows = Si se puede jugar un evento entre cartas
windows-run = Parar si importa
windows-ask = Parar siempre
settings-handover = Entre turnos de Rapid Response
handover-wait = Esperar hasta 3 s
handover-roll = Lanzar ya
settings-crew = Tripulación de la máquina: tiempo entre clics
settings-crew-pace = { $seconds } s

## Setting up

setup-players = Jugadores
setup-count = { $count } jugadores
setup-players-note = Pasa el ratón de mano en mano, juega tú por todos o deja puestos a la máquina.
setup-difficulty = Dificultad
level-introductory = Iniciación
level-standard = Estándar
level-heroic = Heroico
level-extreme = Extremo
level-easy = Fácil
level-normal = Normal
level-veteran = Veterano
setup-difficulty-note = Hay { $epidemics } epidemias ocultas en el mazo de juego.
setup-hands = Manos
hands-open = Abiertas
hands-private = Ocultas
hands-open-note = Todos ven todas las cartas.
hands-private-note = Las cartas quedan boca abajo hasta que su dueño las mira.
setup-seed = Semilla
setup-new-seed = Elegir otra semilla
setup-seed-note = Con igual semilla y opciones, el reparto es siempre el mismo.
setup-bad-seed = La semilla debe ser un número entero, como 2013.
setup-name = Nombre del jugador { $number }
setup-role-for = { $role } para el jugador { $number }
setup-dealt = Al azar
setup-dealt-note = O pulsa un retrato para elegir rol. Apunta a uno para leer qué hace.
setup-add = Añadir un jugador
setup-start = Empezar partida

## Saved games and files

games-none = Aún no hay partidas. Todas se guardan aquí mientras juegas.
games-no-match = Ninguna partida guardada coincide.
games-reading = Leyendo las partidas guardadas…
games-search = Buscar por nombre, nivel, resultado o fecha
games-tick = Seleccionar
games-tick-all = Seleccionar todas ({ $count })
games-untick-all = Quitar la selección
games-nothing-to-tick = No hay ninguna partida que seleccionar.
games-delete-ticked = Borrar la selección ({ $count })
games-none-ticked = Primero selecciona alguna partida.
games-delete-question =
    { $count ->
        [one] ¿Borrar esta partida?
       *[other] ¿Borrar estas { $count } partidas?
    }
games-delete-note = No se puede deshacer. Los resultados se quedan en tu historial.
games-cities-left =
    { $count ->
        [one] Queda 1 ciudad
       *[other] Quedan { $count } ciudades
    }
games-folder = Se guardan en { $folder }. También puedes soltar un archivo en esta ventana.
games-summary = { $players }, turno { $turn }
games-date-format = %d/%m/%Y
games-time-format = %H:%M
games-solo = { $game }, { $level }
games-crew = { $game }, { $level }: { $players }
games-crew-untimed = { $game }, { $level }, sin reloj: { $players }
games-autosave = Autoguardado
games-named = Con nombre
games-branch = Rama del turno { $turn }
games-fell-back = Dañada: abre una jugada antes
games-damaged = El último autoguardado está dañado
games-unreadable = No se puede abrir: { $file }
games-unfinished = En curso
games-won = Victoria
games-lost =
    Derrota: { $loss ->
        [outbreaks] brotes
        [cubes] sin cubos
        [infection] infección
        [time] sin tiempo
        [waste] residuos
       *[cards] sin cartas
    }
games-button = { $label }: partida { $number }
games-open = Abrir
games-delete = Borrar
games-really-delete = Borrar del todo
games-keep = Dejar
delete-busy = Otra copia abierta de Cordon está jugando esta partida.

browser-folder-title = Elige una carpeta donde guardar
browser-save-here = Guardar aquí y salir
browser-path = Carpeta o archivo
browser-up = Subir un nivel
browser-top = Esta es la carpeta raíz.

alert-not-opened = No se pudo abrir el archivo
alert-not-saved = La partida no se guardó
alert-not-deleted = La partida no se borró
alert-history-lost = Historial no disponible
alert-letters = Hay letras que no se pueden mostrar
alert-letters-body = La fuente de Cordon no tiene algunas letras de «{ $text }», así que se ven como signos de interrogación. Se conservan en el archivo y en sus partidas guardadas.
letter-refused = Cordon no puede dibujar esa letra. Sirven las letras latinas, griegas, cirílicas, japonesas y coreanas.
alert-fell-back = El último autoguardado está dañado
alert-fell-back-body =
    { $problem }

    Se ha abierto el autoguardado anterior. El archivo dañado queda como está.
alert-settings = No se pudieron leer los ajustes
alert-settings-body =
    { $problem }

    El archivo queda como está. Hasta que se repare o se borre, Cordon arranca con los ajustes habituales y no guarda los cambios.
alert-settings-not-saved = Los ajustes no se guardaron
write-failed = Cordon no puede escribir en { $folder }: { $reason }.
write-blocked = un archivo tiene el nombre que necesita una carpeta
write-forbidden = no hay permiso para escribir ahí
write-full = el disco está lleno
autosave-failed = Esta partida no se está guardando. { $failure } Sigue jugando: se reintenta tras cada jugada.
unsaved-title = Tus jugadas no están guardadas
unsaved-body =
    { $count ->
        [one] Se perderían las últimas jugadas de una partida.
       *[other] Se perderían las últimas jugadas de { $count } partidas.
    }
unsaved-advice = Haz sitio y vuelve a intentarlo, o guarda en otra carpeta y abre la partida desde allí la próxima vez.
unsaved-elsewhere = Guardar en otro sitio
unsaved-again = Reintentar
unsaved-discard = Salir sin guardar

## The map

map = Mapa
map-wraps = a { $city }
map-numbered = { $city } #{ $number }
map-fit = Ver todo el mapa
map-in = Acercar
map-out = Alejar
map-is-whole = Ya se ve todo el mapa.
map-is-closest = El mapa no se acerca más.
piece-cubes = Cubos de color { $colour } en { $city }
piece-pawn = Peón del { $role }
piece-name = Nombre de { $city }
hint-treat = Tratar { $colour }: 1 acción
hint-pawn = Mover a { $player }

fact-infection-discarded = Su carta de infección está en el descarte.
fact-infection-removed = Su carta de infección está fuera del juego.
fact-infection-returned = Su carta de infección vuelve a estar arriba.
fact-card-discarded = Su carta de ciudad está descartada.

way-drive = Conducir
way-shuttle = Lanzadera
way-mixed = Viajar
way-direct = Vuelo directo
way-direct-on = Volar y seguir el viaje
way-charter = Vuelo chárter
way-to-charter = Ir y tomar chárter
way-via = { $way } por { $cities }
way-free = { $way }, sin carta
way-too-far = { $way }: muy lejos
way-card = { $way }: descarta { $card }
way-if-held = { $way }: requiere { $card }
way-any-card = { $way }: cualquier carta
way-cure-lost = Esto hace imposible la cura del { $colour }.
ways-click-or-choose = Un clic no gasta carta. Clic derecho: elegir.
ways-choose = Pulsa; se te preguntará antes.
ways-pick = Pulsa una ruta, o el mar para cancelar.

## The top bar

bar-rate = Tasa de infección
bar-quiet-night = Sin próximas infecciones
bar-rate-hint = Al final de cada turno se revelan { $rate } cartas de infección. Cada epidemia hace avanzar el marcador: van { $resolved } de { $all }.
bar-outbreaks = Brotes: { $count } de { $last }
bar-outbreaks-hint = Si a una ciudad le toca un cuarto cubo de un color, sufre un brote en su lugar. Con el brote número { $last } se pierde la partida.
bar-supply = Quedan { $count }
bar-progress = Cura { $held }/{ $needed }
bar-incurable = Incurable
bar-cured = Curada
bar-eradicated = Erradicada
bar-disease-hint =
    Cubos de color { $colour } en la reserva: { $supply }. Si hace falta uno y no hay, se pierde la partida.
    { $status ->
        [cured] Curada: basta Tratar una vez para limpiar una ciudad, pero aún se propaga.
        [eradicated] Erradicada: no volverá.
       *[active] Cartas de ciudad de color { $colour } entre las manos y el mazo: { $cards }.
    }
bar-deck = Mazo de juego: { $cards }
bar-draws =
    { $count ->
        [0] No quedan robos
        [one] Queda 1 robo
       *[other] Quedan { $count } robos
    }
bar-deck-hint =
    Cada turno se roban dos cartas; si no se puede, se pierde la partida. { $epidemics ->
        [0] No quedan epidemias en el mazo.
        [one] Queda 1 epidemia en el mazo.
       *[other] Quedan { $epidemics } epidemias en el mazo.
    }
bar-infection-deck = Mazo de infección: { $cards }
bar-infection-deck-hint = Sus primeras cartas se revelan al final de cada turno. Una epidemia toma la última y devuelve los descartes encima.
bar-log = Diario
bar-history = Historial
bar-menu = Menú

drawer-log = Diario
drawer-discards = Descartes, lo último primero
pile-infection = Descarte de infección: { $count }
pile-player = Descarte de juego: { $count }
pile-removed = Fuera del juego: { $cities }
pile-empty = Vacío
pile-hint = { $pile }. Haz clic para mirar las dos pilas.
pile-card = { $card } en { $pile }

## Hands

turn-of = Juega { $player }
role-in = { $role }, en { $city }
actions-left =
    { $count ->
        [0] Sin acciones
        [one] Queda 1 acción
       *[other] Quedan { $count } acciones
    }
end-turn = Terminar
undo = Deshacer
redo = Rehacer
undo-nothing = Nada que deshacer. Deshacer llega hasta la última carta revelada; el Historial va más atrás.
redo-nothing = No se ha deshecho nada.
card-event = Evento
card-infection = Infección
card-city =
    { $city }, { $country }. Población: { $population }.
    Sirve para volar allí, volar desde allí a cualquier ciudad o construir allí. Varias de un color dan una cura.
card-effect = { $event }: { $effect }
held-card = Carta { $card }
held-hidden = Carta { $number } de { $player }
hand-empty = { $player } no tiene cartas.
hand-of = Mano de { $player }
hand-stored = Archivado
hand-events =
    { $count ->
        [one] Evento
       *[other] Eventos
    }
hand-ready = { $held } de { $needed }: cura lista
hand-progress = { $held } de { $needed } · quedan { $cards } cartas
hand-progress-short = { $held }/{ $needed } · { $cards } cartas
team-no-cards = Sin cartas
peek = Ver mis cartas
peek-showing = Se ocultan solas al terminar tu decisión.
peek-pass = Le toca a { $player }. Los demás no miran.
peek-hide = Ocultarlas
peek-at = Mirar la mano de { $player }
peek-hint = El ojo muestra estas cartas hasta que su dueño decide o vuelve a pulsarlo.
forecast-first = 1: la próxima
forecast-card = { $city } en el Pronóstico
warn-cure-lost = Solo quedan { $left } cartas de color { $colour }: perder { $count ->
        [one] esta
       *[other] estas
    } hace imposible esa cura.
warn-scarce = Cuidado ({ $colours }): si se pierde una sola carta, esa cura es imposible.

## The strip

treat = Tratar
treat-hint = Quita un cubo de tu ciudad. También puedes pulsar el cubo.
treat-nothing = En { $city } no hay cubos.
treat-colour = Tratar { $colour }
build = Construir
build-hint = Pon un centro de investigación en tu ciudad.
share = Compartir
share-hint = Da una carta a un compañero que esté en tu ciudad, o tómala de él.
share-alone = No hay ningún compañero en { $city }.
share-no-card = Para compartir aquí hace falta la carta { $city }, o cualquier carta de ciudad del Investigador.
share-give-to = Dar a { $player }
share-take-from = Tomar de { $player }
cure = Curar
cure-hint = Gasta cartas de un color en un centro de investigación.
cure-hand-too-small = Una cura requiere { $needed } cartas de un color, y esta mano tiene menos en total.
dispatch = Mover
skip = Saltar
skip-hint = Salta a la próxima decisión. Pulsar el mapa hace lo mismo.
wait = ¡Alto, evento!
wait-armed = Parará
wait-hint = Parar en la próxima ocasión de jugar un evento entre cartas.
strip-advice = Pulsa una ciudad con aro para ir, un cubo de la tuya para tratarlo o una carta para usarla.
strip-spent = No quedan acciones. Termina el turno para robar.
strip-setting-up = Preparando.
strip-window = { $when }. Juega un evento de cualquier mano o continúa.
strip-at-stake =
    { $count ->
        [one] { $cities } está en peligro.
        [2] En peligro: { $cities }.
        [3] En peligro: { $cities }.
       *[other] { $count } ciudades están en peligro.
    }
strip-window-unused = { $when }. Nadie tiene eventos que jugar.
strip-result = Resultado

prompt-travel = Elige una ruta a { $city }.
prompt-treat = ¿Qué enfermedad de { $city }?
prompt-charter = Vuelo chárter con la carta { $card }: pulsa una ciudad.
prompt-fly = ¿Volar a { $city } y descartar { $card }?
prompt-move-station = Los seis centros están en juego. Pulsa el que trasladas.
prompt-build = ¿Construir un centro en { $city } y descartar su carta?
prompt-build-from =
    ¿Trasladar el centro de { $from } a { $city }{ $cost ->
        [card] , descartando la carta { $city }?
       *[free] ?
    }
prompt-cure = Elige { $needed } cartas de un color para la cura: llevas { $picked }.
prompt-share-pick = { $giver }: elige qué carta das a { $taker }.
prompt-share = ¿Pasar { $card } de { $giver } a { $taker }?
prompt-picked-card = la carta elegida
prompt-picked-cards = las cartas elegidas
prompt-discard-pick =
    { $player } supera el límite de { $limit }: { $count ->
        [one] elige una carta para descartar
       *[other] elige { $count } cartas para descartar
    }, o juega un evento.
prompt-discard-only =
    { $player } supera el límite de { $limit }: { $count ->
        [one] elige una carta para descartar
       *[other] elige { $count } cartas para descartar
    }.
prompt-discard = { $player }: ¿descartar { $card }?
prompt-discard-more = { $player }: { $card }, ¿y cuál más? Sobran { $count } cartas.
prompt-end =
    { $count ->
        [one] Aún tienes 1 acción.
       *[other] Aún tienes { $count } acciones.
    } ¿Terminar el turno igualmente?
prompt-pawn = Peón
prompt-order = Pronóstico: arrastra las cartas al orden en que saldrán.
charter-build = Mejor construir aquí
discard-play = Mejor jugarla
confirm-fly = Volar
confirm-build = Construir el centro
confirm-cure = Descubrir la cura
confirm-share = Pasar la carta
confirm-discard = Descartar
confirm-end = Terminar turno
confirm-order = Devolverlas
confirm-event = Jugar el evento

notice-too-far = { $city } está a { $actions } acciones y tienes { $left }.
notice-not-a-target = No puedes elegir { $city } para esto. Elige una ciudad con aro o cancela.
notice-finish-first = Antes, termina la elección de esta barra.
notice-card-unfit = Esa carta no sirve para esta elección.
notice-wrong-cards = Las cartas elegidas no lo permiten. Mira tus cartas para comprobarlo.
notice-not-an-event = La carta elegida no es un evento.

## What is happening

banner-cured = { $disease }: hay cura
banner-cured-detail = La encontró { $player }. Desde ahora, una acción trata todos sus cubos de una ciudad.
banner-eradicated = { $disease }: erradicación
banner-eradicated-detail = No se pondrán más cubos de ese color
banner-slept = Noche en calma
banner-slept-detail = Este turno no hay infecciones
banner-epidemic-detail =
    { $count ->
        [one] Sube la tasa, una ciudad nueva recibe tres cubos y el descarte vuelve encima.
       *[other] ¡Dos a la vez! Cada una sube la tasa, llena una ciudad y devuelve el descarte.
    }
spot-draws = { $player } roba
spot-epidemic = ¡Epidemia!
spot-outbreak = Brote { $number } de { $last }
spot-chain = Cadena de { $count }
spot-play = Jugar { $card }
spot-return =
    { $count ->
        [one] 1 descarte vuelve encima del mazo
       *[other] { $count } descartes se barajan y vuelven encima del mazo
    }
spot-now-has =
    { $count ->
        [one] Tiene 1 cubo
        [3] Está llena
       *[other] Tiene { $count } cubos
    }
spot-breaks-out = ¡Brote!
spot-brink = Uno más y se pierde
spot-setup = Primeras infecciones: { $number } de { $all }
spot-infection = Carta de infección { $number } de { $rate }
step-increase = Aumentar
step-numbered = { $number }. { $step }
step-increase-detail = Tasa de infección: { $rate }
step-infect = Infectar
step-infect-detail = Carta del fondo: 3 cubos
step-intensify = Agravar
step-intensify-detail = El descarte va encima

## History

reviewing = Estás viendo el pasado. Vuelve a la partida o juega desde aquí.
history-timeline = Cronología
history-turn = Turno { $number }
history-back = Retroceder
history-forward = Avanzar
history-is-start = Este es el inicio de la partida.
history-is-present = Así está ahora la partida.
history-leave = Volver a la partida
history-branch = Jugar desde aquí
history-branched = Esta es una rama nueva. La original está en Mis partidas.
history-branched-practice = Esta es una rama nueva, marcada como práctica. La original está en Mis partidas.
history-branch-hint = Abre una rama en la última decisión anterior a este momento. La original sigue en Mis partidas.
history-branch-practice = Abre una rama en la última decisión anterior a este momento. La original sigue en Mis partidas. Desde entonces se han revelado cartas, así que la rama se marca como práctica.

## The menu in a game, and the end

pause-title = Pausa
pause-game = Semilla { $seed } · { $epidemics } epidemias
pause-resume = Volver a la partida
pause-save-heading = Guardar una copia con nombre
pause-save-name = Nombre de la copia
pause-save = Guardar
pause-default-name = Turno { $turn }
pause-saved = Guardada como { $file }
pause-autosaved = La partida también se guarda sola tras cada jugada.

end-won = ¡Victoria!
end-lost = Partida perdida
end-outbreaks = El brote número { $last } ocurrió en { $city }, y ya fue demasiado.
end-cubes = { $city } necesitaba un cubo de color { $colour } y la reserva estaba vacía.
loss-no-track = Se acabó el contador de infección
loss-no-cards = Se agotó el mazo de juego
loss-no-cube = No queda ningún cubo { $colour }
end-uncured = Sin cura
end-figures = Turnos: { $turns } · Brotes: { $outbreaks } · Epidemias: { $epidemics } de { $all } · Semilla: { $seed }
end-new-deal = Otro reparto
end-again = Mismo reparto
end-again-hint = Empieza de nuevo con la misma semilla. Se marca como práctica.
end-board = Ver el tablero
end-history = Repasar la partida
end-picture = Guardar imagen
end-closest = Lo más reñido: { $call }
end-progress = Hasta dónde llegaste: { $call }
call-rapid = los residuos llegaron como mucho a { $waste } de { $last }, y el mínimo de fichas de tiempo fue { $tokens }.
call-next-cure = { $player } tenía { $held } de las { $needed } cartas de color { $colour }.
call-cures =
    { $count ->
        [0] no se encontró ninguna cura.
        [one] se encontró 1 cura de 4.
       *[other] se encontraron { $count } curas de 4.
    }
call-track =
    el marcador de infección estaba a { $left ->
        [one] una casilla
       *[other] { $left } casillas
    } del final.
call-cards =
    { $left ->
        [0] era el último turno, sin cartas que robar.
        [one] al mazo solo le quedaba un robo.
       *[other] al mazo solo le quedaban { $left } robos.
    }
call-outbreaks =
    desde el turno { $turn }, { $left ->
        [one] un brote más habría
       *[other] { $left } brotes más habrían
    } acabado con la partida.
call-cubes = en el turno { $turn }, la reserva de color { $colour } bajó a { $left }.
end-not-dealt = Jugada en Cordon, desde una posición preparada
deeds-you = Tú
deeds-none = Montó guardia
deeds-recycled =
    { $count ->
        [one] 1 residuo reciclado
       *[other] { $count } residuos reciclados
    }
deeds-loaded =
    { $count ->
        [one] 1 caja cargada
       *[other] { $count } cajas cargadas
    }
deeds-delivered =
    { $count ->
        [one] 1 entrega
       *[other] { $count } entregas
    }
deeds-trips =
    { $count ->
        [one] 1 viaje
       *[other] { $count } viajes
    }
deeds-events =
    { $count ->
        [one] 1 evento
       *[other] { $count } eventos
    }
deeds-given =
    { $count ->
        [one] 1 carta cedida
       *[other] { $count } cartas cedidas
    }
deeds-built =
    { $count ->
        [one] 1 centro
       *[other] { $count } centros
    }
deeds-treated =
    { $count ->
        [one] 1 cubo tratado
       *[other] { $count } cubos tratados
    }
deeds-cures =
    { $count ->
        [one] 1 cura
       *[other] { $count } curas
    }
end-invitation = Prueba este reparto en Cordon: { $deal }
end-picture-hint = La historia de esta partida y su semilla en una imagen, para que alguien pruebe el mismo reparto.
dice-game = Semilla { $seed } · { $level }
dice-figures = Turnos: { $turns } · { $about }
