## Before a game

lobby-open = **{ $host }** wants to play. { $seated } of { $most } seats are taken.
lobby-open-challenge = **{ $host }** will play anybody. Tap **Accept** to take them on.
lobby-challenge = { $who }, **{ $host }** challenges you.
lobby-rematch = **{ $host }** wants a rematch. Waiting for { $who }.
lobby-expiry = Expires { $deadline }.
lobby-add-computer = Add a computer player
level-about-matched = Gets stronger when you win, and weaker when you lose
level-about-easy = Good for your first games
level-about-medium = Plays sensibly, but can be beaten
level-about-hard = Plays as well as it can
unrated-with-computer = unrated, because a computer is playing
lobby-consent = ⚠️ **The settings have changed.** { $who }, tap **Agree** or **Leave**.
terms-rules = Rules: { $rules }
terms-pace = Pace: { $pace }
terms-first = First move: { $first }
terms-rating = This game is { $rated }
rated-about = Counts on the leaderboard, unless a computer plays. No hints
unrated-about = Just for fun. Anybody can ask for a hint
terms-panel = Choose below. If you change anything, the other players are asked to agree.
terms-panel-guest = Open a menu to read about the choices. Only the host, { $host }, can change them.
pace-live = live, 2 minutes a turn
pace-casual = casual, 15 minutes a turn
pace-relaxed = relaxed, 24 hours a turn
pace-slow = slow, 3 days a turn
pace-none = no clock
first-dice = by dice
first-rock-paper-scissors = by rock-paper-scissors
first-loser = the loser of your last game
first-winner = the winner of your last game
first-challenger = the challenger
first-opponent = the challenged player
series-wins = { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    } in the series

closed-cancelled = This game was cancelled before it began.
closed-declined = The challenge was declined.
closed-withdrawn = The challenge was withdrawn.
closed-expired = Nobody started this game in time, so it has closed.
closed-deserted = Everybody left, so the lobby is closed.

manage = Remove a player, or cancel the lobby.
manage-remove = Remove a player
removed = { $who } is out of the game.

hands-ask = Rock-paper-scissors decides who goes first. Your choice stays secret until you have both chosen. Waiting for { $who }.
hands-tie = You both showed { $hand }. Once more!
hand-rock = Rock
hand-paper = Paper
hand-scissors = Scissors
hand-in = You chose { $hand }. It stays secret until your opponent has chosen.

opening-dice = **{ $first }** starts: { $rolls } at dice over **{ $second }**.
opening-hands = **{ $first }** ({ $winning }) beat **{ $second }** ({ $losing }).
opening-lot = { $first } was picked at random to start.
opening-loser = **{ $first }** lost to **{ $second }** last time, so starts.
opening-winner = **{ $first }** beat **{ $second }** last time, so starts.
opening-agreed = **{ $first }** starts against **{ $second }**.

rematch-waiting = The rematch starts once everybody has accepted.
rematch-on = The rematch is on. Its board is below.

## Refusals

wrong-channel = Games on this server start in { $channels }.
wrong-channel-none-seen = Games cannot start in this channel. Ask an admin where to play.
too-many-tables = This channel already has { $most } open games, which is the limit. Try another channel.
too-many-own-tables = You already have { $most } open games on this server, which is the limit. `/games` lists them.
already-playing =
    You are already playing here: { $link }
    Finish that game, give it up with `/{ $game } resign`, or start the new one in another channel.
already-waiting =
    You already have a game waiting to begin here: { $link }
    Leave or withdraw it first; `/{ $game } board` shows it again.
already-seated = You're already in. The host will start the game.
lobby-not-alone = Somebody else has a seat now. Tap **Begin** to play with them.
already-begun-yours = Your game has already begun. To give it up, use `/{ $game } resign`.
already-gone = That player has already left.
already-accepted = You have accepted. Still waiting for { $who }.
lobby-exists =
    This channel already has an open lobby: { $link }
    Take a seat with `/{ $game } join`.
lobby-closed = It's too late to join that game. { $start }
lobby-full = All { $most } seats are taken. You can open the next lobby as soon as this game begins.
no-lobby = No lobby is open in this channel. Open one with `/{ $game } start`.
not-seated = You haven't joined that game. Tap **Join** first.
host-only = Only the host, { $who }, can do that.
terms-changed = The host has just changed the settings. Have a look at them, then tap again.
terms-settled = That game has already begun or closed, so its settings can't be changed.
terms-unagreed = Waiting for { $who } to agree to the new settings. To start without them, remove them under **Manage**.
too-few = You need at least { $least } players. Wait for somebody to join, or play the computer.
challenge-self = You cannot challenge yourself. To play alone, use `/{ $game } computer`.
challenge-bot = { $who } is a bot and cannot play. Challenge a member, or use `/{ $game } computer`.
challenge-busy = { $who } is already playing this game in this channel. Wait for them, or challenge them in another channel.
challenge-over = That challenge is no longer open.
own-challenge = You can't answer your own challenge. Tap **Withdraw** to take it back.
no-challenge = Nobody has challenged you in this channel. Use `/{ $game } duel` to challenge somebody.
not-invited = Only { $who } can answer that. You can start a game of your own.
hands-over = That round of rock-paper-scissors is over. Look at the newest board.
hand-already-in = You have already chosen. Now it's up to your opponent.
rematch-not-yours = Only that game's players can ask for a rematch. { $start }
rematch-exists = There has already been a rematch: { $link }
rematch-impossible = One of that game's players has erased their data, so there can be no rematch.
