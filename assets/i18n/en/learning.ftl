### The guided first games, tips, and the frame of the rules reference.

## Where to start

learn = Learn to play
learn-intro = Pick a game. A guide shows each move as you make it, and you can leave at any point.
learn-classic = Cure four diseases as a team. Start here: about ten minutes.
learn-express = A dice game for one. About three minutes.
learn-rapid = Roll dice against the clock to fly supplies to cities. About four minutes, with the clock off.
learn-start = Learn { $game }

## The rules reference

reference = Rules
reference-search = Search the rules
reference-nothing = Nothing matches “{ $typed }”. Try one word, such as “flight”.
reference-all = Everything
reference-trap = Often got wrong
reference-ours = Cordon's ruling

## Tips

tip-cure-here = You can cure { $colour } here: click Cure.
tip-cure-ready = You hold enough cards to cure { $colour }. Get to any research station.
tip-full-here = { $city } is full: one more cube is an outbreak. Click a cube to treat it.
express-research-hint = Each { $colour } die that you keep adds a point. { $points } points pay for the cure, which takes an action.
rapid-timer-hint = When this runs out, the team pays a time token and another city needs help. With no token to pay, the game is lost.

## A guide

guide-progress = Step { $step } of { $steps }
guide-next = Next
guide-leave = Leave the guide
guide-leave-hint = Play on from here by yourself. It is saved as a practice game.
guide-strayed = The guide asks for another move: follow the marks, or leave the guide.
guide-not-saved = A guided game is not saved by itself.
guide-is-on = Not during the guide.
guide-not-yet = Not until this has played out.

guide-classic-goal = Four diseases are loose, and you win as a team by curing them all. This game is nearly over: red and black are cured. You play both seats, and must cure yellow and blue.
guide-classic-losses = There are three ways to lose. This bar shows two: the eighth outbreak, and running out of cubes of one colour. The third is running out of player cards, from the deck on the left.
guide-classic-drive = A turn is four actions. Moving along a line is one. Miami glows because it has three cubes, the most that a city can hold. Click Miami to drive there.
guide-classic-treat = Treating takes one cube off your city. Click the yellow cubes in Miami.
guide-classic-treat-more = You can repeat any action. Use your last two to clear Miami.
guide-classic-end = No actions are left. Click End turn.
guide-classic-infect = After your actions you draw two cards. Then two infection cards are turned, and each city named gets a cube. Algiers now has three.
guide-classic-meet = It is the Medic's turn. A cure takes five cards of one colour in one hand, or four for the Scientist, who holds three yellow. The Medic has a fourth: Miami. Drive to Miami.
guide-classic-share = A card can change hands only when both players stand in the city that it names. Click Share, and pass the card.
guide-classic-limit = A hand holds seven cards at most, and the Scientist has eight. Red is cured, so discard Sydney.
guide-classic-direct = Lagos is in danger, and far away. A direct flight costs the card of the city that you fly to. Click the Lagos card, and then the flight.
guide-classic-medic = Every role bends a rule. The Medic treats a whole stack in one action. Click the cubes in Lagos.
guide-classic-end-again = End the turn, and watch closely. If a chain of outbreaks starts, a replay opens: step through it, then go back to the game.
guide-classic-epidemic = An epidemic! It puts three cubes on a new city, and shuffles the used infection cards back on top of the deck. So the same cities are hit again and again.
guide-classic-outbreak = Cairo needed a fourth cube, so it had an outbreak: a cube for every linked city. That tipped Algiers too, in a chain. Black is cured, but a cured disease still spreads.
guide-classic-station = The Scientist has four yellow cards. Cures are found at a research station, the tent. Drive to Atlanta.
guide-classic-cure = Any station cures any colour, even yellow in a blue city. Click Cure, and confirm.
guide-classic-charter = A charter flight is the other way round: pay the card of the city that you are in, and fly anywhere. Click the Atlanta card, then Cairo on the map, then Fly.
guide-classic-build = The card of the city that you are in can also build a station. One action then shuttles between any two stations. Click Build, and confirm.
guide-classic-event = Events cost no action. Algiers is the next infection card, and the Medic keeps cured diseases out. Click Airlift, choose the Medic's pawn, click Algiers, and confirm.
guide-classic-safe = The Medic has cleared Algiers just by landing there. End the turn.
guide-classic-last-drive = The Medic holds five blue cards, and the new station is next door. Drive to Cairo.
guide-classic-win = Cure blue. The fourth cure wins at once, however many cubes are left.
guide-classic-done = You have won, and you know the game. A real one starts with no cures, so keep the glowing cities down while you collect cards. Risk shows the chance of an outbreak in each city, Hint suggests a turn, and F2 opens the rules.

guide-express-goal = You play alone, and win by curing four diseases. Only green is left. You lose on the fourth outbreak, when a cube is needed and none of its colour is left, or when the infection marker in this bar reaches the end.
guide-express-drive = A turn has four actions. Miami has three cubes, and a fourth would be an outbreak. Click Miami to drive there.
guide-express-treat = Each action can take away one cube. Click the cubes three times.
guide-express-roll = Cures come from dice, not cards. Click Roll for research.
guide-express-keep = You end up keeping two of the three dice, and each colour kept is a point towards its cure. Each button is one choice, with its odds. Pick the green die, and roll on.
guide-express-black = Bad luck: a black die must be kept. It moves the infection marker towards the next epidemic. Two whites would have been an event. Keep it.
guide-express-infect = Now dice choose the cities to infect, by colour and number. A last die gives you a new role for each turn.
guide-express-cure = A cure takes an action and five points, anywhere on the map. You rolled the Scientist, who needs only four. Cure green.
guide-express-done = You have won. In a real game, every turn is a choice between treating cubes and pushing your luck with the dice. Hint and Risk are there to help.

guide-rapid-goal = Your team makes supplies aboard a plane, and flies them to cities in need. Supply every city to win. Only London is left, and its card shows that it still lacks water.
guide-rapid-time = Each time that the timer runs out, you pay a time token from HQ and another city needs help. If it runs out with no token left, you lose. Each delivery earns a token back.
guide-rapid-start = A real game runs against a two-minute timer. Here it counts turns instead, so take your time. Click Start to roll your six dice.
guide-rapid-reroll = The water room needs water dice, and you have two. You can roll again twice a turn. The arrows in a room roll only the dice that it cannot use. Click them.
guide-rapid-fill = Dice go into a room in whole groups, and walking to the next room spends any die. One click does both: click the second group in the water room.
guide-rapid-activate = Three dice are enough for two crates. Activate the room to move them to the cargo bay.
guide-rapid-waste = The room's dice were rolled for waste. Each face with a bin on it adds one, so it rose to three. That is the other way to lose: eleven ends the game.
guide-rapid-walk = You can also just walk, to be in the right place next turn. Click the picture in the vaccine room. Undo takes back any slip since the last roll.
guide-rapid-end = Your dice are spent. End the turn.
guide-rapid-mark = To reroll dice of your own choice, mark them first. Marked dice are also the first to be spent. Click the first die, and then reroll it.
guide-rapid-recycle = Recycling takes dice that are all different, and brings the waste down. Click its third space, and then Activate.
guide-rapid-roll = Now it is the Analyst's turn, with six dice of their own. Click Roll.
guide-rapid-fly = A plane die flies the aircraft one city round the ring. Click London.
guide-rapid-deliver = The crates are aboard, and a delivery takes one more plane die in the cargo bay. Click its space, and then Deliver.
guide-rapid-done = You have won. When the bay is full, click crates to choose which go back. The robots at the top give seats to the computer, and the letter on each room is its key. Play fast, and talk.
