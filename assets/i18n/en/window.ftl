### The window.

title = Cordon
ok = OK
back = Back
close = Close
cancel = Cancel
continue = Continue
main-menu = Main menu
practice = Practice
practice-hint = This is a practice game: it went back past something revealed, or took help against the clock.
end-hinted =
    A hint was shown in { $count ->
        [one] one turn
       *[other] { $count } turns
    }, so your record counts this game apart.
actions =
    { $count ->
        [one] 1 action
       *[other] { $count } actions
    }

## The main menu

menu-tagline = Four diseases, one team, and every outbreak in plain sight.
menu-credit = Plays Pandemic by Matt Leacock, Infection Express by Andy Oakey and Rapid Response by Kane Klenko. Cordon is unofficial, and is not endorsed by them or by the publisher.
about = About
about-version = Version { $version }
about-private = Cordon never connects to a network. Your games are kept in { $folder }
about-licences = Licences of what is inside
notice-font = The font
notice-icons = The icons
notice-maps = The maps
notice-crates = { $first } and { $more } more
notice-crates-covers = Libraries that Cordon is built with. They are named at the foot of this page.
notice-cordon-covers = Cordon's code, pictures, sounds and music. The art and music are model-made, and the Spanish and Japanese are model-translated.
notice-font-covers = Pretendard JP 1.3.9, by Kil Hyung-jin.
notice-icons-covers = Phosphor Icons, by Tobias Fried and Helena Zhang.
notice-maps-covers = Public domain outlines from Natural Earth and the US Census Bureau, by way of Michael Bostock's world-atlas and us-atlas.
menu-nothing-to-continue = There is no unfinished game yet.
menu-quick = Quick start
menu-quick-note = Two players, dealt roles, Introductory
menu-new = New game
menu-games = Saved games
menu-open = Open a file
menu-help = How to play
menu-help-classic = How to play the classic game
menu-settings = Settings
menu-quit = Quit

help-goal = You win together by curing all four diseases. A cure takes five city cards of one colour, spent at any research station.
help-losses = You lose on the eighth outbreak, when a cube is needed and none of its colour is left, or when you must draw and the player deck has too few cards.
help-turn = A turn is four actions. Then you draw two cards and cities are infected. A fourth cube in a city is an outbreak, which spills into every linked city.
help-click = Click a ringed city to go there, a cube in your city to treat it, and a card to use it. Hover over anything to see what it does.
help-build = Spend the card of the city that you are in to build a station there, or pass it to a teammate who is with you.
help-epidemics = An epidemic fills a new city, then puts the cities already infected back on top of the deck.
help-flights = A bold ring is one action away, and a faint one further. A ticket is a flight that costs a card, and you are always asked first. Right-click a city for all the ways there.
help-events = Events cost no action and work from anyone's hand. The game waits where one could matter, and “Wait, event!” stops it anywhere else.
help-map = Use the wheel to zoom and drag to pan. Ctrl+Z undoes, Space skips an animation, and Escape cancels.

settings-speed = Animation speed
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
speed-instant = Instant
settings-windows = When an event could be played between cards
windows-run = Stop if it matters
windows-ask = Stop every time
settings-handover = Between turns of Rapid Response
handover-wait = Wait up to 3 seconds
handover-roll = Roll at once
settings-crew = Computer crew: time between clicks
settings-crew-pace = { $seconds } s

## Setting up

setup-players = Players
setup-count = { $count } players
setup-players-note = Pass the mouse around, play every seat yourself, or give seats to the computer.
setup-difficulty = Difficulty
level-introductory = Introductory
level-standard = Standard
level-heroic = Heroic
level-extreme = Extreme
level-easy = Easy
level-normal = Normal
level-veteran = Veteran
setup-difficulty-note = { $epidemics } epidemics are hidden in the player deck.
setup-hands = Hands
hands-open = Open
hands-private = Private
hands-open-note = Everyone sees every card.
hands-private-note = Cards stay face down until their owner shows them.
setup-seed = Seed
setup-new-seed = Pick another seed
setup-seed-note = The same seed and choices always give the same deal.
setup-bad-seed = The seed must be a whole number, such as 2013.
setup-name = Name of player { $number }
setup-role-for = { $role } for player { $number }
setup-dealt = Dealt at random
setup-dealt-note = Or click a portrait to choose a role. Hover over one to read what it does.
setup-add = Add a player
setup-start = Start the game

## Saved games and files

games-none = No games yet. Every game is saved here as you play it.
games-no-match = No saved game matches.
games-reading = Reading the saved games…
games-search = Search by name, level, result or date
games-tick = Select
games-tick-all = Select all { $count }
games-untick-all = Select none
games-nothing-to-tick = There is no game to select.
games-delete-ticked = Delete { $count } selected
games-none-ticked = Select some games first.
games-delete-question =
    { $count ->
        [one] Delete this game?
       *[other] Delete these { $count } games?
    }
games-delete-note = This cannot be undone. Results stay in your record.
games-cities-left =
    { $count ->
        [one] 1 city left
       *[other] { $count } cities left
    }
games-folder = Kept in { $folder }. You can also drop a file on this window.
games-summary = { $players }, turn { $turn }
games-date-format = %-d %b %Y
games-time-format = %H:%M
games-solo = { $game }, { $level }
games-crew = { $game }, { $level }: { $players }
games-crew-untimed = { $game }, { $level }, untimed: { $players }
games-autosave = Autosave
games-named = Named save
games-branch = Branch from turn { $turn }
games-fell-back = Damaged, opens one move earlier
games-damaged = The latest autosave is damaged
games-unreadable = Cannot be opened: { $file }
games-unfinished = In progress
games-won = Won
games-lost =
    Lost: { $loss ->
        [outbreaks] outbreaks
        [cubes] out of cubes
        [infection] infection track
        [time] out of time
        [waste] waste
       *[cards] out of cards
    }
games-button = { $label } game { $number }
games-open = Open
games-delete = Delete
games-really-delete = Delete for good
games-keep = Keep
delete-busy = Another running copy of Cordon is playing this game.

browser-folder-title = Choose a folder to save in
browser-save-here = Save here and quit
browser-path = Folder or file
browser-up = Up one folder
browser-top = This is the top folder.

alert-not-opened = The file could not be opened
alert-not-saved = The game was not saved
alert-not-deleted = The game was not deleted
alert-history-lost = History unavailable
alert-letters = Some letters cannot be shown
alert-letters-body = Cordon's font lacks some of the letters in "{ $text }", so they show as question marks. They are kept in the file and in its saves.
letter-refused = Cordon cannot draw that letter. Latin, Greek, Cyrillic, Japanese and Korean letters work.
alert-fell-back = The latest autosave is damaged
alert-fell-back-body =
    { $problem }

    The autosave before it has been opened instead. The damaged file is left as it is.
alert-settings = The settings could not be read
alert-settings-body =
    { $problem }

    The file is left as it is. Until it is mended or deleted, Cordon starts with the usual settings and does not keep changes.
alert-settings-not-saved = The settings were not saved
write-failed = Cordon cannot write to { $folder }: { $reason }.
write-blocked = a file has the name that a folder needs
write-forbidden = writing there is not allowed
write-full = the disk is full
autosave-failed = This game is not being saved. { $failure } Play on: saving is tried again after every move.
unsaved-title = Your moves are not saved
unsaved-body =
    { $count ->
        [one] The latest moves of one game would be lost.
       *[other] The latest moves of { $count } games would be lost.
    }
unsaved-advice = Make room and try again, or save in another folder and open the game from there next time.
unsaved-elsewhere = Save elsewhere
unsaved-again = Try again
unsaved-discard = Quit without saving

## The map

map = Map
map-wraps = to { $city }
map-numbered = { $city } #{ $number }
map-fit = Fit the whole map
map-in = Zoom in
map-out = Zoom out
map-is-whole = The whole map is in view.
map-is-closest = This is as close as the map goes.
piece-cubes = { $colour } cubes in { $city }
piece-pawn = { $role } pawn
piece-name = Name of { $city }
hint-treat = Treat { $colour }: 1 action
hint-pawn = Move { $player }

fact-infection-discarded = Its infection card is in the discard pile.
fact-infection-removed = Its infection card is out of the game.
fact-infection-returned = Its infection card is back near the top.
fact-card-discarded = Its city card is discarded.

way-drive = Drive
way-shuttle = Shuttle
way-mixed = Travel
way-direct = Direct flight
way-direct-on = Fly, then travel on
way-charter = Charter flight
way-to-charter = Go and charter
way-via = { $way } via { $cities }
way-free = { $way }, no card
way-too-far = { $way }: too far
way-card = { $way }: discard { $card }
way-if-held = { $way }: needs { $card }
way-any-card = { $way }: any card
way-cure-lost = This makes the { $colour } cure impossible.
ways-click-or-choose = A click spends no card. Right-click to choose.
ways-choose = Click, and you will be asked first.
ways-pick = Click a way, or the sea to cancel.

## The top bar

bar-rate = Infection rate
bar-quiet-night = Next infections skipped
bar-rate-hint = { $rate } infection cards are turned at the end of each turn. Each epidemic moves the marker on: { $resolved } of { $all } so far.
bar-outbreaks = Outbreaks { $count } of { $last }
bar-outbreaks-hint = A city that needs a fourth cube of one colour has an outbreak instead. Outbreak number { $last } loses the game.
bar-supply = { $count } left
bar-progress = Cure { $held }/{ $needed }
bar-incurable = Cannot be cured
bar-cured = Cured
bar-eradicated = Eradicated
bar-disease-hint =
    { $supply } { $colour } cubes are in the supply. Needing one when there is none loses the game.
    { $status ->
        [cured] Cured: one Treat clears a city, but it still spreads.
        [eradicated] Eradicated: it never comes back.
       *[active] { $cards } { $colour } city cards are left, in hands and in the deck.
    }
bar-deck = Player deck: { $cards }
bar-draws =
    { $count ->
        [0] No draws left
        [one] 1 draw left
       *[other] { $count } draws left
    }
bar-deck-hint =
    Each turn draws two cards, and the game is lost when it cannot. { $epidemics ->
        [0] No epidemic is left in the deck.
        [one] 1 epidemic is left in the deck.
       *[other] { $epidemics } epidemics are left in the deck.
    }
bar-infection-deck = Infection deck: { $cards }
bar-infection-deck-hint = Its top cards are turned at the end of each turn. An epidemic takes the bottom one, and puts the discards back on top.
bar-log = Log
bar-history = History
bar-menu = Menu

drawer-log = Log
drawer-discards = Discard piles, newest first
pile-infection = Infection discards: { $count }
pile-player = Player discards: { $count }
pile-removed = Out of the game: { $cities }
pile-empty = Empty
pile-hint = { $pile }. Click to look through both piles.
pile-card = { $card } in { $pile }

## Hands

turn-of = { $player }'s turn
role-in = { $role }, in { $city }
actions-left =
    { $count ->
        [0] No actions left
        [one] 1 action left
       *[other] { $count } actions left
    }
end-turn = End turn
undo = Undo
redo = Redo
undo-nothing = Nothing to undo. Undo goes back as far as the last revealed card; History goes further.
redo-nothing = Nothing has been undone.
card-event = Event
card-infection = Infection
card-city =
    { $city }, { $country }. Population { $population }.
    Pay it to fly there, to fly from there to anywhere, or to build there. Cards of one colour add up to a cure.
card-effect = { $event }: { $effect }
held-card = { $card } card
held-hidden = Card { $number } of { $player }
hand-empty = { $player } has no cards.
hand-of = { $player }'s hand
hand-stored = Stored
hand-events =
    { $count ->
        [one] Event
       *[other] Events
    }
hand-ready = { $held } of { $needed }: enough to cure
hand-progress = { $held } of { $needed } · { $cards } cards left
hand-progress-short = { $held }/{ $needed } · { $cards } cards
team-no-cards = No cards
peek = Show my cards
peek-showing = They turn face down when your decision is over.
peek-pass = Pass to { $player }. The others look away.
peek-hide = Hide them
peek-at = Peek for { $player }
peek-hint = The eye shows these cards, until their owner has decided or clicks it again.
forecast-first = 1: drawn next
forecast-card = { $city } in the Forecast
warn-cure-lost = Only { $left } { $colour } cards are left: losing { $count ->
        [one] this one
       *[other] these
    } makes the { $colour } cure impossible.
warn-scarce = Careful: no { $colours } card can be spared, or that cure is impossible.

## The strip

treat = Treat
treat-hint = Remove a cube from your city. You can also click the cube.
treat-nothing = { $city } has no cubes.
treat-colour = Treat { $colour }
build = Build
build-hint = Put a research station in your city.
share = Share
share-hint = Give or take a card with a teammate in your city.
share-alone = No teammate is in { $city }.
share-no-card = Sharing here needs the { $city } card, or any city card from the Researcher.
share-give-to = Give to { $player }
share-take-from = Take from { $player }
cure = Cure
cure-hint = Spend cards of one colour at a research station.
cure-hand-too-small = A cure takes { $needed } cards of one colour, and this hand has fewer in all.
dispatch = Moving
skip = Skip
skip-hint = Jump to the next choice. Clicking the map does the same.
wait = Wait, event!
wait-armed = Will stop
wait-hint = Stop at the next chance to play an event between cards.
strip-advice = Click a ringed city to go, a cube in your city to treat it, or a card to use it.
strip-spent = No actions left. End the turn to draw.
strip-setting-up = Setting up.
strip-window = { $when }. Play an event from any hand, or continue.
strip-at-stake =
    { $count ->
        [one] { $cities } is in danger.
       [2] In danger: { $cities }.
        [3] In danger: { $cities }.
       *[other] { $count } cities are in danger.
    }
strip-window-unused = { $when }. Nobody has an event to play.
strip-result = Result

prompt-travel = Choose a way to { $city }.
prompt-treat = Which disease in { $city }?
prompt-charter = Charter flight with the { $card } card: click any city.
prompt-fly = Fly to { $city } and discard { $card }?
prompt-move-station = All six stations are out. Click the one to move.
prompt-build = Build a research station in { $city } and discard its card?
prompt-build-from =
    Move the station in { $from } to { $city }{ $cost ->
        [card] , and discard the { $city } card?
       *[free] ?
    }
prompt-cure = Pick { $needed } cards of one colour for the cure: { $picked } picked.
prompt-share-pick = { $giver }: pick the card to pass to { $taker }.
prompt-share = Pass { $card } from { $giver } to { $taker }?
prompt-picked-card = the picked card
prompt-picked-cards = the picked cards
prompt-discard-pick =
    { $player } is over the limit of { $limit }: { $count ->
        [one] pick a card to discard
       *[other] pick { $count } cards to discard
    }, or play an event.
prompt-discard-only =
    { $player } is over the limit of { $limit }: { $count ->
        [one] pick a card to discard
       *[other] pick { $count } cards to discard
    }.
prompt-discard = { $player }: discard { $card }?
prompt-discard-more = { $player }: { $card }, and which other? { $count } cards must go.
prompt-end =
    { $count ->
        [one] You still have 1 action.
       *[other] You still have { $count } actions.
    } End the turn anyway?
prompt-pawn = Pawn
prompt-order = Forecast: drag the cards into the order in which they will be drawn.
charter-build = Build here instead
discard-play = Play it instead
confirm-fly = Fly
confirm-build = Build the station
confirm-cure = Discover the cure
confirm-share = Pass the card
confirm-discard = Discard
confirm-end = End the turn
confirm-order = Put them back
confirm-event = Play the event

notice-too-far = { $city } is { $actions } actions away, and you have { $left }.
notice-not-a-target = { $city } cannot be picked for this. Pick a ringed city, or cancel.
notice-finish-first = Finish the choice on this strip first.
notice-card-unfit = That card does not fit this choice.
notice-wrong-cards = The picked cards do not allow that. Show your cards to check them.
notice-not-an-event = The picked card is not an event.

## What is happening

banner-cured = { $disease } is cured
banner-cured-detail = { $player } found it. From now on, one action treats all its cubes in a city.
banner-eradicated = { $disease } is eradicated
banner-eradicated-detail = No cube of it will be placed again
banner-slept = One Quiet Night
banner-slept-detail = No city is infected this turn
banner-epidemic-detail =
    { $count ->
        [one] The rate rises, a new city gets three cubes, and the discards go back on top.
       *[other] Two at once! Each raises the rate, fills a city and puts the discards back on top.
    }
spot-draws = { $player } draws
spot-epidemic = Epidemic!
spot-outbreak = Outbreak { $number } of { $last }
spot-chain = Chain of { $count }
spot-play = Play { $card }
spot-return =
    { $count ->
        [one] 1 discard goes back on top of the deck
       *[other] { $count } discards are shuffled back on top of the deck
    }
spot-now-has =
    { $count ->
        [one] It has 1 cube
        [3] It is full
       *[other] It has { $count } cubes
    }
spot-breaks-out = Outbreak!
spot-brink = One more loses the game
spot-setup = First infections: { $number } of { $all }
spot-infection = Infection card { $number } of { $rate }
step-increase = Increase
step-numbered = { $number }. { $step }
step-increase-detail = Infection rate: { $rate }
step-infect = Infect
step-infect-detail = Bottom card: 3 cubes
step-intensify = Intensify
step-intensify-detail = Discards go on top

## History

reviewing = You are looking at the past. Go back to the game, or play from here.
history-timeline = Timeline
history-turn = Turn { $number }
history-back = Step back
history-forward = Step forward
history-is-start = This is the start of the game.
history-is-present = This is where the game stands.
history-leave = Back to the game
history-branch = Play from here
history-branched = This is a new branch. The original game is in Saved games.
history-branched-practice = This is a new branch, marked as practice. The original game is in Saved games.
history-branch-hint = Start a branch at the last choice before this moment. The original game stays in Saved games.
history-branch-practice = Start a branch at the last choice before this moment. The original game stays in Saved games. Cards have been revealed since, so the branch is marked as practice.

## The menu in a game, and the end

pause-title = Paused
pause-game = Seed { $seed } · { $epidemics } epidemics
pause-resume = Back to the game
pause-save-heading = Keep a copy under a name
pause-save-name = Name of the save
pause-save = Save
pause-default-name = Turn { $turn }
pause-saved = Saved as { $file }
pause-autosaved = The game is also saved by itself after every move.

end-won = You win!
end-lost = The game is lost
end-outbreaks = Outbreak number { $last } happened in { $city }, and that is one too many.
end-cubes = { $city } needed a { $colour } cube, and the supply was empty.
loss-no-track = The infection track has run out
loss-no-cards = The player deck has run out
loss-no-cube = No { $colour } cube is left
end-uncured = No cure
end-figures = Turns: { $turns } · Outbreaks: { $outbreaks } · Epidemics: { $epidemics } of { $all } · Seed: { $seed }
end-new-deal = New deal
end-again = Same deal again
end-again-hint = Start over from the same seed. It is marked as practice.
end-board = See the board
end-history = Replay the game
end-picture = Save a picture
end-closest = The closest call: { $call }
end-progress = How far you got: { $call }
call-rapid = the waste peaked at { $waste } of { $last }, and the fewest time tokens you held was { $tokens }.
call-next-cure = { $player } held { $held } of the { $needed } cards for { $colour }.
call-cures =
    { $count ->
        [0] no cure was found.
        [one] 1 cure of 4 was found.
       *[other] { $count } cures of 4 were found.
    }
call-track =
    the infection marker was { $left ->
        [one] one space
       *[other] { $left } spaces
    } from the end.
call-cards =
    { $left ->
        [0] it was the very last turn, with no cards left to draw.
        [one] the deck had only one more draw in it.
       *[other] the deck had only { $left } more draws in it.
    }
call-outbreaks =
    from turn { $turn } on, { $left ->
        [one] one more outbreak
       *[other] { $left } more outbreaks
    } would have lost the game.
call-cubes = on turn { $turn }, the { $colour } supply was down to { $left }.
end-not-dealt = Played in Cordon, from a prepared position
deeds-you = You
deeds-none = Kept watch
deeds-recycled =
    { $count ->
        [one] 1 waste recycled
       *[other] { $count } waste recycled
    }
deeds-loaded =
    { $count ->
        [one] 1 crate loaded
       *[other] { $count } crates loaded
    }
deeds-delivered =
    { $count ->
        [one] 1 delivery
       *[other] { $count } deliveries
    }
deeds-trips =
    { $count ->
        [one] 1 trip
       *[other] { $count } trips
    }
deeds-events =
    { $count ->
        [one] 1 event
       *[other] { $count } events
    }
deeds-given =
    { $count ->
        [one] 1 card passed
       *[other] { $count } cards passed
    }
deeds-built =
    { $count ->
        [one] 1 station
       *[other] { $count } stations
    }
deeds-treated =
    { $count ->
        [one] 1 cube treated
       *[other] { $count } cubes treated
    }
deeds-cures =
    { $count ->
        [one] 1 cure
       *[other] { $count } cures
    }
end-invitation = Try this deal in Cordon: { $deal }
end-picture-hint = This game's story and its seed as one picture, for a friend to try the same deal.
dice-game = Seed { $seed } · { $level }
dice-figures = Turns: { $turns } · { $about }
