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
time-enough = You can't give any more time in this game. To stop the clock, use `/table pause`.
lobby-has-pace = The lobby here has another pace. Its host can change that under **Settings**: { $link }
stand-in = 🤖 The computer

## Away

option-away = Days for which your relaxed and slow games wait for you, on every server; 0 brings you back
preference-away = 🌴 You are away until { $until }. You can still move, but your relaxed and slow games wait for you on every server. Tournament, live and casual games don't.
preference-here = Going away? `/preferences away` makes your slower games wait. Days left: { $left }.
away-too-long = You can be away for { $most } days a year, and have { $left } left. Choose a number from 0 to { $left }.
button-end-absence = I'm back
turn-away = 🌴 { $who } is away until { $until }
button-call-off = Call off
call-off-ask = Call off this game of { $game }? It has barely begun and a player is away, so it won't count.
called-off = The game is called off.
call-off-nobody-away = A game can be called off only while another player is away.
call-off-too-late = This game is too far along to be called off. It goes on when everybody is back.

## Slips

option-confirm = Show me each of my moves before it is played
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
undo-rated = You can't take moves back in a rated or tournament game. To avoid slips, I can show you each move before it is played.
undo-no-move = You have no move to take back yet.
undo-luck = You can't take that move back, because a flip, a roll or a card has been seen.
undo-departure = You can't take that move back, because a player has left since.

## Ending a duel

button-run-out = End the chase
still-open = One animal can still catch the other, so you have to play the chase out.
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
