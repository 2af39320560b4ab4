## The final board

unrated-computer = This game is not rated, because a computer had a seat.
unrated-no-moves = This game is not rated, because fewer than two players made a move.
unrated-early-draw = This game is not rated, because it was drawn before each player had made { $moves } moves.
unrated-erased = This game is not rated, because the other players erased their data before it ended.
unrated-ban = This game is not rated, because a moderator banned one of its players.
unrated-restore = This game is not rated, because it was restored from a backup.
result-partly-unrated = Players who made no move keep their rating.
result-achievement = Achievement: { $achievement }

## Crowds

crowd-tie = The last vote was tied, so the move that was proposed first was played.

## Tournaments

tournament-missed = The tournament is called off: the bot was offline at its start time.
call-missed-date = **{ $name }** is called off, because the bot was offline at its start time.
