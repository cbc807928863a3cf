### Cadenas, riesgo, lecciones y el simulador. Model-translated.

## A chain

story-title =
    Una { $by ->
        [roll] tirada
       *[card] carta
    }, { $count ->
        [0] ningún brote
        [one] un brote
       *[other] { $count } brotes
    }
story-card =
    { $by ->
        [roll] Tirada
       *[card] Carta
    } de infección: { $city }
story-epidemic-card =
    { $by ->
        [roll] Tirada
       *[card] Carta
    } de epidemia: { $city }
outbreak-count =
    { $count ->
        [0] 0 brotes
        [one] 1 brote
       *[other] { $count } brotes
    }
caption-spared =
    La { $by ->
        [roll] tirada
       *[card] carta
    } es { $city }, pero no se pone ningún cubo: { $reason }.
caption-room =
    La { $by ->
        [roll] tirada
       *[card] carta
    } es { $city }, donde cabe otro cubo de color { $colour }, así que nada se propaga.
caption-full =
    La { $by ->
        [roll] tirada
       *[card] carta
    } es { $city }, que ya tiene tres cubos de color { $colour } y no admite un cuarto.
caption-struck = La epidemia pone tres cubos de color { $colour } en { $city }, donde caben justos.
caption-struck-full = La epidemia lleva tres cubos de color { $colour } a { $city }, que ya tenía { $before } y se desborda.
caption-no-cube = { $city } necesita un cubo de color { $colour } y la reserva está vacía: se pierde la partida.
caption-tips =
    { $city } estalla, y { $tipped } ya { $count ->
        [one] está al límite, así que también estallará
       *[other] están al límite, así que también estallarán
    }.
caption-spills = { $city } también estalla, pero no desborda otra ciudad.
caption-last = { $city } estalla sin desbordar otra ciudad, y aquí acaba todo.
caption-eighth =
    { $city } estalla y, al ser el { $by ->
        [roll] cuarto
       *[card] octavo
    } brote, se pierde la partida.
caption-runs-out = { $city } estalla y se acaban los cubos de color { $colour }: se pierde la partida.
reason-card =
    tenía { $count } de { $colour } al salir { $by ->
        [roll] en la tirada
       *[card] su carta
    }
reason-full = tenía { $count } de { $colour } al estallar { $cause }
reason-filled = se llenó por { $fillers }, se desbordó por { $cause }
contact-infected = { $before } → { $after }
contact-tipped = al límite: estalla
contact-exhausted = no quedan cubos
contact-blocked =
    { $shield ->
        [eradicated] erradicada
        [quarantine] en cuarentena
        [medic] el Médico lo impide
        [cordon] el cordón lo impide
        [vaccine] vacunada
        [checkpoint] retenido en el control
       *[already] solo estalla una vez
    }
what-if-title = ¿Qué lo habría cambiado?
what-if-cube = Un cubo menos en { $city }
what-if-pawn = { $role } en { $city }
what-if-quarantine = Cuarentena en { $city }

worksheet-title = ¿Qué pasa ahora?
worksheet-rule =
    En una ciudad caben tres cubos de color { $colour }. Con el cuarto estalla un brote, y cada ciudad conectada recibe uno. Una ciudad solo estalla una vez por { $by ->
        [roll] tirada
       *[card] carta
    }.
worksheet-draw = 1. Dibuja una flecha por cada cubo que se propaga y rodea cada ciudad que estalla.
worksheet-count = 2. ¿Cuántos brotes hay?
worksheet-order = 3. ¿Qué ciudad hizo estallar a cuál?
worksheet-change = 4. Di un cambio que habría reducido la cadena.

## The theatre

theatre-next = Avanzar
theatre-play = Ver
theatre-pause = Pausa
theatre-next-card = Otra carta
theatre-done = Listo
theatre-scrubber = Pasos de la cadena
theatre-card =
    { $by ->
        [roll] Tirada
       *[card] Carta
    }
theatre-is-start = Este es el primer paso.
theatre-is-end = Este es el último paso.
theatre-tally = { $supply } en la reserva · Brotes: { $count } de { $last }
theatre-card-of = { $card } ({ $number } de { $all })
theatre-outbreak = Brote { $number }: { $city }
theatre-what-if = Supuesto: { $change }
theatre-real = Volver a lo ocurrido
theatre-no-what-if = Ningún cambio por sí solo la habría reducido.
theatre-sandbox = Simulador
theatre-sandbox-hint = Abre en el simulador el tablero anterior a esta carta.
theatre-slide = Diapositiva
theatre-presenter = Modo proyector
theatre-presenter-hint = Letra grande para proyectar. Avanza con las flechas o con un control remoto.
theatre-reopen =
    { $count ->
        [one] Ver este brote
       *[other] Ver esta cadena
    }
settings-theatre = Abrir el visor de cadenas al jugar
showing-always = Cada brote
showing-chains = Solo cadenas
showing-never = Nunca
alert-exported = Guardado
alert-not-exported = El archivo no se guardó
exported-copy = Copiar la ruta
stepper-limit = No va más allá de { $limit }.
preview-chain = Otro cubo { $colour }: { $outbreaks }.
preview-spared = Al límite, pero no entran cubos: { $reason }.
preview-loss = Otro cubo { $colour } aquí, y su brote hace perder la partida.

## Risk

bar-risk = Riesgo
risk-epidemic =
    Probabilidad de epidemia { $when ->
        [later] el próximo turno
       *[first] este turno
    }
risk-calm = Calma
risk-suppose = Supongamos que hay
risk-sure-epidemic = Habrá una epidemia seguro antes de las próximas infecciones.
risk-stormy = Epidemia
risk-no-epidemic = No puede haber epidemia antes de las próximas infecciones.
risk-any = Probabilidad de brote en las próximas infecciones ({ $expected } de media)
risk-on-the-map = En el mapa, la probabilidad de
risk-drawn =
    { $by ->
        [roll] Salir en los dados
       *[card] Salir del mazo
    }
risk-outbreak = Tener un brote
risk-deck = Lo que se sabe del mazo de infección, desde arriba
risk-layer = Capa { $number } del mazo de infección
risk-layer-hint =
    Todos saben qué cartas hay en una capa, pero no su orden:

    { $cities }
risk-cards = { $count } cartas, en orden desconocido
risk-waiting = Las probabilidades se muestran cuando te toca jugar.
risk-few-cards = { $count } cartas, en orden desconocido: { $cities }
risk-outbreak-hint = Muestra la probabilidad de que cada ciudad estalle en la próxima fase de infección, cadenas incluidas.
risk-drawn-hint = Muestra la probabilidad de que cada ciudad salga en la próxima fase de infección.
risk-legend = Muestra u oculta las probabilidades de la próxima fase de infección. Solo usan lo que saben los jugadores.
risk-city =
    Próximas infecciones: { $by ->
        [roll] tirada
       *[card] carta
    } { $drawn }, brote { $outbreak }
risk-city-stormy =
    Con epidemia: { $by ->
        [roll] tirada
       *[card] carta
    } { $drawn }, brote { $outbreak }
risk-cli-epidemic =
    { $when ->
        [later] Epidemia al robar en el próximo turno
       *[first] Epidemia antes de las próximas infecciones
    }: { $chance }
risk-cli-this-turn = Infecciones de este turno: { $chance } de probabilidad de brote, { $expected } esperados
risk-cli-city = Ciudad
risk-cli-drawn =
    { $by ->
        [roll] Tirada
       *[card] Carta
    }
risk-cli-outbreak = Brote
risk-cli-calm = Sin ella: { $chance } de probabilidad de brote, con una media de { $expected }
risk-cli-stormy = Con ella: { $chance } de probabilidad de brote, con una media de { $expected }
risk-cli-if-epidemic = Brote si hay epidemia

## Lessons

menu-lessons = Lecciones
lessons-solved = Resuelto
lessons-reset = Borrar progreso
lessons-reset-nothing = Aún no se ha resuelto ningún reto.
lessons-copy-of = Guardar copia de la lección { $number }
lessons-all = Lecciones
lesson-instruction = Pulsa las ciudades que crees que estallarán.
lesson-count = Brotes en total
lesson-fewer = Menos brotes
lesson-more = Más brotes
lesson-reveal = Revelar
lesson-right = Exacto
lesson-wrong = No del todo
lesson-result = Dijiste { $guess } y la respuesta es { $count }.
lesson-picked = ¿estallará?
lesson-hit = estalló, como dijiste
lesson-miss = estalló: no la viste
lesson-false-alarm = no estalló
puzzle-goal = { $goal } Luego termina el turno.
lesson-watch = Ver otra vez
lesson-puzzle = Probar el reto
puzzle-solved = ¡Resuelto!
puzzle-failed = Esta vez no
puzzle-result = Tu turno acabó con { $outbreaks }. Sin hacer nada: { $idle }.
puzzle-retry = Reintentar
puzzle-no-risk = Un reto te dice las próximas cartas, así que no hay probabilidades.
puzzle-next = Otra lección
puzzle-not-saved = Un reto no se guarda como partida.

## The sandbox

menu-sandbox = Simulador
sandbox-open = Abrir en el simulador
tool-cube = Cubos
tool-cube-hint = Pulsa una ciudad para añadir un cubo; el cuarto clic la vacía. El clic derecho quita uno. Luego elige Infectar.
tool-own-colour = Color local
tool-station = Centros
tool-station-hint = Pulsa una ciudad para poner o quitar un centro de investigación.
tool-pawn = Peones
tool-pawn-hint = Elige un rol y pulsa una ciudad para poner su peón. Púlsala otra vez para quitarlo.
tool-cards = Mazos
tool-cards-hint = Elige un montón y pulsa ciudades para apilar sus cartas en orden. Pulsa otra vez para retirar una.
tool-infect = Infectar
tool-infect-hint = Pulsa una ciudad para revelar su carta de infección y ver qué pasa.
pile-top = Encima del mazo de infección
pile-bottom = Fondo
pile-discard = Descarte de infección
pile-players = Mazo de juego
sandbox-unstack = Retirar todas
sandbox-pile = { $pile }: { $cards }
sandbox-shuffled = Aquí no hay nada apilado.
sandbox-stack = Apilar: { $card }
sandbox-cure = Cura del { $colour }
sandbox-cure-hint = Pulsa para poner o quitar la cura. Con cura y sin cubos en el tablero, queda erradicada. Cubos en la reserva: { $supply }.
sandbox-pawns = Una partida tiene de dos a cinco peones.
sandbox-won = Cuatro curas ganarían la partida: deja una enfermedad sin curar.
sandbox-outbreaks = Brotes
sandbox-epidemics = Epidemias habidas
sandbox-less = Bajar: { $track }
sandbox-more = Subir: { $track }
sandbox-epidemic = Provocar epidemia
sandbox-play = Jugar desde aquí
sandbox-save = Guardar escenario
sandbox-clear = Vaciar el tablero
sandbox-nothing-to-undo = Nada que deshacer.
sandbox-lost = Esa carta haría perder la partida, así que el tablero queda como estaba.

## After a game

debrief-cubes = Cubos en el tablero, turno a turno
debrief-outbreaks = Brotes acumulados
debrief-legend = Haz clic o arrastra para ver el mapa en cualquier turno.
debrief-map-hint = Cuanto mayor es la marca de una ciudad, más cubos tiene. Un estallido es un brote en ese turno.
debrief-scrub = Turnos de la partida
debrief-replay = Ver la partida acelerada
debrief-pause = Pausar la partida acelerada
debrief-start = El principio
debrief-chain = Lo peor: { $outbreaks } desde { $city }, en el turno { $turn }
debrief-no-chain = No hubo brotes en estos turnos.
debrief-watch = Ver la cadena más larga
debrief-watch-one = Ver el brote
