### Files, typed moves and the command line.

file-error = { $file }: { $cause }
file-error-line = { $file }, line { $line }: { $cause }
file-missing = There is no such file.
file-unreadable = The file cannot be read: { $reason }.
file-folder = This is a folder, not a file.
file-too-large = The file is larger than the limit of { $limit } MB.
file-too-deep = Brackets are nested deeper than the limit of { $limit }.
file-text-too-long = In `{ $field }`: the text is longer than the limit of { $limit } characters.
file-list-too-long = In `{ $field }`: the list has more entries than the limit of { $limit }.
file-not-text = This is not a plain text file. Save it as text (.txt or .ron).
file-rich-text = This is rich text; save it as plain text.
file-not-utf8 = Some letters here cannot be read. Check them, and save the file as UTF-8.
file-empty = The file is empty. The shortest scenario is ().
file-cut-off = The file is cut off: it ends before a { $opener } is closed.
file-open-quote = A quotation mark " is opened on this line and not closed.
file-curly-quote = { $quote } is a curly quote. Use straight quotes: "like this".
file-single-quote = Names go in double quotes: "like this".
file-wrong-bracket = Found { $found }, but the bracket opened on line { $line } needs { $wanted } first.
file-stray-bracket = This { $found } closes nothing.
file-newer = The file has format version { $found }, which is newer than the version { $known } that this Cordon reads. Update Cordon to open it.
file-bad-version = { $found } is not a format version. This Cordon reads versions 1 to { $known }.
file-unknown-game = In `game`: this Cordon does not play "{ $typed }", only "classic", "express" and "rapid".
file-unknown-field = `{ $typed }` is not a field here.
file-unknown-word = `{ $typed }` is not one of the choices here: { $choices }.
file-missing-comma = A comma is missing after { $after }
file-bad-escape = A backslash in a text must be written twice: \\
file-hash-comment = A comment starts with // and not with #.
file-missing-field = The field `{ $field }` is missing.
file-field-twice = The field `{ $field }` is given twice.
file-expected = Expected { $what }, but found { $found }
file-bad-cubes = Each entry of `cubes` is a city, a colour and a count: ("Lima", "yellow", 2).
file-syntax = This cannot be read: { $reason }.
file-move = Move { $number }, "{ $typed }", cannot be made. { $reason }
history-lost = This game's history is unavailable, because its moves no longer replay to the stored position. It opens at that position.

expected-boolean = true or false
expected-colon = a colon after the field's name
expected-comma = a comma or a closing bracket
expected-end = nothing after the last bracket
expected-field = a field's name, without quotes
expected-list = a list in square brackets
expected-number = a whole number that fits the field, in the digits 0 to 9
expected-quotes = text in double quotes
expected-round = round brackets
expected-word = a word without quotes

name-unknown = "{ $typed }" is not { $noun }.
name-suggest = { $problem } Did you mean "{ $nearest }"?
noun-card = a card
noun-city = a city
noun-colour = a colour
noun-event = an event
noun-game = a game
noun-goal = a goal
noun-wish = something to ask of a teammate
noun-move = a move
noun-role = a role
noun-crisis = a crisis
noun-face = a face of a die
noun-land = a built-in coastline ("usa", "world" or "none")
noun-level = a level
noun-outcome = an outcome
noun-phase = a phase
noun-room = a room
noun-supply = a supply
noun-time = a number of seconds

move-missing-name = It stops where { $noun } should come.
move-missing-word = The word "{ $word }" is missing.
move-trailing = "{ $text }" is left over at the end.
move-too-many = That move lists at most { $most }.

flaw-in = In `{ $field }`: { $flaw }
flaw-range = { $found } is out of range. It must be from { $least } to { $most }.
flaw-players = A game has 2 to { $most } players, not { $found }.
flaw-role-twice = Two players have the role { $role }.
flaw-not-seated = No player has the role { $role }.
flaw-card-twice = The { $card } card is in two places. It is already in `{ $first }`.
flaw-infection-twice = The { $card } infection card is in two places. It is already in `{ $first }`.
flaw-epidemic-place = An Epidemic card can only be in `player_deck`.
flaw-epidemics = Too many epidemics: this makes { $found } resolved or stacked, and `epidemics` is { $most }.
flaw-fourth-cube = { $city } cannot hold a fourth { $colour } cube. The most is 3.
flaw-cubes = That is more { $colour } cubes than the { $most } that exist.
flaw-eradicated = { $city } has { $colour } cubes, but { $colour } is listed in `eradicated`.
flaw-twice = { $name } is listed twice.
flaw-exact-length = The list has { $found } entries, and must have { $most }.
flaw-length = The list has { $found } entries, and must have from { $least } to { $most }.
flaw-too-many = That is too much for "{ $thing }": the most is { $most }.
flaw-dice = The { $role } has more than { $most } dice.
flaw-name = A name has 1 to 24 letters, on one line and with no comma.
flaw-not-on-map = "{ $typed }" is not on this map.
flaw-same-roll = { $one } and { $other } have the same colour and number.
flaw-too-close = { $one } and { $other } would cover each other. Put them at least 30 apart.
flaw-own-link = { $name } is linked to itself.
flaw-unreachable = No links lead to { $name }.
flaw-stations = Only six research stations exist.
flaw-stored = Only the Contingency Planner can store an event, not the { $role }.
flaw-deal = This field cannot be used with `deal: true`, which sets up its own position.
flaw-not-with = This field cannot be used with `{ $other }`.
flaw-version = This field needs `version: { $version }`, or no `version` at all.
flaw-pile-cards = The piles have { $found } cards, and there are only { $most } to fill them.
flaw-pile-epidemics = The piles hold { $found } epidemics, but `epidemics` less `epidemics_resolved` leaves { $left }.
flaw-pile-stack = With the cards of `player_deck` on top, this pile cannot have that many epidemics.
flaw-impossible = No game can reach this.

## cordon replay

replay-turn =
    Turn { $number }, the { $role }'s: { $phase ->
        [discard] a hand is over the limit.
        [window] an event can be played.
        [forecast] Forecast awaits its order.
       *[actions] actions left { $actions }.
    }
replay-tracks = Outbreaks { $outbreaks }, infection rate { $rate }, draws left { $draws }.
replay-stations = Stations: { $cities }
replay-disease = { $disease } ({ $status }): { $cubes }
replay-player = { $role } in { $city }: { $cards }
replay-stored = { $event } (stored)
replay-none = none
output-unwritable = The output cannot be written: { $reason }.
output-is-input = { $file } is the file being read, and would be overwritten. Choose another name for the picture.
output-is-game = { $file } is a scenario or a save, and would be overwritten. Choose another name for the picture.

## Opening the window

start-no-window = This build has no window. Build it with the default features to play, or use `cordon replay FILE`.
start-no-display = There is no display to open a window on. Start Cordon from a desktop (on Linux it needs X11 or XWayland, with DISPLAY set), or use `cordon replay FILE`, which needs none.
start-no-library = The window needs the system library { $library }, which is missing. Install it (on Debian and Ubuntu: `sudo apt install { $package }`), or use `cordon replay FILE`, which needs no window.
start-no-adapter = No graphics adapter was found that works. Install or update a Vulkan, Metal, DirectX 12 or OpenGL driver (on Debian and Ubuntu: `sudo apt install mesa-vulkan-drivers libegl1`, which also works without a GPU), or use `cordon replay FILE`, which needs none.
start-next-adapter = The window did not open, so the next graphics adapter is tried: { $reason }
start-failed = The window closed because of a graphics error. Your game is saved; start Cordon again and choose Continue.
crash-title = Cordon closed unexpectedly
crash-body = Sorry. Games are saved after every move, so Continue picks up where you were. A report of what went wrong is in { $file }, and has been sent nowhere.
crash-copy = Copy the report
crash-show = Show the report

## cordon simulate and cordon hint

simulate-result = { $bot }: won { $won } of { $games } ({ $share }). Lost: { $lost }. { $decisions } moves in { $seconds } s.
simulate-clicks = Clicks a turn: median { $median }, mean { $mean }; { $share } of turns take six or fewer.
simulate-share = { $share }%, 95% interval { $low } to { $high }
simulate-bad-roles = --roles takes different roles, and no more than there are players (at most 5).
simulate-progress = [{ $bar }] { $done } of { $games } games
hint-over = The game is over, so there is no move to suggest.
no-map = Rapid Response has no cubes, so it has no outbreaks to explain or predict.
simulate-bad-pace = The pace is a number of seconds from 0.1 to 60.

## Maps of one's own, experiments, and saving as

noun-measure = a measure ("size" or "peak")
noun-model = a model ("chain" or "sir")
noun-number = a number to sweep ("density", "transmission", "recovery" or "count")
noun-protection = a way to protect ("none", "random", "hubs" or "best")
flaw-ambiguous = In a move, the name "{ $name }" could be taken for "{ $other }". Give the city another name.
flaw-small-map = A whole game needs five cities of each colour, for the cures. This map lacks { $lacking }.
flaw-small-map-part = { $count } { $colour }
flaw-within = { $found } is out of range. It must be from 0 to { $most }.
flaw-above = { $found } is out of range. It must be above 0, and at most { $most }.
flaw-only-with = This needs `{ $other }` too.
file-not-two-names = The row "{ $row }" must have two names, parted by a comma, a semicolon or a tab as the others are. It has { $found }.
file-bad-row = In the row "{ $row }": { $flaw }
file-no-links = It has no links. Put two names on each row, such as Library,Canteen.
file-too-many-cities = This row brings one city too many. A map has at most { $most }.
browser-title = Open a scenario, a save, an experiment or a CSV of links
browser-filter = Scenarios, saves and maps
browser-empty = No folders here, and no files of the right kind.
browser-save-as = Save as
browser-name = File name
browser-no-name = Type a name for the file.
browser-name-taken = A file of that name is there already. Type another.
exported-folder = Open folder
alert-no-opener = The system has nothing to open { $file } with: { $reason }
alert-lesson-saved = It is now listed under Lessons
