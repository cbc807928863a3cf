### The daily deal and the puzzles. Model-translated.

## The daily deal

daily = Reparto del día
daily-title = Reparto del día { $date }
daily-heading = El reparto del día { $date }. El par es { $par }.
daily-today = Hoy, { $date }
daily-about =
    { $game ->
        [express] Los mismos dados para todos, en el nivel Estándar.
        [rapid] Las mismas ciudades y tripulación para todos, en Normal y con 120 segundos.
       *[classic] Las mismas cartas para todos: tres roles y cinco epidemias.
    } Solo cuenta tu primer intento.
daily-par = El par es { $par }: lo que saca la máquina con este reparto.
daily-par-coming = La máquina lo está jugando para fijar el par…
daily-par-is = El par es { $par }.
daily-play = Jugar este reparto
daily-again = Repetirlo, como práctica
daily-early = Ese día aún no ha llegado.
daily-line =
    { $game } { $date }: { $result ->
        [won] victoria
       *[lost] derrota
    } { $way ->
        [aided] con ayuda
        [practice] de práctica
       *[unaided] sin ayuda
    }, { $score } puntos.
daily-line-unplayed = { $game } { $date }.
daily-invitation = Pega esta línea en Reparto del día para jugar la misma partida.
daily-copy = Copiar para alguien
daily-copied = Copiado
daily-see-streak = Tu racha
daily-streak =
    { $count ->
        [0] Aún sin racha
        [one] Racha de un día
       *[other] Racha de { $count } días
    }
daily-friend = El reparto de otra persona
daily-paste = Pega su línea o escribe una fecha
daily-paste-note = Abre el reparto de ese día, sin conexión.
daily-no-date = Ahí no hay ninguna fecha. Escríbela como 2026-01-31.
daily-scoring =
    { $game ->
        [express] Cada cura vale 100. Ganar suma 300, y 15 por cada brote y cada casilla de infección que te sobren.
        [rapid] Cada ciudad vale 100. Ganar suma 300, y 15 por cada ficha de tiempo y cada diez segundos que te sobren.
       *[classic] Cada cura vale 100. Ganar suma 300, y 15 por cada brote y cada robo que te sobren.
    } Terminar el reparto del día mantiene la racha de ese juego, ganes o pierdas.

## Puzzles of one turn

puzzles = Retos
puzzles-about = Un turno cada uno, sacado de partidas de la máquina y cada vez más difícil. Resuélvelo sin la pista para marcarlo.
goal-win = Ganar
goal-survive = Resistir
puzzles-number = Reto { $number }
puzzles-heading = Reto { $number }.
puzzles-play = Jugar el reto { $number }
puzzles-count = { $count } de { $all } resueltos
puzzles-win = Gana en este turno.
puzzles-survive = Termina este turno sin perder.
puzzles-coming = No habrá epidemia, y las cartas de infección serán { $cities }.
puzzles-all = Todos los retos
puzzles-list = Elegir otro
puzzles-restart = Reiniciar
puzzles-next = Siguiente reto
puzzles-survived = El equipo aguanta un turno más.
puzzles-not-won = El turno acabó sin la última cura.
puzzles-hinted = Resuélvelo sin la pista para marcarlo.
puzzles-try-a-hint = Si te atascas, Pista muestra una solución.
puzzle-no-way = Desde aquí no hay solución. Deshaz o reinicia.
puzzles-none-found = Esas partidas no tenían ningún reto. Prueba con más, con --games.
puzzles-proof =
    { $solutions } de sus { $turns } turnos posibles { $solutions ->
        [one] cumple
       *[other] cumplen
    } el objetivo.
