### Practice puzzles.

option-practice = Get a fresh puzzle at your level instead of today's
button-another = Another
button-show-me = Show me
practice-heading = ### { $game } · practice
practice-footer = { $rules } · { $solved } solved so far
practice-solved = { $marks } Solved! That makes { $solved } so far.
practice-harder = 🎓 From now on, your puzzles take { $turns } moves.
