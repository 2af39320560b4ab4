### Why a move is good or bad, in hints and reviews.

## Any game

coach-chance = Winning chance { $before }% → { $after }%.
coach-line = A likely line: { $moves }.
coach-missed-win = This missed a win on the spot.
coach-no-reason = Looking ahead, it gives you the best winning chance.

## The opening sentence of a review

review-turn = **The game turned at move { $number }**, when the winning chance of { $who } rose from { $before }% to { $after }%.
review-turn-mistake = **The game turned at move { $number }**, a mistake by { $who }: winning chance { $before }% → { $after }%.
review-turn-luck = **The game turned at move { $number }**, when luck favoured { $who }: winning chance { $before }% → { $after }%.
review-turn-departure = **The game turned at move { $number }**, when { $who } left it with a winning chance of { $before }%.
review-no-turn = **No single move turned this game.**

## A review's menu, which has no markdown

review-menu = More mistakes…
review-menu-entry = Move { $number } · { $who }

## One mistake

button-better-move = Better move
button-replay-from-here = Replay from here
button-try-again = Try again
mistake-heading = ### The position before move { $number }
mistake-played = { $who } played: { $played }
mistake-better = 💡 **Better:** { $better } It keeps a winning chance of { $chance }%.
mistake-task = 👉 **Find a better move for** { $who }.
mistake-same = ❌ { $tried } was the game's move.
mistake-no-better = ❌ { $tried } is no better. Try another.
mistake-closer = 🔁 { $tried } is better, but not the best.
mistake-found = ✅ **You found it.** { $best }
mistake-nearly-found =
    ✅ **That works.** { $tried }
    -# The computer's choice is about as good: { $best }
mistake-kept = Your move keeps a winning chance of { $kept }%. The game's move left { $played }%.

## Threats and mistakes in a duel

beast-threat-removed = Their { $enemy } was about to eat your { $animal }.
beast-threat-guarded = Their { $enemy } attacks your { $animal }. Now you can eat it in return.
beast-threat-trap = It stops their { $enemy } from trapping your { $animal }.
beast-threat-trade = It keeps your { $animal } from being traded off.
beast-flaw-draw = This ended the game in a draw.
beast-flaw-hangs = This left your { $animal } next to their { $enemy }.
beast-flaw-missed-capture = This passed up eating their { $prey }.
beast-flaw-trap = This let their { $enemy } trap your { $animal }.
beast-flaw-trades = This traded away your { $animal }, which you needed.
beast-flaw-allows-trade = This let them trade off your { $animal }.
beast-flaw-beside-own = { $bad } of the { $of } possible animals would eat your { $animal } next to it.
beast-flaw-beside-enemy = Their { $enemy } next to it would eat { $bad } of the { $of } possible animals.
beast-flaw-throws-win = This turned a forced win into a draw.
beast-flaw-loses = After this they could force a win.
beast-flaw-loses-later = With best play, this loses your { $animal } within a few moves.

## Threats and mistakes in a race

hare-threat-finish = It stops { $who } from winning next turn.
hare-flaw-allows-win = This let { $who } finish at once.
hare-flaw-lettuce = This passed the last lettuce square with { $lettuces } 🥬 still to eat.
hare-flaw-too-many = This left { $left } 🥕, too many to finish with.
hare-flaw-misses-turn = Landing on the hare cost your next turn.
hare-flaw-runs-dry = This left { $left } 🥕, so best play spends { $turns ->
        [one] the next turn
       *[other] the next { $turns } turns
    } on earning more.
hare-flaw-retreats = Going back gave up a turn and { $steps ->
        [one] 1 square
       *[other] { $steps } squares
    } for { $gain } 🥕.
hare-flaw-income = This missed { $gain } 🥕 from a number square next turn.
hare-flaw-feeds = This let { $who } collect { $gain } 🥕 on a number square.
hare-flaw-overspends = This spent { $cost } 🥕 on one move, and kept only { $left }.
hare-flaw-slow = With { $held } 🥕 to spend, this { $steps ->
        [0] gained no ground
        [one] gained only 1 square
       *[other] gained only { $steps } squares
    }.
