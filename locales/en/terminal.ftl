### `menagerie play`. These are plain text, not markdown.

## The first screen

terminal-no-token =
    You are playing in this terminal, because DISCORD_TOKEN is not set.
    To play on Discord, run "menagerie setup", or "cargo run --release -- setup".
terminal-welcome = Welcome to Menagerie! Type a number or a command, then press Enter.
help-offer = The games and their commands
terminal-tips =
    To play a friend, type /beast duel bob, or /hare start and then bob: /hare join
    The prompt shows who is playing. Type "as bob" to hand it to Bob.
    Tab completes a command. Type "quit" to leave; your games are saved.
terminal-resumed = Your last game is still open:
terminal-goodbye = Your games are saved in { $file }. Goodbye!

## Players

terminal-default-name = Player
# In lower case. It names the computer as an opponent, as "computer" does in every language.
terminal-computer-name = computer
terminal-bad-name = Use a name of 1 to { $most } characters, with no colon or control character.
terminal-not-computer = The computer plays for itself. Choose another name.
terminal-as-whom = Say who takes over, such as: as bob

## Screens

terminal-private = Only for { $name }
terminal-run-squares = Squares
terminal-run-costs = Costs
terminal-run-how = Type { $runner }{ $steps } to run { $steps } with { $runner }. Squares marked + earn carrots.
terminal-run-longest = You can run up to { $steps }.
terminal-which-runner = Say which runner, such as A{ $steps } or B{ $steps }.
terminal-saved = Saved as { $path }
terminal-not-saved = { $name } could not be saved in this folder: { $cause }
terminal-somebody = somebody
terminal-here = this terminal
terminal-time-ahead = in { $span }
terminal-time-ago = { $span } ago
terminal-span =
    { $count } { $unit ->
        [second] second
        [minute] minute
        [hour] hour
       *[day] day
    }{ $count ->
        [one] { "" }
       *[other] s
    }

## Lines that cannot be followed

terminal-garbled = That line is not UTF-8 text, so it was skipped.
terminal-too-long = That line is too long, so it was skipped.
terminal-no-such-choice =
    { $count ->
        [0] There is nothing to choose right now. /help lists the commands.
        [one] The only choice now is 1.
       *[other] Choose a number from 1 to { $count }.
    }
terminal-disabled-choice = You can't choose that right now.
terminal-private-choice = That choice is only for { $name }.
terminal-did-you-mean = Did you mean { $guess }?
terminal-unknown-command = There is no command "{ $typed }". Type a choice shown in [brackets], or /help for the commands.
terminal-which-subcommand = After /{ $family }, type one of these: { $names }.
terminal-which-command = Say which one: { $paths }.
terminal-usage = Type it like this: { $usage }
terminal-missing-option = "{ $name }" is missing: { $about }
terminal-unknown-option = This command has no option "{ $name }".
terminal-option-twice = "{ $name }" is given twice.
terminal-extra-word = "{ $typed }" is one word too many. Put quotes around a value that has spaces.
terminal-not-a-number = "{ $name }" must be a whole number, not "{ $typed }".
terminal-not-a-choice = "{ $name }" can't be "{ $typed }". Choose from: { $values }.
