### Los ajustes, las teclas y los resultados de los jugadores. Model-translated.

## Settings

settings-language = Idioma
language-system = Sistema
language-name = Español
settings-scale = Tamaño de interfaz
scale-fit = Auto
scale-note = Auto llena la ventana. Si un tamaño no cabe, la vista se desplaza.
scroll-across = Desplazar a lo ancho
scroll-down = Desplazar a lo alto
settings-window = Ventana
window-windowed = En ventana
window-full = Pantalla completa
settings-theme = Colores
theme-dark = Oscuro
theme-light = Claro, para proyectar
settings-motion = Movimiento
motion-full = Fluido
motion-reduced = Reducido
settings-tips = Consejos y explicaciones al apuntar
tips-on = Mostrar
tips-off = Ocultar
settings-sound = Sonido
sound-mute = Mudo
sound-volume = Volumen { $percent }%
sound-music = Música
sound-music-volume = Volumen de la música { $percent }%
sound-no-device = No se han encontrado altavoces ni auriculares.
sound-missing = Esta versión no tiene sonido. En Linux, compílala con --features sound.

## Keys

keys = Teclas
keys-everywhere = En general
keys-tab = Ir al control siguiente o, con Shift, al anterior
keys-arrows = Llevar el aro a lo que haya en esa dirección, incluidas las ciudades
keys-enter = Pulsa lo que rodea el anillo. Mantenla y usa las flechas para arrastrar
keys-right-click = Clic derecho: elegir entre las rutas a una ciudad
keys-primary = Pulsar el botón más brillante
keys-map = Poner el aro en el mapa, en tu peón
keys-zoom = Acercar, alejar o ver todo el mapa
keys-escape = Cancelar, cerrar o abrir el menú
keys-undo = Deshacer y rehacer
keys-sheets = Esta hoja; las reglas
keys-scale = Ampliar o reducir todo, o ajustarlo a la ventana
keys-screen = Pantalla completa; silenciar
keys-classic-actions = Tratar, construir, compartir, curar
keys-classic-role = El botón propio de tu rol
keys-end = Terminar el turno
keys-hint = Pista, o comparar una prueba; hacerlo todo
keys-ask = Pedir algo a un compañero de la máquina
keys-wait = ¡Alto, evento!
keys-peek = Mostrar u ocultar una mano privada
spoken-city = { $city }: { $things }
spoken-card = { $card }, de { $player }
spoken-links = Conecta con { $cities }.
spoken-way = A { $actions }.
spoken-own-pawn = tu peón
spoken-station = un centro de investigación
spoken-protected = protegida
spoken-case = contagiando
spoken-cubes =
    { $count ->
        [one] 1 cubo
       *[other] { $count } cubos
    } de color { $colour }
keys-answer = Decir sí o no a la máquina
keys-skip = Saltar una animación
keys-express-end = Investigar
keys-express-actions = Tratar; pista; seguirla
keys-express-dice = Elegir un dado que apartar
keys-rapid-go = Iniciar, lanzar o terminar el turno
keys-rapid-dice = Marcar un dado; relanzar; dejar uno en la base
keys-rapid-room = Llenar esa sala o, si no, activarla o ir a ella
keys-rapid-reroll = Relanzar para esa sala
keys-rapid-fly = Activar tu sala; volar hacia la ciudad más cercana; volar al otro lado
keys-rapid-hint = Pista; seguirla
keys-theatre = Visor de cadenas e historial
keys-step = Retroceder y avanzar
key-arrows = Flechas
key-space = Espacio

## Your record

results = Resultados
results-none = Aún no hay partidas terminadas. Cada una que termines se cuenta aquí.
results-real = Sin ayuda
results-real-note = Partidas en las que nadie miró una pista.
results-aided = Con pistas
results-aided-note = Partidas en las que se mostró una pista, y repartos del día en los que la máquina jugó algún turno.
results-practice = De práctica
results-practice-note = Son de práctica las partidas repetidas tras ver cartas, las que parten de una posición preparada y aquellas en que la máquina jugó la mayoría de los turnos de todos. Las guiadas no cuentan.
results-won = Ganadas
results-lost = Perdidas
results-level = Por nivel
results-role = Por rol
results-unreadable =
    { $count ->
        [one] 1 resultado no se pudo leer y se omite.
       *[other] { $count } resultados no se pudieron leer y se omiten.
    }
alert-result-not-saved = La partida no se anotó en tus resultados
