## Clocks

turn-deadline-reserve = turn ends { $deadline } · { $span } extra
turn-deadline-no-reserve = time runs out { $deadline } · no extra time
turn-on-reserve = ⏳ extra time runs out { $deadline }
span-days = { $count } days
span-hours = { $count } hours
span-minutes = { $count } min
span-seconds = { $count } s
button-give-time = Give time
time-given = You gave { $who } { $span } of extra time.
time-enough = No more time can be given in this game. To stop the clock, use `/table pause`.
lobby-has-pace = The lobby here has another pace. Its host can change that under **Settings**: { $link }
stand-in = 🤖 The computer

## Away

option-away = Stop your relaxed and slow clocks on every server for this many days; 0 brings you back
preference-away = 🌴 You are away until { $until }. Your relaxed and slow clocks stand still on every server, and you can still move. Tournament games go on, as do live and casual ones.
preference-here = Going away? The option `away` stops your slow clocks. Days left: { $left }.
away-too-long = `away` must be from 0 to { $left }. Everybody has { $most } days in any year, and that is what is left of yours.
button-end-absence = I'm back
turn-away = 🌴 { $who } is away until { $until }
button-call-off = Call off
call-off-ask = Call off this game of { $game }? It has barely begun and a player is away, so it will count for nothing.
called-off = The game is called off.
call-off-nobody-away = A game can be called off only while another player is away.
call-off-too-late = This game is too far along to be called off. It goes on when everybody is back.

## Slips

option-confirm = Whether each of your moves is shown to you before it is played
preference-confirm-on = ✋ Each move is shown to you before it is played.
preference-confirm-off = ⚡ Your moves are played at once.
button-confirm-on = Confirm moves
button-confirm-off = Move at once
move-ask = **Play this move?**
    { $action }
command-hare-undo = Take your last move back in an unrated race, or let another player do so
command-beast-undo = Take your last move back in an unrated duel, or let the other player do so
button-undo = Take back
button-agree-undo = Allow
offer-undo = { $who } asks to take a move back.
offer-allow-undo = Agreed so far: { $who }.
undo-rated = Moves stand in a rated or tournament game. To see each before it is played, use `/preferences` with `confirm: True`.
undo-no-move = You have made no move that could be taken back.
undo-luck = That move stands: a flip, a roll or a card has been seen with it or since.
undo-departure = That move stands: a player has left since.

## Ending a duel

button-run-out = End the chase
still-open = A capture can be forced now, so the chase must be played out.
offer-resign = { $who } offers to resign.
button-agree-resign = Accept win
button-finish-off = Play on
computer-thinks = The computer is thinking. Offer the draw once it has moved.

## Lines that notify. A link to the board follows each but the last.

call-draw = { $who }, { $other } offers you a draw in { $game }:
call-pause = { $who }, { $other } asks to pause { $game }:
call-resume = { $who }, { $other } is resuming { $game }:
call-undo = { $who }, { $other } asks to take a move back in { $game }:
call-declined = { $who }, your offer in { $game } was declined:
call-won = { $who }, { $game } is over, and { $other } has won:
call-drawn = { $who }, { $game } has ended in a draw:
call-called-off = { $who }, your game of { $game } was called off:
call-challenge-declined = { $who }, your challenge in { $game } was declined:
call-expired = { $who }, your game of { $game } waited too long to begin, and has closed:
call-idle = { $who }, you have not moved in { $game } for weeks. You forfeit { $deadline } unless you move:
call-abandoned = { $who }, your game of { $game } has closed after 30 days without a move, and counts for nothing:
call-taken-over = A computer plays on in that seat in { $game }.
