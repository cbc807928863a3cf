### Los compañeros que lleva la máquina, las pistas y el entrenador. Model-translated.

## Steps of a plan

plan-drive = Conducir a { $city }
plan-shuttle = Lanzadera a { $city }
plan-fly = Volar a { $city }, pagando { $card }
plan-dispatch = { $player }: { $step }
plan-build = Construir centro
plan-cure = Curar { $colour }
plan-give = Dar { $card } a { $player }
plan-take = Tomar { $card } de { $player }
plan-discard = Descartar { $card }
plan-order = Orden: { $cities }

## Computer seats

computer = Máquina
computer-for = La máquina lleva a { $player }
computer-on = Deja este puesto a la máquina.
computer-off = La máquina lleva este puesto. Pulsa para llevarlo tú.
computer-thinking = { $player } está pensando…
computer-says = { $player }: { $why }
computer-busy = Está jugando la máquina. Pulsa Parar para intervenir.
computer-stop = Parar
computer-stop-hint = Detén la máquina para jugar un evento o hacer tú sus jugadas.
computer-go-on = Sigue, máquina
computer-faster-hint = Hace de una vez las jugadas que quedan en este turno.
ask-question = { $asker } pregunta a { $player }: ¿puedo { $favour }?
ask-peek = Pulsa tu ojo para ver cuál.
ask-pawn = mover tu peón a { $city }
ask-pick-pawn = usar { $ability } con tu peón
ask-card = tomar tu carta { $card }
ask-hidden-card = tomar una de tus cartas
ask-event = jugar tu evento { $event }
ask-hidden-event = usar una de tus cartas
ask-yes = Sí
ask-no = No
ask-no-hint = La máquina hace otro plan y no vuelve a pedir esto en este turno.

## Hint

advice = Pista
advice-hint = Muestra qué haría ahora la máquina, y por qué.
advice-thinking = Pensando…
advice-peek = La pista solo usa las cartas de { $player }. Muéstralas para verla.
advice-not-in-window = Con manos ocultas no hay pista entre cartas, porque revelaría quién tiene un evento.
advice-step = Un paso
advice-all = Hazlo todo
advice-all-hint = Da todos los pasos menos terminar el turno, para que aún puedas deshacerlos.
advice-breaks-promise = «{ $wish }» saldría demasiado caro ahora.
advice-done = Solo falta terminar el turno.

## The coach

coach-heading = Dónde habría jugado distinto el entrenador. Pulsa un turno para reintentarlo.
coach-thinking = El entrenador está repasando la partida…
coach-agrees = El entrenador no ve ningún error claro en los turnos jugados por personas sin pista.
coach-turn = Turno { $turn }, { $player }
coach-chances = Ganar: tú { $played }, entrenador { $best }
coach-says = Entrenador: { $why }
coach-hint = El entrenador estimó la probabilidad de ganar en { $played } tras este turno, y en { $best } tras el suyo. Pulsa para abrir ahí una rama de práctica, con una pista.
coach-back = Volver a la partida terminada
puzzle-no-hint = La máquina no conoce las cartas que anuncia el reto.
puzzle-no-computer = El reto lo resuelves tú.

## Requests

team = Equipo
team-hint = En qué trabaja cada compañero y qué se le ha pedido.
team-plans-of = Planes de { $player }
wish-go = Ir a { $city }
wish-treat = Tratar { $city }
wish-meet = Verse con { $player } en { $city }
wish-collect = Reunir cartas del { $colour }
wish-keep = Guardar { $card }
wish-hold = Reservar { $event }
wish-keep-hidden = Guardar una carta
request-ask = Pedir algo a { $player }
request-ask-panel = Nueva petición para { $player }
request-point = Petición a { $player }: pulsa una ciudad del mapa o una de sus cartas.
request-pick = Pedir a { $player }:
request-not-theirs = { $player } no tiene esa carta. Pulsa una ciudad o una de sus cartas.
request-too-many = Como mucho puede haber { $most } peticiones abiertas. Retira una primero.
request-asked = Pedido: { $wish }
request-insisted = Cueste lo que cueste: { $wish }
request-promised = Prometido: { $wish }
request-objection = { $player }: «{ $wish }» bajaría nuestras opciones de ganar del { $rather } al { $asked }.
request-insist = Insistir
request-put-off = Este turno no
request-withdraw = Retirar
request-withdraw-named = Retirar «{ $request }»
request-withdraw-panel = Anular «{ $wish }»
request-more = { $count } más
reply = «{ $wish }»: lo haré, y si nos sale caro lo diré en mi turno.
reply-instead = Eso sustituye a «{ $wish }».
reply-thanks = Gracias
warn-promised = { $player } se comprometió a guardar { $card }.

## What teammates say

intention-collects = Reúne cartas del { $colour }: { $held } de { $needed }.
intention-ready = Tiene las cartas para curar el { $colour }; le falta llegar a un centro.
intention-meets = Espera verse con { $player } en { $city }, por la carta { $card }.
intention-none = Aún no tiene ninguna cura a la vista.
appeal-keep = Tengo { $held } de { $needed } cartas del { $colour }. { $player }, ¿me guardas tu carta { $card }?
appeal-meet = { $player }, ¿nos vemos en { $city } para que me pases tu carta { $card }? Yo también iría.
appeal-yes = De acuerdo
appeal-no = Mejor no
recap = Turno de { $player }: { $deeds }.
recap-treated =
    quitó { $count ->
        [one] un cubo
       *[other] { $count } cubos
    } de { $cities }
recap-cured = curó el { $colour }
recap-built = construyó un centro en { $city }
recap-gave = dio una carta a { $player }
recap-took = tomó una carta de { $player }
recap-used = usó { $ability }
recap-sent = llevó a { $player } a { $city }
recap-ended = acabó en { $city }

## Trials

trial = ¿Y si hago otra cosa?
trial-hint = Juega tu propio turno como prueba y compáralo con la pista.
trial-prompt = Prueba: haz tus jugadas y pulsa Comparar.
trial-is-on = Termina antes la prueba.
trial-no-peeking = Una prueba no puede mirar un mazo, porque no se podría deshacer.
trial-compare = Comparar
trial-take-back = Volver a la pista
trial-more = Seguir probando
trial-keep = Quedarme con lo mío
trial-hint-better = La pista es mejor, por { $points } puntos.
trial-own-better = ¡Lo tuyo es mejor, por { $points } puntos!
trial-level = Demasiado igualado: cualquiera vale.
trial-side-hint = La pista
trial-side-own = Tu turno
trial-chance = { $chance } de ganar
trial-outbreaks = Unos { $outbreaks } brotes entre este turno y el siguiente
trial-no-moves = Ninguna jugada
trial-unused =
    { $count ->
        [one] Se pierde una acción
       *[other] Se pierden { $count } acciones
    }.
merit-calmer = Tiene menos brotes a corto plazo.
trial-in-favour = A su favor
trial-method = Ambos se jugaron en los mismos futuros posibles. Cada cifra es cuántas veces ganaría desde ahí una buena máquina.
merit-cures = Cura el { $colour }.
merit-nearer =
    { $count ->
        [0] Una mano tiene todas las cartas
        [one] A una mano le falta solo una carta
       *[other] A una mano le faltan solo { $count } cartas
    } del { $colour }.
merit-defuses = No deja al límite { $cities }.
merit-cubes =
    Deja { $count ->
        [one] un cubo
       *[other] { $count } cubos
    } menos en el mapa.
merit-station = Hay un centro en { $city }.
merit-keeps = Reserva { $event } para después.
merit-cards =
    { $count ->
        [one] Conserva 1 carta más que sirve para una cura.
       *[other] Conserva { $count } cartas más que sirven para una cura.
    }
merit-position = Dónde deja los peones y los cubos.
merit-none = Nada que no tenga el otro.
