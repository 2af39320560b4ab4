# Descriptions of commands and options. Discord allows 100 characters for each.

command-help = What the games are, how to start one, and every command
command-leaderboard = This server's best players
command-profile = A member's ratings, results and recent games

command-hare = Hare and Tortoise: a race for 2 to 6, paid for in carrots
command-hare-start = Open a lobby for a race
command-hare-join = Join this channel's lobby
command-hare-leave = Leave the lobby
command-hare-begin = Begin the race, as its host
command-hare-computer = Seat a computer player, opening a lobby if there is none
command-hare-move = Go forward, paying 1 + 2 + 3 + … carrots
command-hare-back = Go back to the nearest tortoise and earn carrots
command-hare-take = Stay on a carrot square and take 10 carrots
command-hare-pay = Stay on a carrot square and pay 10 carrots
command-hare-options = See your hand and every move you can make, in private
command-hare-board = Show the board again
command-hare-hint = Get a good move and the reason for it, in an unrated race
command-hare-record = Download your current or last race in this channel
command-hare-resign = Give up the race
command-hare-rules = Read the rules of your race

command-beast = Beast chess: a duel of 16 face-down animals
command-beast-duel = Challenge a member
command-beast-open = Offer a duel that anybody can accept
command-beast-accept = Accept the newest challenge to you in this channel
command-beast-decline = Decline the newest challenge to you in this channel
command-beast-computer = Play against the computer
command-beast-flip = Turn a face-down animal up
command-beast-move = Move one of your animals, or attack with it
command-beast-tiles = See what is still face down and what is in danger, in private
command-beast-draw = Offer a draw, or accept one
command-beast-board = Show the board again
command-beast-hint = Get a good move and the reason for it, in an unrated duel
command-beast-record = Download your current or last duel in this channel
command-beast-resign = Give up the duel
command-beast-rules = Read the rules of your duel

option-rules = standard has dice and open hands, classic has cards and secret hands; strategic means no luck
option-pace = Time for each turn: live 2 minutes, relaxed 24 hours, slow 3 days, or none
option-rated = Whether the result counts on the leaderboard (it does unless you say False)
option-level = How well the computer plays (medium unless you choose)
option-steps = How many squares
option-runner = Which runner, if it matters
option-opponent = Whom to challenge
option-diagonal = Animals also move and attack diagonally
option-rat = Who eats the rat: any animal but the elephant, or only the cat
option-order = Whether the tiger or the leopard is number 3
option-chase = A last chase in which nobody is caught: a draw, or a win for the bigger animal
option-scout = Each player secretly sees two face-down animals at the start
option-first = Who moves first; loser and winner mean those of your last duel together
option-square = A square, such as b2
option-from = Your animal's square, such as b2
option-to = The square to go to, such as b3
option-game = Which game
option-member = Which member
