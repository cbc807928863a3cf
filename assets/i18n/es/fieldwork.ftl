### Fieldwork: its pieces on the board, its challenges and its set-up. Its roles, events and actions are in `pieces.ftl`.

## Setting up

fieldwork = Trabajo de campo
fieldwork-introduction = Trabajo de campo es la expansión propia de Cordon: cada pieza es una idea de salud pública. Añade las partes que quieras.
fieldwork-button =
    { $parts ->
        [0] Añadir Trabajo de campo
        [one] Trabajo de campo: 1 parte
       *[other] Trabajo de campo: { $parts } partes
    }
fieldwork-back = Volver a los jugadores
fieldwork-in = Incluido
fieldwork-out = Añadir
fieldwork-roles = Cinco roles más
fieldwork-roles-note = Se pueden elegir o repartir: Oficial de puerto, Vacunador, Rastreador de contactos, Coordinador de refuerzos y Organizador vecinal.
fieldwork-events = Cinco eventos más
fieldwork-events-note = Los cinco eventos del mazo salen de entre diez, así que la ayuda cambia en cada partida. Sabréis cuáles son.
air-bridges-name = Rutas aéreas
air-bridges-rule = Rutas largas unen las ciudades más conectadas, y cada epidemia abre otra. Una carta que infecta un extremo envía un cubo, que llega el próximo turno si nadie lo despeja.
silent-spread-name = Contagio silencioso
silent-spread-rule = Cada cinco turnos, una carta de infección boca abajo empieza a acumular hasta tres cubos. Un análisis en un centro la frena. Luego un peón en su ciudad puede aislarla.
seasons-name = Temporadas
seasons-rule = Tras dos turnos de calma, un color está de temporada durante cuatro, y así sucesivamente. En temporada, una ciudad está al límite con dos cubos y estalla con el tercero.
setup-estimate =
    Dificultad aproximada: { $step ->
        [0] suave
        [1] media
        [2] alta
        [3] muy alta
       *[other] casi imposible
    }
setup-estimate-hint = La máquina ganaría cerca del { $chance } de estas partidas, a juzgar por cómo le va con cada parte por separado. La gente suele ganar menos.

## On the table

link = { $one }–{ $other }
sentence = { $words }.
due =
    { $turns ->
        [0] este turno
        [1] el próximo turno
       *[other] en { $turns } turnos
    }
field-events = Los eventos de esta partida son { $events }.
field-events-note = Eventos de la partida
field-event = { $name }: { $effect }
field-bridges = Rutas aéreas: { $links }.
field-season =
    Temporada: { $colour }, { $turns ->
        [one] solo este turno
       *[other] { $turns } turnos
    }. Tras la calma, { $coming }
field-mild =
    Calma. Temporada del { $coming } { $turns ->
        [one] el próximo turno
       *[other] en { $turns } turnos
    }
field-held = Un cubo de color { $colour } de { $from } está en camino, y llega a { $to } { $when }.
field-held-note = A { $city }, { $when }
field-held-note-spared = A { $city }, { $when }: no entrará
field-held-note-tips = A { $city }, { $when }: un brote
field-survey-note =
    { $count ->
        [one] Próxima epidemia: { $cities }
       *[other] Próximas epidemias: { $cities }
    }
field-survey-hint = El análisis ha mostrado dónde golpearán, en este orden.
fact-infection-place = Su carta de infección es la número { $place } desde arriba.
field-face-down =
    Boca abajo: { $cubes ->
        [one] 1 cubo
       *[other] { $cubes } cubos
    } para { $city }, { $when }
field-face-down-growing = Boca abajo: { $city }, { $when }. Cubos: { $cubes }; sin análisis, { $most }
field-some-city = una del { $colour }
field-face-down-hint =
    Sin analizar, cae con { $cubes }, antes de las cartas de infección de ese turno. Un análisis en un centro la frena, y permite que un peón en su ciudad la aísle. { $count ->
        [one] Solo puede ser { $cities }.
       *[other] Es una de estas: { $cities }.
    }
field-known-card =
    Analizada: { $cubes ->
        [one] 1 cubo
       *[other] { $cubes } cubos
    } para { $city }, { $when }
field-known-card-hint = { $city } recibe { $cubes } antes de las cartas de infección de ese turno, salvo que un peón aísle allí el caso.
field-next-face-down = Próxima carta boca abajo: { $when }
field-sharing = Datos abiertos: este turno
field-sharing-hint = Hasta el final del turno, los jugadores en ciudades conectadas pueden compartir.
field-vaccines = Vacunas: { $places }
field-checkpoints = Controles: { $places }
field-volunteers = Voluntarios: { $places }
field-traced = Rastreadas: { $places }
field-cordons = Cordones: { $places }
fact-vaccine = Vacunada: sin cubos de los brotes vecinos.
fact-volunteer = Antes de cada turno un voluntario quita un cubo, aquí o al lado.
fact-known-case = Su carta está pendiente. Aíslala aquí.
fact-suspect = La carta boca abajo podría ser esta ciudad.
fact-traced = Rastreada: su carta vuelve al final.
fact-surveyed = Aquí golpeará una epidemia, con solo dos cubos.
fact-cordon =
    Cerrada { $turns ->
        [one] este turno
       *[other] { $turns } turnos
    }: ni viajes por tierra ni contagio.
fact-bridge = Ruta aérea a { $cities }.
fact-checkpoint = Control camino de { $cities }.
piece-checkpoint = Cubo retenido en { $link }
hint-clear = Pulsa para quitarlo, con una acción.
hint-clear-from = Un peón en cualquier extremo puede quitarlo, con una acción.
warn-displaced = La reserva está vacía, así que se retira la pieza más antigua: { $places }.
prompt-pass-on =
    ¿Terminar el turno? { $player } tendrá { $count ->
        [one] 1 acción más
       *[other] { $count } acciones más
    }.
end-turn-passing = Terminar: +{ $count }
deeds-fieldwork =
    { $count ->
        [one] 1 acción de campo
       *[other] { $count } acciones de campo
    }
deeds-passed =
    { $count ->
        [one] 1 acción cedida
       *[other] { $count } acciones cedidas
    }
banner-long-turn = { $role }, en { $city }, con { $actions } acciones
step-infect-any = La ciudad de la carta del fondo

## What happens

news-released = El cubo de color { $colour } retenido en { $link } sigue hacia { $city }.
news-surfaced =
    Cae la carta pendiente: { $city }, con { $cubes ->
        [one] 1 cubo
       *[other] { $cubes } cubos
    }.
news-face-down = Se roba otra carta de infección, boca abajo: una ciudad de color { $colour }. Cae { $when }, y acumula cubos hasta que se analice.
news-incubated = Aún sin analizar, la carta boca abajo de color { $colour } trae ya { $cubes } cubos.
caption-gathered = La carta de { $city } acumuló boca abajo { $cubes } cubos de color { $colour }. La ciudad estaba lo bastante limpia y no se desborda.
caption-gathered-full = La carta de { $city } acumuló boca abajo { $cubes } cubos de color { $colour }. La ciudad ya tenía { $before } y se desborda.
news-waned = Una variante nueva: la vacuna más antigua, en { $city }, deja de servir.
news-bridged = Se abre una ruta aérea nueva: { $links }.
news-season = Es temporada del color { $colour }: una ciudad está al límite con { $cubes } de sus cubos.
news-mild = Acaba la temporada, y en cada ciudad vuelven a caber tres. La del { $colour } empieza { $when }.
news-cordon-lifted = Se levanta el cordón de { $cities }. Los casos de dentro ya han pasado.
news-volunteered =
    { $count ->
        [one] Un voluntario trata { $cities }.
       *[other] Los voluntarios tratan { $cities }.
    }
news-volunteer-left = El voluntario de { $city } tiene que marcharse.
news-boarded =
    { $count ->
        [one] Un cubo sale de { $from } en avión hacia { $cities }.
       *[other] Salen cubos de { $from } en avión hacia { $cities }.
    }
news-recovered =
    { $count ->
        [one] Con su vacuna, { $cities } pierde un cubo.
       *[other] Con sus vacunas, { $cities } pierden un cubo cada una.
    }
caption-forewarned = La epidemia de { $city } estaba prevista, así que trae menos cubos de color { $colour }, y caben.
caption-forewarned-full = La epidemia de { $city } estaba prevista, pero la ciudad ya tenía { $before } y se desborda.
log-long-turn = Turno { $number }: { $player }, { $role }, con { $actions } acciones
log-shown =
    { $count ->
        [one] La carta es { $cards }.
       *[other] Las cartas son { $cards }, en ese orden.
    }
log-tipped-in-season = En esta temporada { $city } está al límite con { $total } cubos de color { $colour }, y se desborda.
shield-cordon = un cordón lo impide
shield-vaccine = la vacuna lo impide
shield-checkpoint = un control lo retiene, por ahora
why-pass-on =
    { $player } sacará más partido de { $count ->
        [one] 1 acción más
       *[other] { $count } acciones más
    }.
why-ahead-of-season = Baja el { $colour } en { $city } de { $cubes } a { $left }, antes de su temporada.
merit-contains =
    { $count ->
        [one] La carta pendiente puede traer 1 cubo menos.
       *[other] La carta pendiente puede traer { $count } cubos menos.
    }

## Refusals

refused-cordoned = { $city } está acordonada.
refused-vaccinated = { $city } ya está vacunada.
refused-nothing-held = No hay ningún cubo retenido entre { $one } y { $other }.
refused-city-twice = { $city } se nombra dos veces.
refused-too-many-cities = Aquí no se pueden nombrar más de { $most }.
flaw-already-linked = { $one } y { $other } ya están conectadas.
flaw-no-checkpoint = No hay ningún control ni ruta aérea entre { $one } y { $other }.
flaw-newer-than-version = Trabajo de campo, cinco jugadores y siete epidemias necesitan `version: { $version }`, o ningún `version`.
noun-challenge = un desafío ("Air Bridges", "Silent Spread" o "Seasons")

## In the theatre and the sandbox

story-held-title = Un cubo retenido, { $outbreaks }
story-held-cube = Cubo retenido, para { $city }
caption-held-room = Nadie despejó el cubo retenido de color { $colour }, así que sigue hasta { $city }, donde cabe.
caption-held-full = Nadie despejó el cubo retenido de color { $colour }, así que sigue hasta { $city }, que está al límite.
caption-struck-in-season = La epidemia llena { $city } con los cubos de color { $colour } que admite en esta temporada.
caption-full-in-season = La carta es { $city }. En temporada de { $colour } llega antes al límite, y se desborda.
reason-held = tenía { $count } de { $colour } al llegar el cubo retenido
reason-in-season = tenía { $count } de { $colour }, en temporada, al salir su carta
what-if-vaccine = Una vacuna en { $city }
what-if-checkpoint = Un control en { $link }
what-if-no-bridge = Sin la ruta aérea { $link }
what-if-out-of-season = Fuera de temporada
handout-vaccine = Una ciudad vacunada no recibe cubos de los brotes vecinos.
handout-checkpoint = Dos barras sobre una conexión son un control. Retiene hasta el próximo turno el primer cubo que pase.
handout-cordon = Ningún cubo entra ni sale de una ciudad acordonada por sus conexiones.
handout-gathered = Esta carta esperó sin analizar y trae { $cubes } cubos. Si no caben todos en una ciudad que ya tiene alguno, se llena y sufre un brote.
piece-vaccine = Vacuna
piece-checkpoint-tool = Control
piece-bridge = Ruta aérea
piece-cordon = Cordón
piece-volunteer = Voluntario
tool-field-hint = Elige una pieza y pulsa una ciudad para ponerla o quitarla.
tool-field-link-hint = Pulsa una ciudad y luego otra, para ponerlo o quitarlo entre ellas.
tool-bridge-hint = Pulsa dos ciudades. Los brotes cruzan la ruta. Solo en el desafío viajan además cubos por ella.
sandbox-season = Temporada: { $colour }
tool-field = Campo
sandbox-no-season = Sin temporada
sandbox-season-hint = Pulsa para el siguiente color. Una ciudad está al límite con dos cubos del color de temporada.
