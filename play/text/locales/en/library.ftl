## The library of Othello games

library-fault-in = That was in { $path }.
library-head-move = Move
library-head-games = Games
library-head-wins = Won
library-head-draws = Drawn
library-head-losses = Lost
library-head-score = Score
library-head-opening = Opening
library-head-results = Black, drawn, White
library-head-value = Engine
library-results = Black won { $black }, { $draws } were drawn, White won { $white }
library-explorer = Explorer
library-explorer-empty = No game in the library reached this position.
library-explorer-invite = Add games to the library
library-everyone = Everyone
library-filter = Choose whose games
library-games = Games
library-player = Player
library-colour = Playing
library-either = Either colour
library-event = Event or place
library-from = From year
library-to = To year
library-part = Among
library-part-all = All games
library-part-own = Your files
library-part-club = The club’s files
library-part-played = Games played here
library-position = Reaching these moves or this position
library-as = { $player } as { $side }
library-explore = Explore
library-none-found = No game matches. Try fewer words, or more years.
library-empty = The library has no games yet. Add a file, or play a rated game here.
library-review-game = Review { $black } against { $white }
library-files = Files
library-files-about = WTHOR years (choose WTH.JOU and WTH.TRN with them, for the names), or any other file of Othello games, of up to { $max } MiB each.
library-add = Add files
library-for-whom = Whose library
library-for-me = For me
library-for-club = For the club
library-club = Club
library-sending = Sending { $file }
library-reading = Reading { $file }: { $games } games so far
library-saving = Saving { $file }: { $games } of { $total }
library-file-number = File { $number } of { $count }
library-remove = Remove { $title }
library-remove-action = Remove
library-remove-about = Its games leave the library. Reviews that were made of them stay.
error-library-file-too-large = This file is larger than { $max } MiB. Split it, or explore it with parlour explore in a terminal.
error-no-such-collection = That file is no longer in the library. Load the page again to see what is.
error-library-has-file = These games are in the library already, as “{ $title }”.
error-library-too-many-files = The library holds { $max } files, which is the most. Remove some, or join small files into one.
error-library-full = This file has { $games } games, and there is room for { $room } of at most { $max }. Remove a file first.
error-library-file-too-long = This file has more than the { $max } games that a library may hold. Import a part of it.
error-library-server-full = The players’ libraries on this server are full. Remove a file, or ask whoever runs it to raise the limit library-games.
error-library-one-file = Send one file of games at a time, with WTHOR’s name files if it needs them.
error-library-search-too-long = A search may have at most { $max } characters. Shorten it.
error-library-no-such-player = None of the games has a player called “{ $name }”. Check the spelling. WTHOR’s games have names only with its .JOU file.
error-library-which-player = “{ $name }” is not one player’s name. Choose among: { $names }.
library-count = { $count ->
    [one] One game
   *[other] { $count } games
}
library-all-games = { $count ->
    [one] Find this game in the library
   *[other] All { $count } games
}
library-played = { $count ->
    [one] One game
   *[other] { $count } games
} played here in public
library-added = Added { $count ->
    [one] one game
   *[other] { $count } games
}.
library-skipped = { $count ->
    [one] One
   *[other] { $count }
} could not be read.
library-reached = { $games ->
    [0] No game reached this position.
    [1] One game reached this position.
   *[other] { $games } games reached this position.
} { $side ->
    [black] Black
   *[white] White
} is to move.
