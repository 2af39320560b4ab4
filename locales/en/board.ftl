## Notes around a board

view-closed = This game is over. The board shows how it ended.
footer-tournament = tournament game
footer-opening = { $stakes } · fair-luck code `{ $code }`
luck-code-about = Fair-luck code `{ $code }` lets you check later that the luck was set before play.
extra-time-about = If a turn runs over, it uses up your extra time: { $span } for the whole game.
matched-about = 🤖 **matched** is a computer that adapts to you.
run-out-draw = **End the chase** makes it a draw now.
run-out-win = **End the chase** gives { $who } the win.
hint-ask = This computer matches your skill by your results. If you take a hint, this game won't count toward that.
button-show-hint = Show the hint
