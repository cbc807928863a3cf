### The rules reference. An id gives the game, the kind of entry and its name. The first line is the title.

rule-classic-basic-goal =
    Winning and losing
    Everyone wins or loses together. You win as soon as all four diseases are cured: blue, yellow, black and red.
    You lose at once on the eighth outbreak, when a cube is needed and all 24 of its colour are on the board, or when you must draw and the player deck holds fewer than two cards. Using the last cube or drawing the last card does not itself end the game.

rule-classic-basic-setup =
    Setup and difficulty
    Each player has a different role. All pawns start in Atlanta, with a research station. Nine infection cards are turned and discarded: three cities get three cubes, three get two and three get one, whatever the roles.
    Starting hands are four cards for two players, three for three and two for four. The player deck is stacked from near-equal piles, smaller ones underneath, each hiding one epidemic: four on Introductory, five on Standard, six on Heroic. Whoever holds the most populous city goes first.

rule-classic-basic-turn =
    A turn and its four actions
    First take up to four actions. Then draw two player cards. Then infect cities, and play passes to the next seat.
    The actions are drive, direct flight, charter flight, shuttle, treat, build, share and cure, and some roles add their own. Take them in any order and repeat any you like. You may pass by ending the turn early, but unused actions are not saved.

rule-classic-basic-drive =
    Drive
    For one action, move your pawn to a neighbouring city: one linked to yours by a line. It costs no card, and links across the sea count too. A line that runs off one edge of the map carries on from the other. Cubes and other pawns never block any kind of travel.

rule-classic-basic-direct-flight =
    Direct flight
    For one action, discard a city card from your hand and fly to the city named on it. You can leave from anywhere, however far away, and neither city needs a research station.

rule-classic-basic-charter-flight =
    Charter flight
    For one action, discard the card of the city that you are standing in and fly to any other city on the map. You need no card for the destination, and neither city needs a research station.

rule-classic-trap-flights =
    Direct or charter: which card do I discard?
    A direct flight spends the card of where you are going. A charter flight spends the card of where you are.
    Say that you hold Paris. From any other city, it takes you to Paris and nowhere else. If you are already in Paris, it takes you wherever you like. Both flights cost one action and that one card.

rule-classic-basic-shuttle =
    Shuttle
    For one action, fly from a city with a research station to any other city that has one. The shuttle costs no card, and it does not matter who built either station.

rule-classic-basic-treat =
    Treat a disease
    For one action, remove one cube from your city and return it to the supply. You can treat any colour that is there, not only the city's own, and you need no card or cure.
    Once a disease is cured, one Treat by any player removes all of its cubes from that city. Each colour takes a separate action.

rule-classic-basic-build =
    Build a research station
    For one action, discard the card of the city that you are in and place a research station there. Stations let everyone discover cures and take the shuttle. They do not keep cubes out, and outbreaks do not destroy them.
    A city can have only one, and there are six in all. Once all six are on the board, building moves whichever one you choose to your city, at the usual cost.

rule-classic-basic-share =
    Share a card: give or take
    For one action, give a teammate the card of the city that you are both in, or take that card from them. Both of you should agree. Only the player on turn spends an action, and no research station is needed.
    Anyone who now holds eight cards must at once discard or play an event to get back to seven. Then the turn goes on.

rule-classic-trap-sharing =
    Why can't I give or trade this card?
    Meeting is not enough: the card must also match the city where you meet. To pass the Cairo card, both pawns must be in Cairo. One action moves one card, one way, so there are no swaps.
    The only exception is a city card leaving the Researcher's hand, which need not match. Nobody can ever share an event.

rule-classic-basic-cure =
    Discover a cure
    In a city with a research station, spend one action and discard five city cards of one colour to cure that disease. The Scientist needs four. They must all come from your own hand, and events do not count. A cure lasts for the rest of the game.
    Each colour has only 12 city cards, and a discarded one never comes back, so spending too many makes its cure impossible.

rule-classic-trap-any-station =
    Any station cures any colour
    The colour of the station's city does not matter. Five red cards cure red in Atlanta, although Atlanta is blue. The city needs no cubes of that disease, and its own card need not be among the five.

rule-classic-trap-cured-spreads =
    A cured disease still spreads
    A cure does not sweep the board. Until the disease is eradicated, infection cards and epidemics keep adding its cubes, its outbreaks still count, and running out of its cubes still loses the game.
    What changes is that one Treat clears that colour from a city, and the Medic clears it just by being there.

rule-classic-basic-eradication =
    Eradication
    A disease is eradicated when it is cured and none of its cubes is on the board, whichever happens first. This takes no action. Removing every cube of an uncured disease does not stop it coming back.
    An eradicated disease never gets another cube. Its infection cards are still turned and count towards the infection rate, but do nothing. An epidemic in one of its cities adds no cubes, though Increase and Intensify still happen.

rule-classic-trap-no-need-to-eradicate =
    You do not need to eradicate to win
    The fourth cure wins on the spot, however many cubes are left on the board. You do not finish that turn, so there is no draw and no infection, and an empty player deck cannot hurt you. Eradicating a disease only makes the rest of the game safer.

rule-classic-basic-draw =
    Drawing cards and the hand limit
    After your actions, draw two player cards together. Keep cities and events, and resolve any epidemic, which is not replaced. The player deck is never reshuffled.
    The hand limit is seven, events included. If you have more once any epidemics are over, discard cards of your choice or play events until you have seven, before cities are infected. You cannot discard just because you want to. Anyone may look through both discard piles.

rule-classic-basic-epidemic =
    Epidemics
    Increase: the infection rate marker moves on one space.
    Infect: the bottom infection card is turned and discarded, and its city is filled to three cubes of its colour. If it already had any of that colour, it also has one outbreak.
    Intensify: the infection discards, with that card, are shuffled and placed on top of the infection deck.
    Two epidemics drawn together resolve one after the other, each in full. The turn's usual infections still follow.

rule-classic-basic-infection =
    Infecting cities and the infection rate
    To finish your turn, turn over as many infection cards as the infection rate, one by one. Each gives the city that it names a cube of that city's colour, or causes an outbreak if three are already there, and is then discarded.
    The rate starts at 2. It rises to 3 with the third epidemic, and to 4 with the fifth.

rule-classic-basic-outbreak =
    Outbreaks and chain reactions
    A city never takes a fourth cube of one colour. It has an outbreak instead: it keeps its three, and that disease spreads one cube to each linked city, even those of another colour. A neighbour that already has three of them breaks out next. Every outbreak in the chain counts towards the eight that lose.
    For each card, a city breaks out only once and then takes no more cubes. A later card can set it off again, even in the same turn.

rule-classic-basic-events =
    When events can be played
    Events are free: they take no action, and you can play yours on anybody's turn. You make the card's choices, then discard it.
    Play one before or after any action, before the draw, between two epidemics, when someone is over the hand limit, or before any infection card. You cannot interrupt a card once it is turned, or a chain of outbreaks. The one exception is Resilient Population, just before an epidemic's Intensify.

rule-classic-basic-airlift =
    Airlift (event)
    Move any one pawn, yours or a teammate's, to any other city. It takes no action, city card or research station. An airlifted Medic clears cured diseases on landing, and an airlifted Quarantine Specialist protects the new place straight away.

rule-classic-basic-forecast =
    Forecast (event)
    Look at the next six infection cards, or all that remain if there are fewer, and return them to the top of the deck in the order you choose. Nothing else happens until they are back. A later epidemic still puts the shuffled discards on top of them.

rule-classic-basic-government-grant =
    Government Grant (event)
    Place a research station in any city that lacks one. No pawn has to be there, and it takes no action or city card. The station can be used at once, for a cure or the shuttle.

rule-classic-basic-one-quiet-night =
    One Quiet Night (event)
    The next infection step is skipped entirely, so no infection cards are turned for it, whatever the infection rate. The player on turn still draws two player cards, and an epidemic among them still happens in full, cubes included.

rule-classic-basic-resilient-population =
    Resilient Population (event)
    Choose a card in the infection discard pile and take it out of the game for good. Its city keeps its cubes, and can still get more from a neighbour's outbreak.
    This is the only event allowed inside an epidemic, after Infect and before Intensify, so it can remove the card of the city just struck. That works even if you drew it together with the epidemic.

rule-classic-basic-contingency-planner =
    Contingency Planner (role)
    For one action, take any event from the player discard pile and store it. You can store only one at a time, and it does not count towards your hand limit.
    Play it whenever an event is allowed, for no action. It then leaves the game instead of being discarded, so it cannot be stored again.

rule-classic-basic-dispatcher =
    Dispatcher (role)
    For one action and no card, send any pawn, including yours, to a city where another pawn stands.
    Or spend an action to move a teammate by drive, direct flight, charter flight or shuttle. Any card comes from your hand, and a charter needs the card of the city that their pawn is leaving. You cannot make them treat, build, share or cure, or use the Operations flight.

rule-classic-basic-medic =
    Medic (role)
    Your Treat removes all the cubes of one colour from your city, even if it is not cured.
    Cured diseases need no action at all. Their cubes leave your city the moment you arrive or the cure is found, on anyone's turn, even if you are just passing through or were moved by the Dispatcher or Airlift. While you stay, those diseases cannot add cubes or break out there.

rule-classic-basic-operations-expert =
    Operations Expert (role)
    You build a research station in your city for one action, without discarding a card.
    You also have the Operations flight, once per turn. From a city with a station, spend one action and discard any city card to fly to any other city. The card need not match either end of the trip.

rule-classic-basic-quarantine-specialist =
    Quarantine Specialist (role)
    Your city and all the cities linked to it take no new cubes and have no outbreaks, whether from an infection card, an epidemic or an outbreak next door. This works on everybody's turn, costs nothing and moves with your pawn.
    Cubes already there stay. An epidemic's Increase and Intensify still happen, and you do not stop the cubes placed during setup.

rule-classic-basic-researcher =
    Researcher (role)
    When you and a teammate are in the same city, any city card of yours can be shared, whichever city it names. Give it on your turn, or let them take it on theirs, for one action per card.
    This works one way only. A card passed to you must still match the city that you are both in.

rule-classic-basic-scientist =
    Scientist (role)
    You discover a cure with four city cards of one colour, where everyone else needs five. It still takes one action at a research station, and the four cards must be in your own hand.

rule-classic-ours-start-and-hands =
    Ties for first player, and open hands
    Chicago and Lima have equal populations. If they tie for the largest city held, the player in the earlier seat goes first. A hand of nothing but events counts as a population of zero.
    Everyone can see every hand, at any difficulty, unless you choose private hands when setting up. Even then, you may tell each other anything.

rule-classic-ours-idle-actions =
    Actions that would do nothing
    Cordon refuses any action that would leave things as they are, such as flying to the city that you are in, treating a colour that is not there or building where a station stands. The attempt costs nothing. To give up your remaining actions, end the turn.

rule-classic-ours-infection-order =
    The order of a chain, and an empty infection deck
    An outbreak reaches its neighbours alphabetically, and places all its cubes before the next outbreak begins. Cities waiting to break out do so in the order in which they were set off.
    If an infection card is needed and that deck is empty, its discards are shuffled to make a new one. This can happen only in a prepared scenario, never in a dealt game.

rule-classic-ours-events =
    Rulings on Government Grant, One Quiet Night and Forecast
    If all six research stations are on the board, Government Grant moves one of your choice.
    One Quiet Night cannot stop an infection step once its first card is turned. That step finishes, and the following one is skipped. It cannot be played while an earlier One Quiet Night is still waiting to take effect.
    The whole team sees the Forecast cards, even with private hands.

rule-classic-ours-computer =
    Computer teammates and hints
    The robot button gives a seat to the computer, or takes it back. The computer knows what the table knows and every hand, but never the order of a deck. It asks before it takes a person's card or moves their pawn.
    Hint shows what it would do in your place. After the game, the coach marks three turns to try again.

rule-classic-fieldwork-overview =
    Fieldwork, five players and seven epidemics
    Fieldwork is Cordon's own expansion. At set-up, add any mix of its five roles, its five events and its three challenges. With its events in, the deck takes five of all ten, and the table is told which.
    With or without it, five can play, with two cards each. Extreme has seven epidemics, and the infection rate stays at 4.
    When one of its pieces removes cubes from a city, they go one at a time, of the colour that has the most there. A tie goes to blue, then yellow, black and red.

rule-classic-fieldwork-checkpoints =
    Checkpoints and held cubes
    A checkpoint stands on a link. If it is empty, it holds a cube that an outbreak sends along that link, in either direction. If it is full, other cubes pass. Pawns always pass. There are four: with none left, the oldest empty one moves.
    A held cube counts as on the board. In the next turn's infection step, before the cards, it goes on as a cube from a neighbour's outbreak. Until then a pawn at either end can clear it, for an action.
    The real idea: checks at a border seldom keep a disease out. They buy time, which is worth something only if it is used.

rule-classic-fieldwork-vaccines =
    Vaccines
    A vaccinated city takes no cube from a neighbour's outbreak, so no chain sets it off. Its own card and an epidemic still infect it, and it can still break out. There are six: with none left, the oldest moves. Each epidemic sends the oldest back to the supply.
    The real idea: people who are immune break the chains that would have reached those who are not. Immunity fades, and new variants slip past it.

rule-classic-fieldwork-port-officer =
    Port Officer
    An action puts a checkpoint on a link of this pawn's city that has none, and takes up to two cubes from the city at each end. The Port Officer can also clear a held cube from anywhere.
    The real idea: ports and crossings are where travellers can be seen one by one. Screening there finds cases on both sides of the line.

rule-classic-fieldwork-vaccinator =
    Vaccinator
    An action puts a vaccine in this pawn's city or a linked one that has none, and takes a cube from it. Before each of the Vaccinator's turns, every vaccinated city loses a cube.
    The real idea: a vaccine cures nobody who is already ill. As fewer people can catch a disease, each case leads to fewer new ones, and it dwindles.

rule-classic-fieldwork-contact-tracer =
    Contact Tracer
    An action takes this pawn to any city whose card is in the infection discard pile. In such a city, an action traces its card, and takes up to two cubes. Three cards can be traced at a time. At Intensify they go back face up beneath the shuffled ones, the first traced lowest, and lose their marks.
    The real idea: tracers ask each patient whom they have met, and reach those people before they pass it on. That slows a disease just where it is about to return.

rule-classic-fieldwork-surge-coordinator =
    Surge Coordinator
    The first action that this player leaves unused gives the next player three more for that turn, the second gives two, and the third one. They cannot be passed on again.
    The real idea: hospitals keep staff and beds in reserve, to send wherever a wave is worst. Effort that is held back for the right place does more than effort that is spread evenly.

rule-classic-fieldwork-community-organiser =
    Community Organiser
    An action leaves a volunteer in this pawn's city. There are two, one to a city: with none left, the older moves. Before every turn, each removes a cube from its city. If that has none, it takes one from the linked city with the tallest stack, unless a cordon is in the way. An outbreak in its own city sends it back to the supply.
    The real idea: neighbours are trusted where outsiders are not. They keep up the work long after the experts have moved on.

rule-classic-fieldwork-ring-vaccination =
    Ring Vaccination
    Choose a city with a cube. It loses up to two cubes, and one to three cities that are linked to it get a vaccine.
    The real idea: find a case, isolate it, and vaccinate everyone around it. This is how the last smallpox was ended, with far fewer doses than vaccinating everybody.

rule-classic-fieldwork-cordon-sanitaire =
    Cordon Sanitaire
    Choose a city. Until the next turn of the player who is on turn now, no cube crosses its links and no pawn drives them. Flights are free to, and the city can still break out. When the cordon is lifted, the city loses up to three cubes.
    The real idea: a place is sealed off until its outbreak has run its course. That protects those outside, at a cost to those within.

rule-classic-fieldwork-wastewater-survey =
    Wastewater Survey
    Everyone sees the bottom two infection cards, which is where the next two epidemics will strike. Each of those epidemics brings two cubes instead of three.
    The real idea: sewage shows what is spreading in a town before anyone sees a doctor. A few days of warning are enough to blunt a wave.

rule-classic-fieldwork-open-data =
    Open Data
    Until this turn ends, players in linked cities can share as if both stood in either one. Each share still takes an action.
    The real idea: a virus's genome that is published at once lets laboratories everywhere start on it the same day. Nobody has to travel for knowledge to do so.

rule-classic-fieldwork-mutual-aid =
    Mutual Aid
    Move up to three cubes of one colour from a city to cities that are linked to it, one each. None of those may be left with more than two of it. Only quarantine, the Medic and a cordon keep these cubes out.
    The real idea: a hospital that is overwhelmed sends patients to those that have beds. There are as many cases as before, but no place is past what it can bear.

rule-classic-fieldwork-air-bridges =
    Air Bridges
    At set-up, five bridges join hubs of different colours, and each epidemic opens one more. A hub has five or more printed links. Bridges are links in every respect: pawns drive them, and outbreaks cross them.
    When a card or an epidemic infects a city without setting it off, a cube of its colour also boards each of its bridges that has none. It is held there as at a checkpoint, and lands in the next turn unless a pawn at either end clears it. At most four cubes travel at once.
    The real idea: a few long routes bring every place within a few steps of every other. Shortcuts help the team and the disease alike.

rule-classic-fieldwork-silent-spread =
    Silent Spread
    Every fifth turn's infection step ends with one more card, drawn face down. Only its colour is known. It brings one cube, and gathers another at the end of each infection step that it waits untested, up to three. Three turns after its draw it lands, before that step's own cards. Cubes that do not fit set off one outbreak, as an epidemic's do. Until then it takes no part in Intensify.
    At a station, an action tests it: it is turned up, and goes on waiting with the cubes that it has. After a test, a pawn in its city can isolate it for an action, which discards it. One Quiet Night puts off by a turn whatever its step would have done.
    The real idea: people pass a disease on before they know that they have it. Each day before a case is found, it becomes more cases.

rule-classic-fieldwork-seasons =
    Seasons
    One colour is in season, in the order blue, yellow, black, red. A season lasts four turns, and two mild turns come before each, in which no colour is. A city is full with two cubes of the colour in season, and a third sets it off. An epidemic gives an empty city two, with no outbreak. Set-up ignores the season, and a city that has three keeps them.
    The real idea: cold, rain and school terms change how easily a disease spreads. The same numbers are more dangerous at some times than at others.

rule-express-basic-goal =
    Winning and losing
    You play alone, and win the moment you have cured all four diseases: blue, yellow, red and green. Cubes left on the map do not matter.
    There are three ways to lose: a fourth outbreak, the infection marker arriving at the skull that ends its track, or needing a cube when all 12 of its colour are on the map.

rule-express-basic-setup =
    Setup, dice and city rolls
    Each of the 24 cities has a colour and a number from 1 to 6. A colour die shows the four diseases, white and black. A city roll picks a city with one colour die, rerolled until it shows a disease, and one number die.
    Setup rolls nine different cities. The first three get three cubes each, the next three get two and the rest get one. You begin in Atlanta, with no role for the first turn.

rule-express-basic-turn =
    A turn: drive, treat and cure
    Take up to four actions, make the research roll, infect cities, then roll your next role.
    One action drives to a linked city, treats by removing one cube from your city, or cures a disease by spending the 5 points on its research track. You can cure anywhere, as there are no stations or cards. A full track does not cure by itself: it takes an action, so it waits for your next turn.

rule-express-basic-research =
    The research roll: keeping dice
    Roll three colour dice, to end with two kept. Blacks must be kept, up to those two. Whites and uncured colours may be kept, and cured colours never. Keep at least one die from each roll if you can. Until you have two, roll all the others again.
    Blacks move the infection marker first. Two whites bring an event, while one does nothing. Last, you score one research point per coloured die kept, on that colour's track.

rule-express-basic-epidemic =
    Black dice and epidemics
    Keeping one black advances the infection marker one space. Keeping two advances it to the next epidemic icon or two spaces, whichever is further. With no icon left ahead, two blacks lose the game.
    Landing on or passing an icon causes an epidemic. A city roll picks a city, which is filled to three cubes of its colour. If it had any of that colour already, it also has one outbreak.

rule-express-basic-infection =
    Infections, outbreaks and chains
    After research, make as many city rolls as the infection marker's space shows. Each adds one cube of the city's colour, and a city can come up repeatedly.
    A fourth cube of one colour becomes an outbreak instead: each linked city gets a cube of that disease, and any that already has three of it breaks out too. Every outbreak counts. For each city roll, a city breaks out only once and then takes no more cubes.

rule-express-basic-roles =
    Roles
    A die picks each new turn's role. On 6, you choose.
    1, Scientist: cure with 4 points.
    2, Emergency Response: fly to Atlanta or the last infected city, for one action.
    3, Researcher: before keeping dice, you may reroll each black of the first research roll once.
    4, Medic: Treat clears one colour from your city, for no action if it is cured.
    5, Dispatcher: roll a number as the turn starts. Flying to a city so numbered takes one action.

rule-express-basic-events =
    Events
    Two kept whites roll an event, which happens immediately.
    1, Airlift: fly to any city, or stay.
    2, One Quiet Night: no infections this turn.
    3, Resilient Population: remove one cube anywhere, or all of a cured colour from one city.
    4, Breakthrough: add one point to any uncured track.
    5, Quarantine: a city of your choice gets no cubes or outbreaks this turn.
    6, Reemergence: roll a number. Each eradicated disease returns, still cured, with one cube in its city of that number.

rule-express-basic-levels =
    Eradication and difficulty levels
    On Introductory, a cured disease with no cubes on the map is eradicated. City rolls of its colour still count, but place nothing. Only Reemergence brings it back.
    On Standard, diseases are never eradicated, and your research tracks have a cap of 7 points in total. Whenever a turn's new points take you over it, you choose which points to give up.

rule-express-trap-cured =
    A cured disease still spreads, and is no easier to treat
    Until it is eradicated, a cured disease still infects cities and breaks out. Unlike in the classic game, Treat still removes just one of its cubes unless you are the Medic. Even the Medic must choose to treat: cubes do not vanish on arrival.
    Its dice can no longer be kept for research, so each cure makes blacks harder to avoid.

rule-express-ours-board =
    The map and the infection track
    Both are Cordon's own design, and are not those of the printed game.
    The infection marker starts on space 0. The epidemic icons are on spaces 3, 7, 11 and 15, and space 16 loses the game. The infection rate is 2 city rolls a turn up to space 6, 3 on spaces 7 to 10, and 4 from space 11. A scenario may bring a different board.

rule-express-ours-research =
    Rulings on research, epidemics and setup
    A cure costs 5 points, and a track holds no more: extra points are lost. A kept die can never be taken back. A single black moves the marker one space.
    An epidemic in a city that already has its colour fills it to three and causes just one outbreak. A disease cleared before its cure is eradicated when cured, on Introductory. During setup, a city is rerolled if too few cubes of its colour remain.

rule-express-ours-roles-and-events =
    Rulings on roles and events
    The flight to Atlanta or the last infected city belongs to Emergency Response, not the Dispatcher. The last infected city is the most recent one that a city roll picked and gave a cube or an outbreak. Neighbours reached by an outbreak do not count.
    The Dispatcher's number is rolled once and lasts all turn. Airlift lets you stay put. Reemergence uses one number for all eradicated diseases, and undoes no cure.

rule-rapid-basic-goal =
    Winning and losing
    You are the crew of a plane, racing a timer to make crates of supplies and deliver them. Everyone wins together once no city is in need and the city deck is empty.
    You lose if the timer runs out when HQ has no time token to pay, or as soon as waste reaches 11. Paying your last token is not yet a loss.

rule-rapid-basic-setup =
    Setup and difficulty
    Each player has six dice and a role, which sets their starting room. Waste starts at 0, with three time tokens in HQ and six in reserve. A random city card places the plane and is not used again.
    Easy starts with 2 cities in need and 3 in the deck, Normal with 2 and 5, Veteran with 3 and 7, and Heroic with 4 and 9. Player 1 goes first.

rule-rapid-basic-turn =
    A turn: rolling and rerolls
    Roll all your dice that are not assigned to a room. The faces are first aid, water, vaccine, food, power and plane.
    Then walk, fly, assign dice and activate rooms, in any order and as often as you can. Each die is used once. You have two rerolls, each of any unused dice, and may take them between other things. End your turn whenever you like: unused faces are not saved, and the next seat plays.

rule-rapid-basic-move =
    Walking between rooms, and flying
    Spend any die to walk through one door. First aid, Water and Vaccine all adjoin each other. So do Vaccine, Food and Power, and so do Food, Power and Recycling. The cargo bay adjoins only Recycling, and no pawn can enter HQ.
    Spend a plane die, wherever your pawn is, to fly the plane one city in either direction around the ring of 24.

rule-rapid-basic-assign =
    Assigning dice to groups
    A supply room takes only dice that show its supply, and you must be in it. Its five spaces form groups, filled in order, each with all its dice at once. Teammates can fill later groups on their own turns.
    First aid has five single spaces. Water's groups take 2, 1 and 2 dice; Vaccine's 1, 3 and 1; Food's 1, 2 and 2; and Power's 3, 1 and 1.

rule-rapid-basic-activate =
    Activating a supply room to make crates
    Activating your room is free once its dice reach a reward. With three, four or five dice, First aid and Power send 1, 2 or 3 crates to the cargo bay; Water 2, 2 or 3; and Food 1, 1 or 3. Vaccine sends 2 for four dice, or 3 for five.
    Each supply has only four crates. The bay holds nine: when it overflows, take fewer or send other crates back. Then roll for waste.

rule-rapid-basic-waste =
    Waste and recycling
    After a supply room is activated, all its dice are rolled. Each plane, water or food adds one waste.
    Recycling has five single spaces, and takes any face that is not already there. Activating it with three, four or five dice removes 1, 2 or 4 waste, down to no lower than 0. Recycling and delivering never make waste.

rule-rapid-basic-deliver =
    Delivering to a city
    The plane must be at a city in need, with every crate on that city's card in the cargo bay. The bay also needs one plane die assigned to it, by anyone. Standing in the bay, activate it to deliver. You cannot deliver part of an order.
    Those crates go back to their rooms, the city is supplied, and HQ gains a time token if the reserve still has one.

rule-rapid-basic-timer =
    The timer and time tokens
    One timer of 120 seconds runs through everybody's turns. When it runs out, play pauses and you pay a time token from HQ, or lose if there is none. The next city in the deck, if there is one, is now in need.
    The timer then restarts, and the interrupted turn carries on with the same dice. A delivery does not reset the timer, and spent tokens never return to the reserve.

rule-rapid-trap-locked-dice =
    Why do I have fewer dice?
    Assigned dice are locked in their room until someone activates it, even if you walk away. A full room does not activate by itself. Any player standing there can activate it on their turn, whoever owns the dice.
    All its dice then go back to their owners, but cannot be used until each owner's next turn. Dice spent on walking or flying are never locked.

rule-rapid-trap-two-planes =
    Flying to a city does not deliver
    Arriving does nothing by itself, and the plane dice spent on the flight do not pay for the delivery. That takes another plane die, assigned in the cargo bay, and your pawn there to activate it.
    Only crates in the bay count, not those still in their rooms. You may fly past a city in need, or supply cities in any order.

rule-rapid-basic-roles-dice =
    Roles: Analyst, Director and Engineer
    The Analyst starts in the cargo bay, and has four rerolls each turn instead of two.
    The Director starts in Water, and from any room may leave one unused die in HQ. A teammate can spend or assign it on their own turn.
    The Engineer starts in Food, and may turn any of their own unused plane dice to another face, for free.

rule-rapid-basic-roles-rooms =
    Roles: Flight Planner, Recycler, Supply Specialist and Technician
    The Flight Planner starts in Power, and flies one or two cities per plane die.
    The Recycler starts in Recycling, and skips its first space when it is empty. A supply room that the Recycler activates rolls one die fewer for waste.
    The Supply Specialist starts in Vaccine, and assigns dice singly, in order, without having to complete a group.
    The Technician starts in First aid, and walks one or two rooms per die.

rule-rapid-basic-crises-lasting =
    Crisis cards: Distraction, Turbulence and Extreme Winds
    Crisis cards are optional. One of the 15 is drawn at the start, and another whenever you pay a time token, after any new city. These three, one copy each, last until the timer next runs out.
    Distraction: everybody sets aside one die that is not assigned.
    Turbulence: each walk costs two dice instead of one.
    Extreme Winds: each flight costs two planes instead of one.
    The Technician and Flight Planner still go twice as far for that price.

rule-rapid-basic-crises-instant =
    Crisis cards: Equipment Failure, Safety Drill, Evacuation and Supply Spill
    These happen once, as they are drawn. There is one Equipment Failure, and two of each of the others.
    Equipment Failure: all rooms give their dice back, with no reward.
    Safety Drill: all pawns go to their starting rooms.
    Evacuation: the plane is moved six cities, heading away from the nearest city in need.
    Supply Spill: choose a crate in the cargo bay and send it back to its room.

rule-rapid-basic-urgent-delivery =
    Crisis cards: Urgent Delivery
    There are five, one for each supply. The city in need that is nearest the plane must get that single crate before its usual order. This is a delivery of its own, with its own plane die in the cargo bay, and it earns no time token.
    The card stays until you deliver it. If a city has several, start with the newest.

rule-rapid-ours-roles =
    Rulings on roles
    You may choose roles or have them dealt, and can play alone by taking two.
    The Director's die in HQ cannot be rerolled or turned. If nobody uses it, the Director gets it back on their next turn.
    The space that the Recycler skips counts as filled, for everyone, until Recycling is activated.
    If the Supply Specialist leaves a group part-filled, anyone else must complete it in one go.

rule-rapid-ours-crises =
    Rulings on crisis cards
    The first crisis comes before the timer starts. One with nothing to affect does nothing. You choose between cities that are equally near, and choose Evacuation's direction if the plane is at a city in need.
    For Distraction, the player on turn gives up a die already spent, or picks an unused one if there is none. A player whose dice are all assigned gives one up when they next have any to roll.

rule-rapid-ours-timer-and-numbers =
    Longer timers, untimed play and uncertain numbers
    Cordon adds timers of 180 and 240 seconds, and untimed practice, in which the timer runs out every six turns. An activation always finishes, waste included, before the timer's pause.
    Some details could not be confirmed, so a boxed copy may differ: the crates that cities need, Food's rewards, the cargo bay's size and its one plane die, the roles and the crisis cards.
