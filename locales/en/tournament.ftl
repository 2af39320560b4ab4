## Commands

command-tournament = Run a tournament in this channel
command-tournament-create = Open a tournament for 3 to 64 members, with yourself entered
command-tournament-join = Enter this channel's tournament, check in, or come back to it
command-tournament-leave = Leave the tournament, or withdraw from it once it has started
command-tournament-standings = See the full standings, in private
command-tournament-results = Get the standings and every round's results as a CSV file
command-tournament-list = List this server's tournaments, past and present
command-tournament-start = Start the tournament, as its host
command-tournament-add = Invite a member to the tournament, as its host
command-tournament-remove = Take an entrant out of the tournament, as its host
command-tournament-finish = End the tournament now with the standings as they are, as its host
command-tournament-cancel = Call the tournament off, as its host
option-format = knockout is usual for duels, and heats for races; the others pair two players at a time too
option-tournament-pace = Time for each turn: live 2 minutes, casual 15 minutes, relaxed 24 hours or slow 3 days
option-tournament-name = What to call the tournament, in up to 60 characters
option-starts = When it starts by itself, in the server's time zone: in 2 hours, 8pm, fri 20:00, 2027-01-08 20:00
option-rounds = How many rounds a Swiss has, from 1 to 15
option-repeat = Hold it again each week or month, at the time of starts
option-invitee = Whom to invite; they are entered once they accept
option-entrant = The entrant to take out

## Buttons

button-cancel = Cancel
button-cancel-tournament = Call it off
button-check-in = Check in
button-come-back = Come back
button-finish = Finish now
button-games = Games
button-ready = Ready
button-remove-entrant = Remove
button-results = Results
button-standings = Standings
button-start = Start
button-tournaments = All tournaments

## The tournament's message

tournament-name = { $game } { $format }
format-knockout = knockout
format-round-robin = round robin
format-swiss = Swiss tournament
format-heats = heats and final
tournament-signup = Tap **Join** to enter ({ $entered } of { $most } places taken). The host can start it from { $least } entrants.
tournament-signup-scheduled = Tap **Join** to enter ({ $entered } of { $most } places taken, { $least } needed).
tournament-starts = Starts { $when } ({ $countdown }).
tournament-starts-weekly = Starts { $when } ({ $countdown }), and repeats weekly.
tournament-starts-monthly = Starts { $when } ({ $countdown }), and repeats monthly.
tournament-forecast = With { $entrants } entrants: { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    }, about { $length }.
tournament-rounds = { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    }
roughly-minutes = { $count } minutes
roughly-hours = { $count ->
        [one] 1 hour
       *[other] { $count } hours
    }
roughly-days = { $count } days
tournament-check-in-ahead = Check-in opens 15 minutes before.
tournament-check-in = **Check-in is open**: { $ready } of { $entered } have checked in. Only they will play, and it takes { $least }.
round-number = Round { $round }
round-of = Round { $round } of { $rounds }
round-final = Final
tournament-round = { $round } · { $playing ->
        [one] 1 game
       *[other] { $playing } games
    } under way
tournament-break = Round { $round } of { $rounds } is over. The next starts { $when }, or as soon as everybody has tapped **Ready**.
tournament-final = The final is under way.
tournament-won = 🏆 **{ $who } wins the tournament.**
tournament-no-champion = The tournament is over, and has no champion.
tournament-cancelled = The tournament is called off.
tournament-expired = The tournament expired before it started.
tournament-had-too-few = The tournament is called off: too few players came.
tournament-no-threads = Games are played in this channel, because I lack Create Public Threads or Send Messages in Threads here.
call-champion = 🏆 { $who } wins **{ $name }**:

## An entrant's line

entrant-playing = playing
entrant-bye = bye
entrant-out = out
entrant-withdrew = withdrew
entrant-removed = removed
entrant-sitting-out = sitting out
entrant-waiting = in the next round
entrant-ready = ready
entrant-never-played = did not play
entrant-final = place { $place } in the final
scoring-knockout = Seeded by rating. A win or a bye scores 1, and a loss puts you out. A draw is replayed with the first move swapped; after a second draw the better seed goes on.
scoring-round-robin = A win or a bye scores 1, a draw ½. Ties go to the number in brackets (the points of those you beat, and half of those you drew with), then to the better seed.
scoring-swiss = A win or a bye scores 1, a draw ½. Ties go to the number in brackets (your opponents' points, with unplayed games counted by FIDE's rules), then to the better seed.
scoring-heats = A heat of any size scores { $points } for first place and 0 for last, in even steps. The best half, up to six, race the final, which decides their places. Ties go to the number in brackets (your rivals' average points), then to the better seed.
original-scoring-swiss = A win or a bye scores 1, a draw ½. Ties go to the number in brackets (your opponents' points), then to the better seed.
original-scoring-heats = Places in a heat score { $points }. The best half, up to six, race the final, which decides. Ties go to the number in brackets (your rivals' points), then to the better seed.

## What the channel is told

tournament-invitation = { $who }, { $host } invites you to **{ $name }**.
tournament-accepted = { $who } has entered **{ $name }**.
tournament-declined = { $who } declined the invitation to **{ $name }**.
call-check-in = **{ $name }** starts { $when }. Tap **Check in** to play: it starts without those who have not.
call-too-few = **{ $name }** is called off, because too few players came: it needs at least { $least }, and had { $entered }.
series-next = The next one starts { $when }, and its signup is open.
series-over = That makes { $misses } in a row, so it no longer repeats. `/tournament create` opens a new one.
round-results = **Results of round { $round }**
round-pairings = **Pairings**
rounds-cut = With { $entrants } entrants, all will have met after { $rounds } rounds, so it has that many and not { $chosen }.
round-podium = **Final standings**
pairing-win = { $who } beat { $other }
pairing-draw = { $who } drew with { $other }
pairing-forfeit = { $who } beat { $other } by forfeit
pairing-had-bye = { $who } had a bye
pairing = { $who } vs { $other }
pairing-bye = { $who } has a bye, which scores like a win
pairing-bye-knockout = { $who } has a bye, and is through
call-missed = { $who }, you missed your game in **{ $name }**, so it is lost. Your other results stand, and you sit out until you tap **Come back**.
call-missed-last = { $who }, you missed your game in **{ $name }**, so it is lost. It was your last there, and your other results stand.
call-rehoused = { $thread } is locked or out of my reach, so the game of { $players } goes on in this channel.
call-stuck = A game of **{ $name }** has been out of my reach for a week, so the tournament ends with the standings as they are.
call-ended = ### { $name } is over

## Private screens

tournament-which = That could mean more than one tournament. Which one?
admitted = You have entered **{ $name }**.
admitted-check-in = You are checked in for **{ $name }**, and will be notified when your first game is ready.
admitted-at-once = You have entered **{ $name }**. Nobody had moved yet, so you are in the first round.
admitted-late = You have entered **{ $name }**, and play from the next round. Those that you missed score nothing.
admitted-back = You are back in **{ $name }**, and play from the next round.
admitted-ready = You are ready. The next round of **{ $name }** starts when everybody is, or when the break ends.
tournament-withdraw-ask = Withdraw from **{ $name }**? You resign any game that you have in it, and your results stand.
tournament-you-withdrew = You have withdrawn from the tournament.
tournament-remove-ask = Remove { $who } from **{ $name }**? They lose any game that they have in it, and their results stand.
tournament-removed = { $who } is removed, and can enter again only if you invite them with `/tournament add`.
tournament-finish-ask = Finish **{ $name }** now, with the standings as they are? Its games under way become void.
tournament-finished = The tournament is finished.
tournament-cancel-ask = Call off **{ $name }**? Its games under way become void, and finished ones still count.
tournament-cancel-series = It will no longer repeat.
tournaments-heading = ### This server's tournaments
tournaments-open = Open a tournament
listed-signup = signup
listed-no-champion = no champion
listed-called-off = called off

## The file of results. No cell may begin with a sign, or look like a date.

tournament-results = The results of **{ $name }**, for a spreadsheet. Opponents go by their rank.
csv-rank = Rank
csv-name = Name
csv-points = Points
csv-tie-break = Tie-break
csv-status = Status
csv-champion = champion
csv-place = place { $place } of { $of }
csv-win = beat #{ $opponent }
csv-draw = drew with #{ $opponent }
csv-loss = lost to #{ $opponent }
csv-forfeit-win = beat #{ $opponent } by forfeit
csv-forfeit-loss = lost to #{ $opponent } by forfeit
csv-unfinished = unfinished
csv-void = void

## A start time that will not do

start-unreadable = I cannot read that as a start time.
start-no-time = That names a day, but no time of day.
start-which-half = That time is ambiguous: it could be in the morning or the evening. Add `am` or `pm`, or write it like `20:00`.
start-which-day = That day is ambiguous: people read it in two ways. Write the date with its year first.
start-skipped = That time does not exist on that day, because the clocks go forward for summer time. Choose one an hour earlier or later.
start-twice = That time is ambiguous: it comes twice on that day, because the clocks go back. Paste `{ $first }` for the first, or `{ $second }` for the second.
start-past = { $when } is in the past. Choose a later time.
start-too-far = That is more than a year away. Choose an earlier time.
start-forms = `starts` takes `in 2 hours`, `8pm`, `fri 20:00`, `2027-01-08 20:00` or a Discord timestamp. This server's time zone is `{ $zone }`, and an admin sets it with `/settings`.

## Refusals

no-tournament = There is no tournament here. Open one with `/tournament create`.
tournament-closed = That tournament has ended. `/tournament standings` shows how, and `/tournament create` opens the next.
tournament-started = That tournament has already started. `/tournament standings` shows how it is going.
tournament-not-started = That tournament has not started, so there is nothing to finish. `/tournament cancel` calls it off.
tournament-no-results = That tournament has no results, because it has not started. `/tournament list` has the others.
tournament-exists =
    This channel already has a tournament: { $link }
    It holds one signup at a time, beside one that is running. Open yours in another channel, or wait.
tournament-host-only = Only the tournament's host or a moderator can do that.
tournament-host-plays = You play in this tournament, so now that it has begun, that takes a moderator. Ask somebody with **Manage Messages**.
tournament-needs-moderator = On this server only moderators create tournaments. Ask somebody with **Manage Messages**.
tournament-no-heats = Heats need a game for up to six. Choose `knockout`, `round-robin` or `swiss`.
repeat-needs-start = `repeat` needs a time to repeat at. Add `starts`, such as `fri 20:00`.
rounds-need-swiss = Only a Swiss has a choice of `rounds`. Leave that out, or choose the format `swiss`.
rounds-out-of-range = `rounds` must be from { $least } to { $most }.
tournament-already-in = You are already in. You will be notified when there is something to do.
tournament-you-are-out = You have no game left in that tournament. `/tournament standings` shows how it is going.
tournament-you-were-removed = You were removed from that tournament, and can enter again only if its host invites you.
tournament-too-late = That tournament has already started, and it is too late to enter. A Swiss takes latecomers in its first half, and the other formats until the first move.
tournament-entrants-only = That button is for the tournament's entrants. `/tournament join` enters you, if there is still time.
tournament-not-in = You have nothing to leave: you have not entered that tournament, or are already out of it.
tournament-full = All { $most } places are taken. A second tournament can be opened in another channel.
tournament-too-few = It takes at least { $least } entrants, and it has { $entered }. Ask others to tap **Join**.
tournament-too-few-checked-in = It takes at least { $least } entrants who have checked in, and it has { $entered }. Ask others to tap **Check in**.
tournament-no-bots = Bots cannot enter a tournament. Choose a person.
tournament-invitee-in = { $who } has already entered.
tournament-invitee-out = { $who } has no game left in that tournament.
tournament-invited-before = { $who } has been invited before, and can still enter with `/tournament join`.
tournament-too-many-invited = A tournament sends at most { $most } invitations. Ask the others to use `/tournament join`.
tournament-invitation-of-other = That invitation is for { $who }. You can enter with `/tournament join`.
tournament-accepted-already = You have entered already. `/tournament leave` takes you out.
tournament-no-entrant = { $who } is not in that tournament. `/tournament standings` shows who is.
option-of-other-game = `{ $option }` is no option of { $game }. Leave it out.
