### Infection Express. Model-translated.

express-role-none = Sin rol
express-role-scientist = Científico
express-role-emergency-response = Socorrista
express-role-researcher = Investigador
express-role-medic = Médico
express-role-dispatcher = Despachador
express-ability-none = Al final de cada turno, un dado te da otro rol.
express-ability-scientist = Cura con un punto menos.
express-ability-emergency-response = Con una acción vuela a casa o a la última ciudad infectada.
express-ability-researcher = Puede relanzar cada negro de la primera tirada de investigación.
express-ability-medic = Trata un color entero de una vez, y gratis si tiene cura.
express-ability-dispatcher = Con una acción vuela a una ciudad del número sorteado.

express-event-airlift = Puente aéreo
express-event-one-quiet-night = Noche en calma
express-event-resilient-population = Población resistente
express-event-breakthrough = Hallazgo
express-event-quarantine = Cuarentena
express-event-reemergence = Reaparición
express-effect-airlift = Vuela a cualquier ciudad o quédate.
express-effect-one-quiet-night = Este turno no se infecta ninguna ciudad.
express-effect-resilient-population = Quita un cubo de una ciudad, o todos los de su color allí si tiene cura.
express-effect-breakthrough = Suma un punto a una escala sin cura.
express-effect-quarantine = Elige una ciudad: no recibirá cubos el resto del turno.
express-effect-reemergence = Cada enfermedad erradicada vuelve en una ciudad.

express-outcome-won = Ya están las cuatro curas. Ganas.
express-outcome-outbreaks = Ha ocurrido el cuarto brote. Pierdes.
express-outcome-cubes = Hacía falta un cubo y su reserva estaba vacía. Pierdes.
express-outcome-infection = El marcador de infección ha llegado al final de su escala. Pierdes.

## Why a move is refused

express-not-now =
    { $phase ->
        [actions] No durante las acciones del turno.
        [research] Las acciones han terminado. Elige qué dados apartas.
        [cap] Antes hay que ceder los puntos que superan el tope.
        [role] Antes hay que elegir un rol.
        [over] La partida ha terminado.
       *[none] No mientras se resuelven los dados.
    }
express-other-event = { $event } espera tu elección.
express-no-flight = El rol de este turno no puede volar a { $city }.
express-cure-needs = Requiere { $needed } puntos de color { $colour }; tienes { $held }.
express-no-points = La escala del { $colour } no tiene puntos que ceder.
express-not-rolled = Esta tirada no tiene tantos dados de color { $face }.
express-cured-die = { $disease } ya tiene cura, así que sus dados no se pueden apartar.
express-must-keep-black = Un dado negro debe apartarse.
express-must-keep-one = Aparta al menos un dado de cada tirada.
express-only-two = Solo se pueden apartar dos dados en total.
express-no-second-chance = Solo el Investigador puede relanzar un negro, una sola vez y antes de apartar ningún dado.

## The log

express-log-turn = Turno { $number }: { $role }
express-log-stay = Te quedas en { $city }.
express-log-fly = Vuelas a { $city }.
express-log-drive = Conduces hasta { $city }.
express-log-treated =
    Quitas { $cubes } { $cubes ->
        [one] cubo
       *[other] cubos
    } de color { $colour } de { $city }.
express-log-cured = Curas la enfermedad de color { $colour }.
express-log-rolled = La tirada de investigación da { $faces }.
express-log-kept = Apartas { $faces }.
express-log-advanced = El marcador de infección avanza a la casilla { $space } de { $last }.
express-log-epidemic = Una epidemia golpea { $city }.
express-log-event = Dos blancos traen { $event }. { $effect }
express-log-quarantined = { $city } queda en cuarentena este turno.
express-log-nothing-returns = No hay enfermedades erradicadas, así que no vuelve ninguna.
express-log-reemerged = La enfermedad reaparece en { $cities }.
express-log-point = { $disease }: la investigación llega a { $points }.
express-log-point-lost = { $disease }: la investigación ya está en { $points }, y el punto se pierde.
express-log-forwent = Cedes un punto de color { $colour }.
express-log-role = El próximo rol es { $role }.
express-log-free-role = Un seis: tú eliges el próximo rol.
express-log-dispatched = El Despachador puede volar a cualquier ciudad con el número { $number }.

## Hints

express-do-drive = conducir hasta { $city }
express-do-fly = volar a { $city }
express-do-treat = tratar el { $colour }
express-do-cure = curar el { $colour }
express-do-end = investigar
express-do-reroll = relanzar el negro
express-do-keep = apartar { $faces }
express-do-remove = quitar { $colour } de { $city }
express-do-breakthrough = sumar un punto { $colour }
express-do-quarantine = poner { $city } en cuarentena
express-do-forgo = ceder un punto { $colour }
express-do-role = ser el { $role }
express-why-cure = Ya hay puntos para una cura.
express-why-risk = La probabilidad de brote este turno baja del { $before } al { $after }.
express-why-cubes = Evita que se acumulen cubos y te deja cerca de las peores ciudades.
express-why-place = Desde allí, el próximo turno podrá hacer más.
express-why-black = Cada negro acerca la próxima epidemia.
express-why-done = Las acciones ya no dan más de sí este turno.
express-why-forced = No hay otra opción.
express-why-best = Es lo mejor de esta tirada.
express-why-settle = Seguir lanzando arriesga un negro por muy poco.
express-why-roll-on = Un segundo dado mejor compensa el riesgo de un negro.
express-why-points = Es lo que más te acerca a una cura.
express-why-role = Ese rol es el más útil en este tablero.
express-why-winning-role = Con ese rol puedes ganar en este turno.
express-why-city = Es donde hay más peligro.

## cordon replay

express-replay-turn = Turno { $number }, { $role }, en { $city }. Fase: { $phase }.
express-replay-tracks = Brotes { $outbreaks }, marcador de infección { $marker }, tasa de infección { $rate }.
express-replay-research = Investigación: { $tracks }

## The window

express-tagline = Dados en solitario
express-credit = Infection Express es un diseño de Andy Oakey. Aquí, el mapa y la escala de infección son propios de Cordon.
express-level-note =
    { $level ->
        [standard] Nada se erradica, y las escalas suman como máximo { $cap } puntos.
       *[introductory] Una enfermedad curada y sin cubos queda erradicada.
    }
express-help-goal = Ganas al curar las cuatro enfermedades. Una cura cuesta una acción, en cualquier lugar, y la escala de investigación de su color llena.
express-help-losses = Pierdes con el cuarto brote, si hace falta un cubo y no queda ninguno de su color o si el marcador de infección llega a la calavera.
express-help-actions = El turno empieza con cuatro acciones. Pulsa una ciudad con aro para ir y un cubo de tu ciudad para tratarlo.
express-help-research = Luego lanza tres dados hasta apartar dos. Un color es un punto de investigación y dos blancos son un evento. Los negros deben apartarse y acercan el marcador a la próxima epidemia.
express-help-infect = Después, un dado de color y otro de número eligen cada ciudad que se infecta. Un cuarto cubo es un brote, que contagia a todas las ciudades conectadas.
express-help-roles = Por último, un dado te da el rol del turno siguiente. Pista muestra qué haría un buen jugador.

express-track =
    Tasa de infección { $rate } · próxima epidemia a { $spaces } { $spaces ->
        [one] casilla
       *[other] casillas
    }
express-track-last =
    Tasa de infección { $rate } · derrota a { $spaces } { $spaces ->
        [one] casilla
       *[other] casillas
    }
express-track-hint = Un negro apartado avanza el marcador una casilla. Dos lo avanzan dos, o hasta el próximo icono si está más lejos. El número de la casilla indica cuántas ciudades se infectan por turno.
express-supply-hint = Cubos de color { $colour } en la reserva: { $supply }. Si hace falta uno y no hay, se pierde la partida.
express-treat-hint =
    Tratar { $colour }: { $actions ->
        [0] gratis
       *[other] 1 acción
    }
express-roll-of = { $colour } { $number }
express-way = Pulsa para ir: { $actions }.
express-way-too-far = Muy lejos: { $actions }.
express-odds-blacks =
    { $count ->
        [one] Apartar un negro
       *[other] Apartar dos negros
    }
express-odds-fatal =
    { $count ->
        [one] Un negro: pierdes
       *[other] Dos negros: pierdes
    }
express-odds-hint = Probabilidad de acabar la tirada de investigación con exactamente { $count } de color negro, si apartas dos dados cuanto antes y, como Investigador, relanzas los negros.
express-cured-detail = Sus dados ya no se pueden apartar
express-epidemic-detail = Los dados eligen una ciudad que llenar.
express-eradicated-detail = Una tirada de su color ya no hace nada

express-strip-actions = Pulsa una ciudad con aro para ir, o un cubo de la tuya para tratarlo.
express-strip-spent = No quedan acciones. Pulsa Investigar.
express-strip-keep = Plántate con dos dados, o aparta uno y sigue. Esos botones dan las probabilidades del segundo dado.
express-strip-second-chance = Como Investigador puedes relanzar un negro antes de apartar dados.
express-strip-pick = Elige qué apartar.
express-strip-cure = Tienes los puntos para una cura, que cuesta una acción.
express-strip-breakthrough = Hallazgo: elige la escala que suma un punto.
express-strip-event = { $event }: pulsa una ciudad con aro.
express-strip-cap = Las escalas superan el tope en { $count }. Elige qué punto cedes.
express-ask = Tu elección: { $deed }.
express-confirm = Confirmar
express-stay = Quedarse
express-hint = Pista
express-take-hint = Hazlo
express-hint-line = Pista: { $moves }. { $why }
express-undo-nothing = Nada que deshacer. Deshacer nunca anula una tirada; el Historial va más atrás.
express-end = Investigar
express-end-early = Dejarías { $actions } sin usar. ¿Investigar igualmente?
express-flies-to = Con una acción vuelas a una de estas: { $cities }.
express-flies-to-number = Con una acción vuelas a una ciudad con el número { $number }.

express-research = Investigación: cura con { $needed }
express-cap = Tienes { $points }, tope { $cap }
express-cure = Curar { $colour }
express-add = Sumar { $colour }
express-forgo = Ceder { $colour }
express-research-roll = Investigación
express-city-roll = Ciudad { $number } de { $rate }
express-event-roll = Evento
express-role-roll = Próximo rol
express-choose-role = Elige tu rol
express-number = Número { $number }
express-die = Dado { $number }: { $face }
express-kept = Apartado
express-to-keep = Apartar
express-must-keep = Obligado
express-kept-is-final = Un dado apartado ya no se recupera.
express-keep = Apartar { $faces }
express-keep-and-roll = Apartar { $faces } y seguir tirando
express-stop = Plantarse
express-roll-on = Seguir tirando
express-second-chance = Relanzable
express-reroll = Relanzar el negro
express-dice-legend = Color: un punto. Dos blancos: un evento. Negro: avanza el marcador.
express-events = Los seis eventos
express-last-infected = Última infectada
express-result-points = +{ $count } { $colour }
express-result-event = un evento
express-result-cap = { $count } sobre el tope
express-result-marker = marcador +{ $count }
express-result-epidemic = una epidemia
express-result-loss = Pierdes la partida
express-result-nothing = ningún punto
express-odds-each = { $chance } c/u
express-odds-clear = { $chance } de acabar sin negro
express-odds-line = { $chance }: { $result }
express-odds-overlap = Un negro debe apartarse. Si no sale, eliges entre dos dados; por eso suman más del 100 %.
express-odds-reroll = Si después apartas los menos negros posibles, acabas sin ninguno el { $none } de las veces, con uno el { $one } y con dos el { $two }.
express-coach-luck =
    Empezaste con un { $chance } de ganar. En puntos porcentuales, tus decisiones restaron { $choices } en total, y los dados { $way ->
        [gave] sumaron { $luck }. Tu turno con más suerte fue el { $turn }.
       *[took] restaron { $luck }. Tu turno con peor suerte fue el { $turn }.
    }
express-coach-method = El entrenador estima la probabilidad de ganar jugando bien antes y después de cada decisión y cada tirada. Lo que baja en una decisión se debe a ella; lo demás es suerte.
express-coach-agrees = El entrenador no ve ningún error claro en tus decisiones.
express-coach-turn =
    Turno { $turn }: { $phase ->
        [research] dados
        [event] evento
        [cap] tope
        [role] rol
       *[actions] acciones
    }
