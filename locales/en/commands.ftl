# Descriptions of commands and options. Discord allows 100 characters for each.

command-help = What the games are, how to start one, and every command
command-leaderboard = This server's best players
command-profile = A member's ratings, results and recent games

option-pace = Time for each turn: live 2 minutes, casual 15 minutes, relaxed 24 hours, slow 3 days, or none
option-rated = Count the result on the leaderboard (it counts unless you choose False)
option-level = How well the computer plays: medium unless you choose, and matched follows your results
option-opponent = Who to challenge
option-first = Who moves first; loser and winner mean those of your last duel together
option-game = Which game
option-member = Which member
