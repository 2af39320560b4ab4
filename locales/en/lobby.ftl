## Before a game

lobby-open = **{ $host }** is hosting. Tap **Join** to play ({ $seated } of { $most } seats taken).
lobby-open-challenge = **{ $host }** will play anybody. Tap **Accept** to take them on.
lobby-challenge = { $who }, **{ $host }** challenges you.
lobby-rematch = **{ $host }** wants a rematch. Waiting for { $who }.
lobby-expiry = Expires { $deadline }.
lobby-footer = { $rated } · seed code `{ $code }`
lobby-consent = ⚠️ **The settings have changed.** Tap **Agree** or **Leave**: { $who }
terms-rules = Rules: { $rules }
terms-pace = Pace: { $pace }
terms-first = First move: { $first }
terms-rating = Result: { $rated }
rated-about = It counts on the leaderboard unless a computer plays, and there are no hints
unrated-about = It counts for nothing, and anybody may ask for a hint
terms-panel = Choose below. Whoever has already joined is asked to agree to a change.
terms-panel-guest = The menus say what each choice does. Only the host, { $host }, can change them.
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
closed-expired = This game expired before it began.
closed-deserted = Everybody left, so the lobby is closed.

manage = Remove a player, or cancel the lobby.
manage-remove = Remove a player
removed = { $who } is out of the game.

hands-ask = Rock-paper-scissors decides who moves first. Your hand stays secret until both are in. Waiting for { $who }.
hands-tie = You both showed { $hand }. Once more!
hand-rock = Rock
hand-paper = Paper
hand-scissors = Scissors
hand-in = You chose { $hand }. It stays secret until the other hand is in.

opening-dice = { $one } and { $other } rolled { $rolls }, so { $first } starts.
opening-hands = { $one } showed { $one_hand } and { $other } showed { $other_hand }, so { $first } starts.
opening-lot = The order was drawn by lot, and { $first } starts.
opening-loser = { $first } lost last time, and so starts.
opening-winner = { $first } won last time, and so starts.
opening-agreed = { $first } starts.

rematch-waiting = The rematch starts once everybody has accepted.
rematch-on = The rematch is on. Its board is below.

## Refusals

wrong-channel = Games on this server start in { $channels }.
wrong-channel-none-seen = Games cannot start in this channel. Ask an admin where to play.
too-many-tables = This channel already has { $most } open games, which is the limit. Try another channel.
too-many-own-tables = You already have { $most } open games on this server, which is the limit. `/games` lists them.
already-playing =
    You are already playing this game here: { $link }
    Finish it, or `/{ $game } resign`, or start another in a different channel.
already-waiting =
    You already have a game waiting to begin here: { $link }
    Leave or withdraw it first; `/{ $game } board` shows it again.
already-seated = You already have a seat. The host begins the game.
already-begun-yours = Your game has already begun. To give it up, use `/{ $game } resign`.
already-gone = That player has already left.
already-accepted = You have accepted. Still waiting for { $who }.
lobby-exists =
    This channel already has an open lobby: { $link }
    Take a seat with `/{ $game } join`.
lobby-closed = That game takes no more players. { $start }
lobby-full = All { $most } seats are taken. You can open the next lobby as soon as this game begins.
no-lobby = No lobby is open in this channel. Open one with `/{ $game } start`.
not-seated = You have no seat at that table. Tap **Join** first.
host-only = Only the host, { $who }, can do that.
terms-changed = The settings have just changed, so that tap did nothing. Read them on the newest board, and tap again.
terms-settled = That game has begun or closed, so its settings stay as they are.
terms-unagreed = Still to agree to the new settings: { $who }. Wait for them, or clear their seats under **Manage**.
too-few = It takes at least { $least } players. Wait for somebody to join, or use `/{ $game } computer`.
challenge-self = You cannot challenge yourself. To play alone, use `/{ $game } computer`.
challenge-bot = { $who } is a bot and cannot play. Challenge a member, or use `/{ $game } computer`.
challenge-busy = { $who } is already playing this game in this channel. Wait for them, or challenge them in another channel.
challenge-over = That challenge has already been answered, withdrawn or has expired.
own-challenge = That is your own challenge, so it is for somebody else to answer. Tap **Withdraw** to take it back.
no-challenge = Nobody has challenged you in this channel. Use `/{ $game } duel` to challenge somebody.
not-invited = That is for { $who } to answer. `/help` shows how to start a game of your own.
hands-over = That round of rock-paper-scissors is over. Look at the newest board.
hand-already-in = Your hand is in and cannot be changed. Wait for the other player.
rematch-not-yours = Only that game's players can ask for a rematch. { $start }
rematch-exists = That game has had its rematch: { $link }
rematch-impossible = One of that game's players has erased their data, so there can be no rematch.
