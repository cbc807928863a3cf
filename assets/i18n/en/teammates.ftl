### Computer teammates, hints and the coach.

## Steps of a plan

plan-drive = Drive to { $city }
plan-shuttle = Shuttle to { $city }
plan-fly = Fly to { $city }, paying { $card }
plan-dispatch = { $role }: { $step }
plan-build = Build a station
plan-cure = Cure { $colour }
plan-give = Give { $card } to the { $role }
plan-take = Take { $card } from the { $role }
plan-discard = Discard { $card }
plan-order = Order: { $cities }

## Computer seats

computer = Computer
computer-for = Computer plays { $player }
computer-on = Let the computer play this seat.
computer-off = The computer plays this seat. Click to take it over.
computer-thinking = { $player } is thinking…
computer-says = { $player }: { $why }
computer-busy = The computer is playing. Press Stop to step in.
computer-stop = Stop
computer-stop-hint = Hold the computer, so that you can play an event or make its moves yourself.
computer-go-on = Computer, go on
computer-faster-hint = Make the rest of this turn's moves at once.
ask-question = { $asker } asks { $player }: may I { $favours }?
ask-aim = (The turn's aim. { $why })
ask-peek = Click your eye to see which.
ask-pawn = move your pawn to { $city }
ask-pick-pawn = use { $ability } on your pawn
ask-card = take your { $card } card
ask-hidden-card = take one of your cards
ask-event = play your { $event }
ask-hidden-event = use one of your cards
ask-yes = Yes
ask-no = No
ask-no-hint = The computer makes another plan, and asks you nothing more this turn.

## Hint

advice = Hint
advice-hint = Show what the computer would do now, and why.
advice-thinking = Thinking…
advice-peek = The hint uses only { $player }'s own cards. Show them to see it.
advice-not-in-window = With private hands there is no hint between cards, since it would show who holds an event.
advice-step = Next step
advice-all = Take it all
advice-all-hint = Makes every step but the end of the turn, so that you can still undo them.

## The coach

coach-heading = Where the coach would have played otherwise. Click a turn to try it again.
coach-thinking = The coach is going over the game…
coach-agrees = The coach finds nothing to change in the turns that people played.
coach-turn = Turn { $turn }, { $player }
coach-chances = To win: you { $played }, the coach { $best }
coach-says = Coach: { $why }
coach-hint = The coach put the chance of winning at { $played } after this turn, and { $best } after its own. Click to open a practice branch there, with a hint.
coach-back = Back to the finished game
puzzle-no-hint = The computer does not know the cards that the puzzle names.
