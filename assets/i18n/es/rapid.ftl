### Rapid Response. Model-translated.

rapid-role-analyst = Analista
rapid-role-director = Director
rapid-role-engineer = Ingeniero
rapid-role-flight-planner = Navegante
rapid-role-recycler = Reciclador
rapid-role-supply-specialist = Jefe de suministros
rapid-role-technician = Técnico
rapid-ability-analyst = Relanza más veces por turno que los demás.
rapid-ability-director = Puede dejar un dado en la base para un compañero.
rapid-ability-engineer = Puede girar sus aviones a cualquier cara.
rapid-ability-flight-planner = Vuela hasta dos ciudades con un avión.
rapid-ability-recycler = Lanza un dado menos por residuos y se salta la primera casilla de reciclaje.
rapid-ability-supply-specialist = Asigna dados de uno en uno, sin atender a los grupos.
rapid-ability-technician = Camina hasta dos salas con un dado.

room-first-aid = Botiquín
room-water = Agua
room-vaccine = Vacuna
room-food = Comida
room-power = Energía
room-recycling = Reciclaje
room-cargo-bay = Bodega
face-first-aid = botiquín
face-water = agua
face-vaccine = vacuna
face-food = comida
face-power = energía
face-plane = avión

crisis-distraction = Distracción
crisis-turbulence = Turbulencia
crisis-extreme-winds = Vendaval
crisis-equipment-failure = Avería
crisis-safety-drill = Simulacro
crisis-evacuation = Evacuación
crisis-supply-spill = Derrame
urgent = Entrega urgente
trouble-distraction = Hasta que se agote el reloj, todos tienen un dado menos.
trouble-turbulence = Hasta que se agote el reloj, moverse cuesta un dado más.
trouble-extreme-winds = Hasta que se agote el reloj, cada vuelo cuesta un avión más.
trouble-equipment-failure = Cada dado asignado vuelve a su dueño.
trouble-safety-drill = Todos vuelven a su sala inicial.
trouble-evacuation = El avión se aleja { $cities } ciudades de la ciudad en apuros más cercana.
trouble-supply-spill = Una caja de la bodega vuelve a su sala.
urgent-trouble = La ciudad en apuros más cercana debe recibir antes una caja de { $supply } por separado.

rapid-outcome-won = Todas las ciudades tienen sus suministros. El equipo gana.
rapid-outcome-time = El reloj se agotó y no quedaban fichas de tiempo. El equipo pierde.
rapid-outcome-waste = Los residuos han llegado al final de su escala. El equipo pierde.

## Why a move is refused

rapid-not-now =
    { $phase ->
        [actions] No en mitad de un turno.
        [handover] Aún no se han lanzado los dados.
        [over] La partida ha terminado.
       *[none] No mientras la partida está en pausa.
    }
rapid-not-the-crisis = La crisis espera una de sus propias opciones.
rapid-one-way = El reloj no puede marcar más tiempo que antes.
rapid-untimed = Esta partida no se cronometra, así que su reloj solo puede agotarse.
rapid-no-such-dice = Esos dados no están entre los que tienes sin usar.
rapid-nothing-to-reroll = No hay ningún dado que relanzar.
rapid-no-rerolls = Ya no puedes relanzar en este turno.
rapid-hq-face = El dado de la base conserva su cara.
rapid-already-there = Eso no cambiaría nada.
rapid-too-far = Está demasiado lejos para un movimiento.
rapid-dice-needed =
    { $count ->
        [one] Eso requiere 1 dado, contando el camino.
       *[other] Eso requiere { $count } dados, contando el camino.
    }
rapid-planes-needed =
    { $count ->
        [one] Un vuelo requiere un dado de avión.
       *[other] Un vuelo requiere { $count } dados de avión.
    }
rapid-room-full = La sala { $room } está llena y falta activarla.
rapid-group-needs =
    { $count ->
        [one] El siguiente grupo requiere 1 dado de { $face }.
       *[other] El siguiente grupo requiere { $count } dados de { $face } a la vez.
    }
rapid-needs-different = Reciclaje requiere una cara que aún no tenga.
rapid-bay-needs-plane = La bodega necesita antes su dado de avión.
rapid-no-reward = La sala { $room } aún no llega a una recompensa.
rapid-no-city = El avión no está en una ciudad en apuros.
rapid-crates-missing = La bodega aún necesita { $crates }.
rapid-needless-return = Otras cajas solo se devuelven para hacer sitio, y no más de las necesarias.
rapid-hq-taken = Ya hay un dado en la base.

## The log

rapid-log-no-dice = { $player } no tiene dados que lanzar.
rapid-log-rolled = { $player } saca { $faces }.
rapid-log-rerolled = Al relanzar saca { $faces }.
rapid-log-walked = { $player } camina a { $room }.
rapid-log-flew = El avión vuela a { $city }.
rapid-log-assigned =
    { $player } asigna { $count ->
        [one] 1 dado
       *[other] { $count } dados
    } en { $room }.
rapid-log-left = { $player } deja un dado de { $face } en la base.
rapid-log-converted = { $player } gira un avión a { $face }.
rapid-log-loaded =
    { $count ->
        [0] Ninguna caja de { $supply } va
        [one] 1 caja de { $supply } va
       *[other] { $count } cajas de { $supply } van
    } a la bodega.
rapid-log-unloaded = De vuelta de la bodega: { $crates }.
rapid-log-wasted =
    { $count ->
        [0] No se generan residuos.
       *[other] Los residuos suben en { $count }, hasta { $waste }.
    }
rapid-log-recycled = El reciclaje baja los residuos en { $count }, hasta { $waste }.
rapid-log-urgent = La caja urgente llega a { $city }.
rapid-log-delivered = { $city } recibe sus suministros y el equipo gana una ficha de tiempo.
rapid-log-delivered-no-token = { $city } recibe sus suministros. No quedan fichas de tiempo que ganar.
rapid-log-token =
    El reloj se agota y se paga una ficha. { $tokens ->
        [0] Era la última.
        [one] Queda 1.
       *[other] Quedan { $tokens }.
    }
rapid-log-city = { $city } necesita ahora { $crates }.
rapid-log-forwent = { $player } renuncia a un dado de { $face }.
rapid-log-covered = { $city } necesita antes una caja de { $supply }.
rapid-log-restarted = El reloj se pone en marcha.

## cordon replay

rapid-replay-turn = Turno { $number }, del { $role }. Fase: { $phase }. Reloj: { $left }.
rapid-replay-tracks = Fichas de tiempo { $tokens }, residuos { $waste }, ciudades en el mazo { $deck }.
rapid-replay-plane = El avión está en { $city }. En apuros: { $cities }
rapid-replay-bay = Bodega: { $crates }

## Setting up

rapid-tagline = Dados en tiempo real, de dos a cuatro
rapid-credit = Pandemic: Rapid Response es un diseño de Kane Klenko.
rapid-players-note = Empieza el jugador 1. Pasaos el ratón, o cede asientos a la máquina.
rapid-level-note = { $all } ciudades que abastecer; al empezar se conocen { $face_up }.
rapid-timer = Reloj
rapid-seconds = { $seconds } s
rapid-no-timer = Sin reloj
rapid-timer-note = El juego original usa 120 segundos. Con más, es más relajado.
rapid-untimed-note = Práctica sin reloj. Se paga una ficha cada { $turns } turnos.
rapid-crises-off = Sin crisis
rapid-crises-on = Con crisis
rapid-help-goal = El equipo gana al entregar las cajas que necesita cada ciudad.
rapid-help-time = Al agotarse el reloj pagas una ficha de tiempo y aparece otra ciudad. Si no tienes ficha, pierdes. Cada entrega te da una.
rapid-help-dice = En tu turno lanzas tus dados libres y puedes relanzar dos veces. El botón de flechas de una sala relanza los que no le sirven.
rapid-help-rooms = Pulsa un grupo iluminado para ir allí y asignar los dados que pide; cada puerta cuesta un dado. Si llegan a una casilla con +2, por ejemplo, Activar envía dos cajas a la bodega y libera esos dados.
rapid-help-waste = Producir cajas genera residuos, y si su escala se llena, pierdes. Reciclaje pide dados todos distintos.
rapid-help-deliver = Pulsa una ciudad para volar hacia ella con dados de avión. Al llegar, pon un dado de avión en la bodega y pulsa Entregar.
rapid-help-marks = Pasa el cursor para ver qué gastaría un clic. Pulsa dados para marcarlos: los marcados se relanzan o se gastan primero.
rapid-help-keys = La letra de una sala la llena, y con Mayús relanza para ella. A activa tu sala, F vuela y Espacio termina el turno.

## The board

rapid-board = El tablero
rapid-hq = Base
rapid-hq-hint = La base guarda las fichas de tiempo. Se paga una cada vez que se agota el reloj; si no hay, se pierde la partida. Cada entrega da una de la reserva.
rapid-waste = Residuos { $count }/{ $last }
rapid-waste-hint = Al activar una sala de suministros se lanzan sus dados, y cada cara de { $faces } suma un residuo. El reciclaje quita residuos.
rapid-waste-added = Residuos +{ $count }
rapid-tokens = Fichas de tiempo
rapid-tokens-held = { $count } ({ $reserve } en reserva)
rapid-cities = Ciudades
rapid-cities-left = { $count } en apuros, { $deck } por salir
rapid-cities-hint = Sale otra ciudad cada vez que se agota el reloj. Abastécelas todas para ganar.
rapid-dice-free =
    { $count ->
        [one] 1 dado libre
       *[other] { $count } dados libres
    }
rapid-group = Grupo { $number } de { $room }
rapid-reward-crates = +{ $count }
rapid-reward-waste = −{ $count }
rapid-reroll-for = Relanzar para { $room }
rapid-activate = Activar
rapid-deliver = Entregar
rapid-activate-room = Activar { $room }
rapid-crate = Caja { $number }: { $supply }
rapid-crate-hint = Pulsa para marcarla. Si falta sitio en la bodega, las cajas marcadas vuelven a sus salas.
rapid-away =
    { $count ->
        [0] El avión está aquí
        [one] A 1 ciudad
       *[other] A { $count } ciudades
    }
rapid-turns-left =
    { $count ->
        [one] Queda 1 turno
       *[other] Quedan { $count } turnos
    }
rapid-nobody-in-need = No habrá ciudades en apuros hasta que se agote el reloj. Aprovecha para reciclar y producir cajas.
rapid-run-out = Agotar el reloj ya
rapid-supplied =
    { $count ->
        [0] No se abasteció ninguna ciudad.
       *[other] Ciudades abastecidas, { $count } de { $all }: { $cities }.
    }

## The turn

rapid-start = Iniciar el reloj
rapid-begin = Empezar
rapid-roll = Lanzar
rapid-not-started = Empieza antes, con el botón grande.
rapid-strip-ready = Estudia el tablero y empieza. Las reglas están en Menú.
rapid-strip-practice = Práctica: este es otra vez el turno { $turn }. Al empezar, una pista muestra cada clic.
rapid-handover = { $player }, pulsa y lanza ({ $seconds } s)
rapid-handover-untimed = { $player }, pulsa y lanza
rapid-rerolls =
    { $count ->
        [0] Relanzar: 0
        [one] Relanzar: 1
       *[other] Relanzar: { $count }
    }
rapid-reroll-all = Relanzar todo
rapid-reroll-marked = Relanzar los marcados
rapid-take-fewer = Activar y cargar menos
rapid-convert = Girar un avión a { $face }
rapid-leave = Dejar dado en la base
rapid-mark-one = Antes, pulsa el dado que dejas.
rapid-marked = marcado
rapid-fate-walk = ir
rapid-fate-fly = volar
rapid-fate-reroll = relanzar
rapid-fate-use = usar
rapid-undo-nothing = Nada que deshacer. Deshacer nunca anula una tirada ni devuelve tiempo.
rapid-history-is-practice = El Historial para el reloj, así que la partida se marcaría como práctica. Púlsalo otra vez para verlo.
rapid-price-walk = Caminar a { $room }, gastando { $dice }.
rapid-price-assign =
    Asignar { $dice }{ $converted ->
        [0] .
        [one] , girando un avión.
       *[other] , girando { $converted } aviones.
    }
rapid-price-reroll = Relanzar { $dice }.
rapid-price-fly =
    Volar a { $city } por { $count ->
        [one] 1 avión.
       *[other] { $count } aviones.
    }
rapid-price-load = Cargar { $count } de { $supply }. Dados a lanzar por residuos: { $dice }.
rapid-price-return = { $load } Para hacer sitio, devolver { $crates }.
rapid-price-recycle =
    { $count ->
        [0] No hay residuos que quitar. Esto solo libera los dados.
       *[other] Bajar los residuos en { $count }.
    }
rapid-price-deliver = Entregar en { $city }.

## With the clock stopped

rapid-curtain = El reloj está parado, en el turno de { $player }.
rapid-time-is-up = ¡Tiempo!
rapid-crisis = Crisis
rapid-choose = El reloj espera tu elección.
rapid-go-now = Seguir
rapid-countdown = El juego sigue en { $seconds }
rapid-choice-forgo = Renunciar a un dado de { $face }
rapid-choice-spill = Devolver una caja de { $supply } ({ $count } en bodega)
rapid-choice-evacuate = Llevar el avión a { $city }
rapid-choice-cover = Dar la urgencia a { $city }
rapid-why-make = Produciendo { $supply } para { $city }.
rapid-why-stock = Acumulando { $supply } para las próximas ciudades.
rapid-why-recycle = Bajando los residuos, que van por { $count } de { $last }.
rapid-why-deliver = Entregando las cajas en { $city }.
rapid-why-bay = Preparando la bodega para la próxima entrega.
rapid-why-fly = Rumbo a { $city }.
rapid-why-planes = Buscando aviones para volar a { $city }.
rapid-why-fly-on = Moviendo el avión, de cara a las próximas ciudades.
rapid-why-dice = Buscando dados que le sirvan al equipo.
rapid-why-wait = Yendo ya a { $room }, para ahorrar dados el próximo turno.
rapid-why-lend = Dejando un dado de { $face } para el equipo.
rapid-why-pass = Nada más vale el tiempo que cuesta: se puede terminar el turno.
rapid-why-roll = El turno empieza con una tirada.
rapid-why-harm = Esa opción es la menos dañina.
rapid-crew-busy = La máquina juega este asiento. Pulsa su robot para relevarla.
rapid-handover-computer = { $player } recoge los dados
rapid-hint-tip = Muestra cada clic que haría la máquina en este turno, y por qué. Marca como práctica una partida con reloj.
rapid-hint-is-practice = Una pista marcaría como práctica esta partida con reloj. Pulsa Pista otra vez para verla.
rapid-key-walks = { $reason } Pulsa la tecla otra vez para solo ir allí.
rapid-die-wastes = La papelera: esta cara suma un residuo si sale en la tirada de residuos de una sala. Usarla ahora no suma ninguno.
rapid-price-risk = Esa tirada tiene un { $chance } de perder la partida.
rapid-dropped = ¡Cajas para { $city }!
rapid-pace =
    { $count ->
        [0] Para ganar hay que abastecer una ciudad cada { $allowed }, y hubo { $taken } en total.
       *[other] Cada ciudad llevó { $taken } de media. Para ganar hace falta una cada { $allowed }.
    }
rapid-debrief-tokens = Entregas y fichas de tiempo
rapid-debrief-waste = Residuos
rapid-debrief-delivery = { $city }, tras { $time }
rapid-debrief-turns =
    { $count ->
        [one] 1 turno
       *[other] { $count } turnos
    }
rapid-debrief-seconds = En qué se fue el tiempo
rapid-debrief-clicks = En qué se fueron los clics
rapid-debrief-dice = Tiradas
rapid-debrief-rooms = Salas
rapid-debrief-flying = Vuelos
rapid-debrief-ending = Fin de turno
rapid-debrief-part = { $player }. { $errand }: { $amount }
rapid-coach-heading = Los turnos que más costaron. Pulsa uno para practicarlo.
rapid-coach-cost = Costó unos { $seconds } s
rapid-coach-slow = Duró { $seconds } s más de lo que habría tardado un equipo constante.
rapid-coach-slip = Tú: { $made } Entrenador: { $instead }
rapid-coach-small = Varios clics rindieron un poco menos de lo que podían.
rapid-coach-tip = Decidir mejor habría ahorrado unos { $choices } s más adelante, y el turno fue { $slowness } s más lento que a 3,5 s por clic. Pulsa para abrir ahí una rama de práctica, con pistas.
