## Commands

command-tournament = Run a tournament in this channel
command-tournament-create = Open a tournament for 3 to 64 members, with yourself entered
command-tournament-join = Enter this channel's tournament
command-tournament-leave = Leave the tournament, or withdraw from it once it has started
command-tournament-start = Start the tournament, as its host
command-tournament-standings = See the full standings, in private
command-tournament-cancel = Call the tournament off, as its host
option-format = knockout is usual for duels, and heats for races; the others pair two players at a time too
option-tournament-pace = Time for each turn: live 2 minutes, casual 15 minutes, relaxed 24 hours or slow 3 days

button-cancel = Cancel
button-cancel-tournament = Call it off
button-games = Games
button-standings = Standings
button-start = Start

## The tournament's message

tournament-name = { $game } { $format }
format-knockout = knockout
format-round-robin = round robin
format-swiss = Swiss tournament
format-heats = heats and final
tournament-signup = Tap **Join** to enter ({ $entered } of { $most } places taken). The host can start it from { $least } entrants.
tournament-round = Round { $round } of { $rounds } · { $playing ->
        [one] 1 game
       *[other] { $playing } games
    } under way
tournament-final = The final is under way.
tournament-won = 🏆 **{ $who } wins the tournament.**
tournament-cancelled = The tournament is called off.
tournament-expired = The tournament expired before it started.
tournament-no-threads = Games are played in this channel, because I lack Create Public Threads or Send Messages in Threads here.
call-champion = 🏆 { $who } wins the { $game }:

entrant-playing = playing
entrant-bye = bye
entrant-out = out
entrant-withdrew = withdrew
entrant-final = place { $place } in the final

scoring-knockout = Seeded by rating. A win or a bye scores 1, and a loss puts you out. A draw is replayed with the first move swapped; after a second draw the better seed goes on.
scoring-round-robin = A win or a bye scores 1, a draw ½. Ties go to the number in brackets (the points of those you beat, and half of those you drew with), then to the better seed. Those who withdraw come last.
scoring-swiss = A win or a bye scores 1, a draw ½. Ties go to the number in brackets (your opponents' points), then to the better seed. Those who withdraw come last.
scoring-heats = Places in a heat score { $points }. The best half, up to six, race the final, which decides. Ties go to the number in brackets (your rivals' points), then to the better seed. Those who withdraw come last.

## Private screens

tournament-withdraw-ask = Withdraw from the { $game }? You resign your game in it, and cannot come back.
tournament-you-withdrew = You have withdrawn from the tournament.
tournament-cancel-ask = Call off the { $game }? Its games under way become void, and finished ones still count.

## Refusals

no-tournament = There is no tournament here. Open one with `/tournament create`.
tournament-closed = That tournament has ended. `/tournament standings` shows how, and `/tournament create` opens the next.
tournament-started = That tournament has already started. `/tournament standings` shows how it is going.
tournament-exists =
    This channel already has a tournament: { $link }
    Open yours in another channel, or wait for its end.
tournament-host-only = Only the tournament's host or a moderator can do that.
tournament-needs-moderator = On this server only moderators create tournaments. Ask somebody with **Manage Messages**.
tournament-no-heats = Heats need a game for up to six. Choose `knockout`, `round-robin` or `swiss`.
tournament-already-in = You have already entered. You will be notified when your first game is ready.
tournament-not-in = You have nothing to leave: you have not entered that tournament, or are already out of it.
tournament-full = All { $most } places are taken. A second tournament can be opened in another channel.
tournament-too-few = It takes at least { $least } entrants, and it has { $entered }. Ask others to tap **Join**.
option-of-other-game = `{ $option }` is no option of { $game }. Leave it out.
