### Settings, keys and the players' record.

## Settings

settings-language = Language
language-system = System
language-name = English
settings-scale = Interface size
scale-fit = Fit
scale-note = Fit fills the window. A size that is too large for it scrolls.
scroll-across = Scroll across
scroll-down = Scroll down
settings-window = Window
window-windowed = In a window
window-full = Full screen
settings-theme = Colours
theme-dark = Dark
theme-light = Light, for projectors
settings-motion = Motion
motion-full = Pieces glide
motion-reduced = Reduced
settings-tips = Tips and explanations on hover
tips-on = Shown
tips-off = Hidden
settings-sound = Sound
sound-mute = Mute
sound-volume = Volume { $percent }%
sound-music = Music
sound-music-volume = Music volume { $percent }%
sound-no-device = No speakers or headphones were found.
sound-missing = This build has no sound. On Linux, build it with --features sound.

## Keys

keys = Keys
keys-everywhere = Everywhere
keys-tab = Go to the next control, or with Shift the one before
keys-arrows = Move the ring to whatever lies that way, cities included
keys-enter = Click what the ring is on. Hold it and use the arrows to drag
keys-right-click = Right-click: choose among the ways to a city
keys-primary = Press the brightest button
keys-map = Put the ring on the map, at your pawn
keys-zoom = Zoom the map in and out, or fit it
keys-escape = Cancel, close, or open the menu
keys-undo = Undo and redo
keys-sheets = This sheet; the rules
keys-scale = Make everything larger or smaller, or fit the window
keys-screen = Full screen; mute
keys-classic-actions = Treat, build, share, cure
keys-classic-role = Your role's own button
keys-end = End the turn
keys-hint = Hint, or compare a trial with it; take all of it
keys-ask = Ask a computer teammate for something
keys-wait = Wait, event!
keys-peek = Show or hide a private hand
spoken-city = { $city }: { $things }
spoken-card = { $card }, held by { $player }
spoken-links = Linked to { $cities }.
spoken-way = { $actions } away.
spoken-own-pawn = your pawn
spoken-station = a research station
spoken-protected = protected
spoken-case = spreading it
spoken-cubes =
    { $count ->
        [one] 1 { $colour } cube
       *[other] { $count } { $colour } cubes
    }
keys-answer = Say yes or no to the computer
keys-skip = Skip an animation
keys-express-end = Roll for research
keys-express-actions = Treat; hint; take the hint
keys-express-dice = Pick a die to keep
keys-rapid-go = Start, roll or end the turn
keys-rapid-dice = Mark a die; reroll; leave one in HQ
keys-rapid-room = Fill that room, or else activate it or walk there
keys-rapid-reroll = Reroll for that room
keys-rapid-fly = Activate your room; fly towards the nearest city; fly the other way
keys-rapid-hint = Hint; do it
keys-theatre = Chain theatre and history
keys-step = Step back and forward
key-arrows = Arrows
key-space = Space

## Your record

results = Your record
results-none = No finished games yet. Each one that you finish is counted here.
results-real = Unaided
results-real-note = Games in which nobody looked at a hint.
results-aided = With hints
results-aided-note = Games in which a hint was shown, and daily deals in which the computer played a turn.
results-practice = Practice games
results-practice-note = Practice games are those replayed after cards were seen, started from a set position, or mostly played by the computer in every seat. Guided games are not counted.
results-won = Won
results-lost = Lost
results-level = By level
results-role = By role
results-unreadable =
    { $count ->
        [one] 1 result could not be read, and is left out.
       *[other] { $count } results could not be read, and are left out.
    }
alert-result-not-saved = The result was not added to your record
