## Commands

command-tournament = Run a tournament in this channel
command-tournament-create = Host a tournament or a weekly game night, for 3 to 64 members
command-tournament-join = Enter this channel's tournament, check in, or come back to it
command-tournament-leave = Leave the tournament, or withdraw from it once it has started
command-tournament-standings = See the full standings, in private
command-tournament-results = Get the standings and every round's results as a CSV file
command-tournament-list = List this server's tournaments, past and present
command-tournament-edit = Change this channel's signup, and its series from then on
command-tournament-skip = Skip one date of a series, and keep its entrants
command-tournament-start = Start your tournament now
command-tournament-add = Invite a member to your tournament
command-tournament-remove = Remove a player from your tournament
command-tournament-finish = End your tournament now, with the standings as they are
command-tournament-cancel = Call your tournament off
option-format = How players are matched. Duels usually play a knockout, and races play heats
option-tournament-pace = Time for each turn: live 2 minutes, casual 15 minutes, relaxed 24 hours or slow 3 days
option-tournament-name = What to call the tournament, in up to 60 characters
option-starts = When it starts by itself, in the server's time zone: in 2 hours, 8pm, fri 20:00, 2027-01-08 20:00
option-rounds = How many rounds a Swiss has, from 1 to 15
option-repeat = Hold it again every week or month, at the same time
option-new-repeat = How often to hold it from now on. Choose never to make this one the last
option-tournament-role = A role to ping once for each signup. It must be mentionable, and only moderators can set it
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
button-tournament-details = How it works
button-tournament-help = How to host
button-tournament-more-help = More help
button-tournament-no-role = Stop pinging the role
button-tournament-remind = Remind me again
button-tournament-series = Series
button-tournament-settings = Tournament settings
button-tournament-signup = See the signup
button-tournament-skip = Skip just this date
button-tournament-stop-reminding = Stop reminding me
button-tournaments = All tournaments

## The tournament's message

tournament-name = { $game } { $format }
format-knockout = knockout
format-round-robin = round robin
format-swiss = Swiss tournament
format-heats = heats and final
tournament-signup = Tap **Join** to enter. { $entered } of { $most } places taken. The host can start once { $least } are in.
tournament-signup-scheduled = Tap **Join** to enter. { $entered } of { $most } places taken, and we need at least { $least }.
tournament-starts = Starts { $when } ({ $countdown }).
tournament-starts-weekly = Starts { $when } ({ $countdown }), and repeats weekly.
tournament-starts-monthly = Starts { $when } ({ $countdown }), and repeats monthly.
tournament-forecast = Takes about { $length }: { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    } with { $entrants } players.
roughly-minutes = { $count } minutes
roughly-hours = { $count ->
        [one] 1 hour
       *[other] { $count } hours
    }
roughly-days = { $count } days
tournament-check-in-ahead = Check-in opens 15 minutes before.
tournament-check-in = **Check in now if you want to play.** So far { $ready } of { $entered } have, and we need at least { $least }.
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
tournament-no-champion = The tournament ended with no champion.
tournament-cancelled = The tournament is called off.
tournament-expired = The tournament expired before it started.
tournament-had-too-few = The tournament is called off: too few players came.
tournament-brackets = The number in brackets breaks ties.
tournament-no-threads = Games are played in this channel. To give each a thread, I need Create Public Threads and Send Messages in Threads.
call-champion = 🏆 { $who } wins **{ $name }**:

## The standings, and how a tournament is scored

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
scoring-knockout =
    - Win and you go on. Lose and you are out.
    - Players are seeded by rating, and the top seeds get any byes. A win or a bye scores 1.
    - After a draw you play again, and the other player moves first. After a second draw, the higher seed goes on.
scoring-round-robin =
    - Everybody plays everybody. A win or a bye scores 1, and a draw ½.
    - The tie-break adds up the points of those you beat, and half the points of those you drew with.
    - If you are still tied, the higher seed comes first. Players are seeded by rating.
scoring-swiss =
    - Each round you meet somebody new with a similar score. A win or a bye scores 1, and a draw ½.
    - The tie-break adds up your opponents' points. Unplayed games count as they do in FIDE's chess rules.
    - If you are still tied, the higher seed comes first. Players are seeded by rating.
scoring-heats =
    - Winning a heat scores { $points } and coming last scores 0. The other places are evenly spaced in between.
    - The top half, up to six players, race in the final. Only the final decides their places.
    - The tie-break is your rivals' average points.
    - If you are still tied, the higher seed comes first. Players are seeded by rating.
original-scoring-swiss = A win or a bye scores 1, a draw ½. Ties go to the number in brackets (your opponents' points), then to the better seed.
original-scoring-heats = Places in a heat score { $points }. The best half, up to six, race the final, which decides. Ties go to the number in brackets (your rivals' points), then to the better seed.

## What the channel is told

tournament-invitation = { $who }, { $host } invites you to **{ $name }**.
tournament-accepted = { $who } has entered **{ $name }**.
tournament-declined = { $who } declined the invitation to **{ $name }**.
call-game-night = 📅 **{ $name }** starts { $when } ({ $countdown }). Want to play?
call-signup-open = 📅 The signup for **{ $name }** is open. Want to play?
call-new-time = 📅 **{ $name }** now starts { $when } ({ $countdown }). If you had joined, you are still in.
call-new-time-check-in = 📅 **{ $name }** now starts { $when } ({ $countdown }). Tap **Check in** to play, unless you already have.
call-check-in = **{ $name }** starts { $when }. Tap **Check in**, or it starts without you.
call-too-few = **{ $name }** is called off. We needed { $least } players, and had { $entered }.
series-next = The next one starts { $when }. You can sign up now.
series-last-chance = If too few come next time too, the series stops. The host can pick a better time with `/tournament edit`, or take a break with `/tournament skip`.
series-over = That makes { $misses } in a row, so the series has stopped. Start a new one with `/tournament create`.
series-table = **Series table after { $nights ->
        [one] 1 night
       *[other] { $nights } nights
    }**
series-nights = { $nights ->
        [one] 1 night
       *[other] { $nights } nights
    }
round-results = **Results of round { $round }**
round-pairings = **Pairings**
rounds-cut = We play { $rounds } rounds instead of { $chosen }, because by then all { $entrants } players will have met.
round-podium = **Final standings**
pairing-win = { $who } beat { $other }
pairing-draw = { $who } drew with { $other }
pairing-forfeit = { $who } beat { $other } by forfeit
pairing-had-bye = { $who } had a bye
pairing = { $who } vs { $other }
pairing-bye = { $who } has a bye, which counts as a win
pairing-bye-knockout = { $who } has a bye, and goes on to the next round
call-missed = { $who }, you missed your game in **{ $name }**, so it counts as a loss. Tap **Come back** when you want to play again.
call-missed-last = { $who }, you missed your game in **{ $name }**, so it counts as a loss. That was your last game, and your other results still count.
call-rehoused = I can't post in { $thread } any more, so the game of { $players } goes on in this channel.
call-stuck = For a week I haven't been able to reach one of the games, so **{ $name }** ends with the standings as they are.
call-ended = ### { $name } is over

## Private screens

tournament-which = Which tournament do you mean?
tournament-help =
    ### Hosting a tournament
    `/tournament create` opens a signup in this channel. For a weekly game night, add `starts: fri 20:00` and `repeat: weekly`.
    - `/tournament edit` changes the name, time, format or pace. Everybody stays entered.
    - `/tournament skip` moves a series on to its next date.
    - `/tournament add` invites somebody.
    - `/tournament start` starts it now, if at least 3 are in.
series-about = Every night adds to the series table. If you play, I remind you once, a day before the next night.
series-scoring = Each night you get 1 point for playing, and 1 more for every player below you.
series-table-empty = Nobody has any points yet. They are added when a night ends.
series-reminders-off = I won't remind you of game nights on this server any more. If you join one, I still ping you for check-in and your games.
series-reminders-on = When you play in a game night, I'll remind you a day before the next one.
tournament-role-about = I ping { $role } once for each signup. That only works if the role's settings let anyone mention it.
tournament-role-cleared = I won't ping the role any more.
tournament-skipped = Skipped. **{ $name }** now starts { $when }.
admitted = You have entered **{ $name }**.
admitted-check-in = You are checked in for **{ $name }**. I'll ping you when your first game is ready.
admitted-at-once = You have entered **{ $name }**. Nobody had moved yet, so you are in the first round.
admitted-late = You have entered **{ $name }**, and play from the next round. You get no points for the rounds you missed.
admitted-back = You are back in **{ $name }**, and play from the next round.
admitted-ready = You are ready. The next round of **{ $name }** starts when everybody is, or when the break ends.
tournament-withdraw-ask = Withdraw from **{ $name }**? If you are in a game, you resign it. Your results so far still count.
tournament-you-withdrew = You have left the tournament.
tournament-remove-ask = Remove { $who } from **{ $name }**? If they are in a game, they lose it. Their results so far still count.
tournament-removed = You removed { $who }. To let them back in, invite them with `/tournament add`.
tournament-finish-ask = Finish **{ $name }** now, with the standings as they are? Unfinished games won't count.
tournament-finished = The tournament is finished.
tournament-cancel-ask = Call off **{ $name }**? Unfinished games won't count. Finished ones still count for ratings.
tournament-cancel-signup-ask = Call off **{ $name }**?
tournament-cancel-series = This ends the whole series, so it will no longer repeat.
tournaments-heading = ### This server's tournaments
tournaments-open = Open a tournament
listed-signup = signup
listed-no-champion = no champion
listed-called-off = called off

## The file of results. No cell may begin with a sign, or look like a date.

tournament-results = Here are the results of **{ $name }**, for a spreadsheet. `#3` means the player ranked third.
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

## Start times that are refused

start-unreadable = I don't understand that start time.
start-no-time = What time on that day? Add one, such as `20:00`.
start-which-half = Morning or evening? Add `am` or `pm`, or write it like `20:00`.
start-which-day = That could mean two different days. Write the date like `2027-01-08`.
start-skipped = That time does not exist on that day, because the clocks go forward for summer time. Choose one an hour earlier or later.
start-twice = That time comes twice on that day, because the clocks go back. Paste `{ $first }` for the first, or `{ $second }` for the second.
start-past = { $when } is in the past. Choose a later time.
start-too-far = That is more than a year away. Choose an earlier time.
start-forms = Try `in 2 hours`, `8pm`, `fri 20:00`, `2027-01-08 20:00` or a Discord timestamp. This server's time zone is `{ $zone }`. An admin can change it in `/settings`.

## Refusals

no-tournament = There is no tournament here. Open one with `/tournament create`.
tournament-closed = That tournament is over.
tournament-started = That tournament has already started.
tournament-edit-started = That tournament has already started, so it can't be changed or skipped. If it repeats, you can change the next one when this one ends.
tournament-edit-nothing = What would you like to change? Run `/tournament edit` again with an option, such as `starts` or `name`.
tournament-skip-no-series = This tournament doesn't repeat, so it has no next date. Move it with `/tournament edit`, or call it off.
tournament-skip-too-far = The next date is more than a year away. Pick an earlier one with `/tournament edit`, or call the series off.
tournament-not-started = That tournament hasn't started yet. Do you want to call it off instead?
tournament-no-results = That tournament hasn't started, so it has no results.
tournament-exists =
    This channel already has a tournament: { $link }
    A channel has room for two, and only one signup at a time. Use another channel, or wait until there is room.
tournament-host-only = Only the tournament's host or a moderator can do that.
tournament-host-plays = You are playing in this tournament, so to keep it fair that takes a moderator. Ask somebody with **Manage Messages**.
tournament-needs-moderator = On this server only moderators create tournaments. Ask somebody with **Manage Messages**.
tournament-role-needs-moderator = Only the server's moderators can have a role pinged. Leave `role` out, or ask somebody with **Manage Messages**.
tournament-role-everyone = I won't ping the whole server. Choose a role for those who want to hear about game nights.
tournament-no-heats = This game is for two players, so it has no heats. Choose `knockout`, `round-robin` or `swiss`.
repeat-needs-start = To repeat, a tournament needs a start time. Add `starts`, such as `fri 20:00`.
rounds-need-swiss = You can only choose `rounds` for a Swiss. Leave it out, or choose the format `swiss`.
rounds-out-of-range = `rounds` must be from { $least } to { $most }.
tournament-already-in = You are already in. I'll ping you when it's time to play.
tournament-you-are-out = You have no games left in that tournament.
tournament-you-were-removed = You were removed from that tournament. To get back in, ask the host to invite you.
tournament-too-late = That tournament has already started, and it is too late to enter. You can still watch the games.
tournament-entrants-only = You aren't in this tournament. Tap **Join** to enter, if there is still time.
tournament-not-in = You aren't in that tournament, so there is nothing to leave.
tournament-full = All { $most } places are taken. You could host a second tournament in another channel.
tournament-too-few = You need at least { $least } players, and have { $entered }. Ask others to tap **Join**.
tournament-too-few-checked-in = You need at least { $least } players checked in, and have { $entered }. Ask the others to tap **Check in**.
tournament-no-bots = Bots cannot enter a tournament. Choose a person.
tournament-invitee-in = { $who } has already entered.
tournament-invitee-out = { $who } has no games left in that tournament.
tournament-invited-before = { $who } has already been invited. They can still enter with `/tournament join`.
tournament-too-many-invited = You have used all { $most } invitations. Ask the others to use `/tournament join`.
tournament-invitation-of-other = That invitation is for { $who }. Tap **Join** if you want to play too.
tournament-accepted-already = You have entered already. Tap **Leave** if you have changed your mind.
tournament-no-entrant = { $who } isn't in that tournament.
option-of-other-game = { $game } has no `{ $option }` option. Leave it out.
