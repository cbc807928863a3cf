### Archivos, jugadas escritas y la línea de comandos. Model-translated.

file-error = { $file }: { $cause }
file-error-line = { $file }, línea { $line }: { $cause }
file-missing = Ese archivo no existe.
file-unreadable = No se puede leer el archivo: { $reason }.
file-folder = Esto es una carpeta, no un archivo.
file-too-large = El archivo supera el límite de { $limit } MB.
file-too-deep = Los paréntesis y corchetes superan el límite de { $limit } niveles.
file-text-too-long = En `{ $field }`: el texto supera el límite de { $limit } caracteres.
file-list-too-long = En `{ $field }`: la lista supera el límite de { $limit } elementos.
file-not-text = No es un archivo de texto plano. Guárdalo como texto (.txt o .ron).
file-rich-text = Esto es texto enriquecido; guárdalo como texto sin formato.
file-not-utf8 = Aquí hay letras que no se pueden leer. Revísalas y guarda el archivo como UTF-8.
file-empty = El archivo está vacío. El escenario más corto es ().
file-cut-off = El archivo está cortado: termina sin cerrar un { $opener }.
file-open-quote = En esta línea se abren unas comillas " que no se cierran.
file-curly-quote = { $quote } es una comilla tipográfica. Usa comillas rectas: "así".
file-single-quote = Los nombres van entre comillas dobles: "así".
file-wrong-bracket = Aparece { $found }, pero lo que se abrió en la línea { $line } necesita antes { $wanted }.
file-stray-bracket = Este { $found } no cierra nada.
file-newer = El archivo tiene la versión de formato { $found }, posterior a la versión { $known } que lee este Cordon. Actualiza Cordon para abrirlo.
file-bad-version = { $found } no es una versión de formato. Este Cordon lee las versiones de la 1 a la { $known }.
file-unknown-game = En `game`: este Cordon no juega a "{ $typed }", solo a "classic", "express" y "rapid".
file-unknown-field = `{ $typed }` no es un campo válido aquí.
file-unknown-word = `{ $typed }` no es una de las opciones de este campo: { $choices }.
file-missing-comma = Falta una coma después de { $after }
file-bad-escape = Una barra invertida dentro de un texto se escribe dos veces: \\
file-hash-comment = Un comentario empieza por // y no por #.
file-missing-field = Falta el campo `{ $field }`.
file-field-twice = El campo `{ $field }` aparece dos veces.
file-expected = Aquí debería haber { $what }, pero hay { $found }
file-bad-cubes = Cada entrada de `cubes` es una ciudad, un color y una cantidad: ("Lima", "yellow", 2).
file-syntax = Esto no se puede leer: { $reason }.
file-move = No se puede hacer la jugada { $number }, "{ $typed }". { $reason }
history-lost = El historial de esta partida no está disponible, porque sus jugadas ya no llevan a la posición guardada. Se abre en esa posición.

expected-boolean = true o false
expected-colon = dos puntos tras el nombre del campo
expected-comma = una coma, o un paréntesis o corchete de cierre
expected-end = solo espacio en blanco tras el último paréntesis
expected-field = el nombre de un campo, sin comillas
expected-list = una lista entre corchetes
expected-number = un número entero que quepa en el campo, con las cifras del 0 al 9
expected-quotes = texto entre comillas dobles
expected-round = paréntesis
expected-word = una palabra sin comillas

name-unknown = "{ $typed }" no es { $noun }.
name-suggest = { $problem } ¿Querías decir "{ $nearest }"?
noun-card = una carta
noun-city = una ciudad
noun-colour = un color
noun-event = un evento
noun-game = un juego
noun-goal = un objetivo
noun-wish = algo que pedir a un compañero
noun-move = una jugada
noun-role = un rol
noun-crisis = una crisis
noun-face = una cara de un dado
noun-land = una costa incluida ("usa", "world" o "none")
noun-level = un nivel
noun-outcome = un resultado
noun-phase = una fase
noun-room = una sala
noun-supply = un suministro
noun-time = un número de segundos

move-missing-name = Termina donde debería ir { $noun }.
move-missing-word = Falta la palabra "{ $word }".
move-trailing = Sobra "{ $text }" al final.
move-too-many = Esa jugada admite como máximo { $most }.

flaw-in = En `{ $field }`: { $flaw }
flaw-range = { $found } está fuera de rango. Debe ir de { $least } a { $most }.
flaw-players = Una partida tiene de 2 a { $most } jugadores, no { $found }.
flaw-role-twice = Dos jugadores tienen el rol { $role }.
flaw-not-seated = Ningún jugador tiene el rol { $role }.
flaw-card-twice = La carta { $card } está en dos sitios. Ya está en `{ $first }`.
flaw-infection-twice = La carta de infección { $card } está en dos sitios. Ya está en `{ $first }`.
flaw-epidemic-place = Una carta "Epidemic" solo puede estar en `player_deck`.
flaw-epidemics = Demasiadas epidemias: entre resueltas y apiladas suman { $found }, y `epidemics` es { $most }.
flaw-fourth-cube = En { $city } no cabe un cuarto cubo de color "{ $colour }". El máximo es 3.
flaw-cubes = Son más cubos de color "{ $colour }" que los { $most } que existen.
flaw-eradicated = { $city } tiene cubos de color "{ $colour }", pero "{ $colour }" figura en `eradicated`.
flaw-twice = { $name } figura dos veces.
flaw-exact-length = La longitud de la lista es { $found } y debe ser { $most }.
flaw-length = La longitud de la lista es { $found } y debe ir de { $least } a { $most }.
flaw-too-many = Es demasiado para "{ $thing }": el máximo es { $most }.
flaw-dice = El rol { $role } tiene más de { $most } dados.
flaw-name = Un nombre tiene de 1 a 24 letras, en una sola línea y sin comas.
flaw-not-on-map = "{ $typed }" no está en este mapa.
flaw-same-roll = { $one } y { $other } tienen el mismo color y número.
flaw-too-close = { $one } y { $other } se taparían. Deja una distancia de al menos 30.
flaw-own-link = { $name } figura entre sus propias conexiones.
flaw-unreachable = Ninguna conexión lleva a { $name }.
flaw-stations = Solo existen seis centros de investigación.
flaw-stored = Solo el rol Contingency Planner puede archivar un evento, no el rol { $role }.
flaw-deal = Este campo no se puede usar con `deal: true`, que prepara su propia posición.
flaw-not-with = Este campo no se puede usar con `{ $other }`.
flaw-version = Este campo necesita `version: { $version }`, o que no haya `version`.
flaw-pile-cards = Los montones suman { $found } cartas, y solo hay { $most } para llenarlos.
flaw-pile-epidemics = Los montones tienen { $found } epidemias, pero `epidemics` menos `epidemics_resolved` deja { $left }.
flaw-pile-stack = Con las cartas de `player_deck` encima, este montón no puede tener ese número de epidemias.
flaw-impossible = Ninguna partida puede llegar a esto.

## cordon replay

replay-turn =
    Turno { $number }, del { $role }: { $phase ->
        [discard] una mano supera el límite.
        [window] se puede jugar un evento.
        [forecast] falta ordenar el Pronóstico.
       *[actions] acciones restantes { $actions }.
    }
replay-tracks = Brotes { $outbreaks }, tasa de infección { $rate }, robos restantes { $draws }.
replay-stations = Centros: { $cities }
replay-disease = { $disease } ({ $status }): { $cubes }
replay-player = { $role } en { $city }: { $cards }
replay-stored = { $event } (evento archivado)
replay-none = nada
output-unwritable = No se puede escribir la salida: { $reason }.
output-is-input = { $file } es el archivo que se está leyendo y se sobrescribiría. Elige otro nombre para la imagen.
output-is-game = { $file } es un escenario o una partida guardada y se sobrescribiría. Elige otro nombre para la imagen.

## Opening the window

start-no-window = Esta compilación no tiene ventana. Para jugar, compila con las opciones predeterminadas, o usa `cordon replay FILE`.
start-no-display = No hay pantalla en la que abrir una ventana. Inicia Cordon desde un escritorio (en Linux necesita X11 o XWayland, con DISPLAY definido), o usa `cordon replay FILE`, que no la necesita.
start-no-library = La ventana necesita la biblioteca del sistema { $library }, que falta. Instálala (en Debian y Ubuntu: `sudo apt install { $package }`), o usa `cordon replay FILE`, que no necesita ventana.
start-no-adapter = No se encontró un adaptador gráfico que funcione. Instala o actualiza un controlador de Vulkan, Metal, DirectX 12 u OpenGL (en Debian y Ubuntu: `sudo apt install mesa-vulkan-drivers libegl1`, que también funciona sin GPU), o usa `cordon replay FILE`, que no lo necesita.
start-next-adapter = La ventana no se abrió, así que se prueba el siguiente adaptador gráfico: { $reason }
start-failed = La ventana se cerró por un error gráfico. Tu partida está guardada; vuelve a iniciar Cordon y elige Continuar.
crash-title = Cordon se cerró de forma inesperada
crash-body = Lo sentimos. Las partidas se guardan tras cada jugada, así que Continuar sigue donde estabas. Hay un informe del fallo en { $file }, que no se ha enviado a ninguna parte.
crash-copy = Copiar el informe
crash-show = Ver el informe

## cordon simulate and cordon hint

simulate-result = { $bot }: ganó { $won } de { $games } ({ $share }). Derrotas: { $lost }. { $decisions } jugadas en { $seconds } s.
simulate-clicks = Clics por turno: mediana { $median }, media { $mean }; el { $share } de los turnos requiere seis o menos.
simulate-share = { $share }%, intervalo del 95% de { $low } a { $high }
simulate-bad-roles = --roles admite roles distintos, y no más que jugadores haya (5 como máximo).
simulate-progress = [{ $bar }] { $done } de { $games } partidas
hint-over = La partida ha terminado, así que no hay jugada que sugerir.
no-map = Rapid Response no tiene cubos, así que no hay brotes que explicar ni predecir.
simulate-bad-pace = El ritmo es un número de segundos de 0.1 a 60.

## Maps of one's own, experiments, and saving as

noun-measure = una medida ("size" o "peak")
noun-model = un modelo ("chain" o "sir")
noun-number = un valor que recorrer ("density", "transmission", "recovery" o "count")
noun-protection = una forma de proteger ("none", "random", "hubs" o "best")
flaw-ambiguous = En una jugada, el nombre "{ $name }" podría confundirse con "{ $other }". Ponle otro nombre a la ciudad.
flaw-small-map = Una partida completa necesita cinco ciudades de cada color, para las curas. A este mapa le faltan { $lacking }.
flaw-small-map-part = { $count } de color { $colour }
flaw-within = { $found } está fuera de rango. Debe ir de 0 a { $most }.
flaw-above = { $found } está fuera de rango. Debe ser mayor que 0, y como mucho { $most }.
flaw-only-with = Esto necesita también `{ $other }`.
file-not-two-names = La fila "{ $row }" debe tener dos nombres, separados por una coma, un punto y coma o un tabulador como las demás. Tiene { $found }.
file-bad-row = En la fila "{ $row }": { $flaw }
file-no-links = No tiene conexiones. Pon dos nombres en cada fila, como Biblioteca,Comedor.
file-too-many-cities = Esta fila añade una ciudad de más. Un mapa tiene como mucho { $most }.
browser-title = Abrir un escenario, una partida, un experimento o un CSV de conexiones
browser-filter = Escenarios, partidas y mapas
browser-empty = Aquí no hay carpetas ni archivos del tipo adecuado.
browser-save-as = Guardar como
browser-name = Nombre del archivo
browser-no-name = Escribe un nombre para el archivo.
browser-name-taken = Ya hay un archivo con ese nombre. Escribe otro.
exported-folder = Abrir carpeta
alert-no-opener = El sistema no tiene con qué abrir { $file }: { $reason }
alert-lesson-saved = Ya aparece en Lecciones
