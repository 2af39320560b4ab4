## Finding an opponent

command-play = Find an opponent: take a game that is waiting on this server, or offer one
option-wanted-game = Which game; leave out both options to see who is waiting
option-wanted-pace = Take only a game at this pace, or offer one at it
play-heading = ### Waiting for players
play-nobody = Nobody is waiting for a game. Offer one, and play the computer until somebody takes it.
play-alerts-hint = `/preferences alerts` pings you when somebody is looking for a game.
play-begun =
    Your game of { $game } against **{ $who }** has begun: { $link }
    -# { $pace }
play-joined =
    You have a seat at { $game } with **{ $who }**. The host begins the game: { $link }
    -# { $pace }
play-still-waiting =
    You are already waiting for such a game: { $link }
    You can play the computer meanwhile, and will be called.
play-gone = That game is no longer waiting for you. `/play` shows those that are.
alert = 🔔 **{ $host }** is looking for a game of { $game } ({ $pace }).
call-host = { $host }, **{ $who }** has joined your lobby. Begin when you are ready: { $link }
lobby-waited = Nobody else coming? Computers can take the free seats.
lobby-not-waited = Somebody has just come or gone, so the lobby waits a little longer. The host can still begin it.
button-play = Play
button-computer = Computer
button-fill = Fill with computers and begin

## Alerts

option-alerts = Ping me when somebody is looking for a game, at most once an hour
preference-alerts-on = 📣 You are pinged when somebody is looking for a game, at most once an hour.
preference-alerts-off = 💤 You are not told when somebody is looking for a game.
button-alerts-on = Alert me
button-alerts-off = Stop alerts

## Watching

command-watch = Links to the games that are being played on this server
option-watched-member = Only this member's games
watch-heading = ### Being played now
watch-none = No game is being played in the channels that you can see. `/play` finds you one.
watch-none-of = They are playing no game in the channels that you can see.
watch-now = **Playing now** · { $game } · { $link }
button-watch = Watch their games
