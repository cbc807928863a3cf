### Los compañeros que lleva la máquina, las pistas y el entrenador. Model-translated.

## Steps of a plan

plan-drive = Conducir a { $city }
plan-shuttle = Lanzadera a { $city }
plan-fly = Volar a { $city }, pagando { $card }
plan-dispatch = { $role }: { $step }
plan-build = Construir centro
plan-cure = Curar { $colour }
plan-give = Dar { $card } al { $role }
plan-take = Tomar { $card } del { $role }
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
ask-question = { $asker } pregunta a { $player }: ¿puedo { $favours }?
ask-aim = (Objetivo del turno. { $why })
ask-peek = Pulsa tu ojo para ver cuál.
ask-pawn = mover tu peón a { $city }
ask-pick-pawn = usar { $ability } con tu peón
ask-card = tomar tu carta { $card }
ask-hidden-card = tomar una de tus cartas
ask-event = jugar tu evento { $event }
ask-hidden-event = usar una de tus cartas
ask-yes = Sí
ask-no = No
ask-no-hint = La máquina hace otro plan y no te pide nada más en este turno.

## Hint

advice = Pista
advice-hint = Muestra qué haría ahora la máquina, y por qué.
advice-thinking = Pensando…
advice-peek = La pista solo usa las cartas de { $player }. Muéstralas para verla.
advice-not-in-window = Con manos ocultas no hay pista entre cartas, porque revelaría quién tiene un evento.
advice-step = Un paso
advice-all = Hazlo todo
advice-all-hint = Da todos los pasos menos terminar el turno, para que aún puedas deshacerlos.

## The coach

coach-heading = Dónde habría jugado distinto el entrenador. Pulsa un turno para reintentarlo.
coach-thinking = El entrenador está repasando la partida…
coach-agrees = El entrenador no cambiaría nada en los turnos jugados por personas.
coach-turn = Turno { $turn }, { $player }
coach-chances = Ganar: tú { $played }, entrenador { $best }
coach-says = Entrenador: { $why }
coach-hint = El entrenador estimó la probabilidad de ganar en { $played } tras este turno, y en { $best } tras el suyo. Pulsa para abrir ahí una rama de práctica, con una pista.
coach-back = Volver a la partida terminada
puzzle-no-hint = La máquina no conoce las cartas que anuncia el reto.
