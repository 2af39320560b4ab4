## The board

rated = rated
unrated = unrated
turn = **Your turn,** { $who }
turn-deadline = time runs out { $deadline }
turn-number = move { $number }
turn-thinking = { $who } is thinking…
turn-paused = **Paused** before { $who } moves
turn-pause-ends = resumes { $deadline }
turn-others = Also playing: { $who }
offer-draw = { $who } offers a draw.
offer-pause = { $who } asked to pause.
offer-resume = Ready to resume: { $who }.
thread-signpost = { $game } · { $players } · playing in a thread of its own.
left-resign = { $who } resigned.
left-timeout = { $who } ran out of time.
left-removed = { $who } was removed from the game.

## Lines that notify. A link to the board follows each.

call-turn = { $who }, your turn in { $game }:
call-reminder = { $who }, your time in { $game } runs out { $deadline }:
call-invitation = { $who }, you are invited to { $game }:
call-terms = { $who }, the settings of { $game } have changed. Do you agree?
call-gather = { $who }, your game of { $game } is here:

## The end

result-win = 🏆 **{ $who } wins.** { $why }
result-draw = 🤝 **A draw.** { $why }
result-void = **This game is void,** so it doesn't count.
result-place = `#{ $place }` { $who }
result-points = { $before } → { $after } ({ $change })
result-series = Wins in the series: { $wins }
result-step = next 🤖: level { $step }/{ $steps }
result-matched = The computer played at level { $step }. It gets stronger when you win, and weaker when you lose.
result-matched-hinted = The computer played at level { $step }. You used a hint or a take-back, so your level stays the same.

## Private screens

played = Played. { $played }
more = **{ $game }**
resign-ask = Give up this game of { $game }? That cannot be undone.
resign-ask-rated = Give up this game of { $game }? It counts as a loss on the leaderboard, and cannot be undone.
resigned = You resigned.
offered = Your offer is on the board.
hint =
    💡 { $advice }
    { $reason }
hint-heading = **Hint for move { $number } only**
reason-wins = It wins the game.
record-running = Here is the game so far. When it ends, download it again to check its luck.
record-over = Here is the game. `menagerie verify { $file }` checks that every roll, card and deal was fair.
channel-games = You aren't playing here. These games are open in this channel:
state-yours = **your turn**
state-running = under way
state-over = over
state-paused = paused
state-waiting = waiting to begin

## Refusals

stale = The game has moved on, so that tap did nothing. This is the board now:
game-over = That game is over, so nothing was played.
game-paused = The game is paused. It continues when everybody taps **Resume**, or when the pause runs out.
not-paused = The game is not paused.
not-your-turn = It is { $who }'s turn. Yours will come.
not-begun = The game has not begun. Its host taps **Begin** when everybody is there.
not-accepted = The game begins once the challenge is accepted.
hands-first = Rock-paper-scissors comes first: choose a hand on the board.
spectator = You are not playing in that game. { $start }
you-left = You have left that game, and the others are playing on.
no-table = You aren't playing that game in this channel. { $start }
lessons-tap = -# In a tutorial or a puzzle? Use the buttons and menus under it.
no-table-here = You aren't playing that game in this channel. Your game is here: { $link }
no-table-but-invited = You aren't playing that game yet, but you have an invitation: { $link }
no-record = You haven't played this game in this channel yet. { $start }
table-gone = There is no such game on this server.
table-elsewhere = That game has moved: { $link }
hint-rated = Hints are off in rated and tournament games. You can get them against the computer, or in a game started with `rated: False`.
already-offered = You have already offered that. Wait for the answer.
offer-lapsed = That offer is no longer open.
computer-plays-on = The computer still sees a way to win, and plays on. You can ask again after another move.
tournament-no-pause = A tournament game cannot be paused, because the whole round would wait for it.
