# The language tags, in lower case, that this language serves.
language-tags = en
language-name = English

list-separator = {", "}
two-sentences = { $first } { $second }
and-more = …and { $count } more.
against = against { $who }
done = Done.
dismissed = Nothing was changed.

## Players

nameless = Player { $number }
anonymous = A former member
computer-name = Computer ({ $level })
computer-tag = 🤖 { $level }
level-matched = matched
level-easy = easy
level-medium = medium
level-hard = hard

## Buttons. A phone shows about 12 characters of each when four share a row.

button-accept = Accept
button-agree = Agree
button-agree-draw = Accept draw
button-agree-pause = Pause
button-agree-resume = Resume
button-all-time = All time
button-back = Back
button-begin = Begin
button-board = Show the board
button-cancel-lobby = Cancel the lobby
button-decline = Decline
button-dismiss = Never mind
button-find-game = Find a game
button-help = Help
button-hint = Hint
button-history = History
button-join = Join
button-leave = Leave
button-manage = Manage
button-more = More
button-my-games = My games
button-my-moves = My next move
button-next = Next
button-offer-draw = Offer a draw
button-offer-pause = Ask to pause
button-other-commands = Other commands
button-other-game = The other game: { $game }
button-commands = Commands
button-play-computer = Play the computer
button-play-hint = Play it
button-preferences = My preferences
button-record = Record
button-rematch = Rematch
button-resign = Resign
button-rules = Rules
button-running-games = Games under way
button-server-settings = Server settings
button-terms = Settings
button-this-season = This season
button-withdraw = Withdraw

## Help

help-intro = **Menagerie** has two board games to play right here. Tap the buttons under a board, or type commands.
help-more = `/play` finds you an opponent. Such games are rated: see `/leaderboard` and `/profile`.
rules-heading =
    ### { $game }{ $pages ->
        [1] {""}
       *[other] {" "}({ $page }/{ $pages })
    }
    -# Rules: { $rules }

## Things that went wrong

fault-storage = The bot could not reach its database, so nothing was changed and no move was made. Your game is safe: try again in a moment, and tell whoever runs the bot if this goes on.
fault-bug = Something went wrong in the bot, and nothing was changed. Try again, and tell whoever runs the bot if this goes on.
unknown-command = I don't know that command. `/help` lists them all.
unknown-button = That button no longer works.
bad-choice = `{ $option }` must be one of these: { $values }.
bad-option = I need a valid `{ $option }`. { $about }.
needs-admin = You need the **Manage Server** permission for that. Ask an admin.
needs-moderator = You need the **Manage Messages** permission for that. Ask a moderator.
missing-permission = I need the **{ $permission }** permission in this channel for that. Ask an admin to grant it, or try another channel.
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-messages-in-threads = Send Messages in Threads
permission-create-public-threads = Create Public Threads
permission-attach-files = Attach Files
busy = I'm still working on other downloads, reviews or hints for you or this server. Try again in a moment.
