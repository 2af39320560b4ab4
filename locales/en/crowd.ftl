## Starting

command-beast-crowd = The whole channel plays the computer, voting for each move
command-hare-crowd = The whole channel races the computer, voting for each move
option-crowd-level = How well the computer plays: medium unless you choose
option-window = How many seconds a vote stays open after the first vote: 10 to 86400, or 30 unless you choose
crowd-bad-window = Voting can last from { $least } to { $most } seconds, which is a day. Leave `window` out for 30.
crowd-already = This channel is already playing the computer. Vote here: { $link }
crowd-again-on = A new game is on its way to this channel.

## Voting

crowd-name = The crowd
crowd-turn = { $badge } **Everybody:** vote for a move
crowd-waits = { $window } voting window
crowd-closes = { $votes ->
        [one] 1 vote
       *[other] { $votes } votes
    }, counted { $when }
crowd-no-votes = 🗳️ No votes yet
crowd-voted =
    🗳️ Your vote: { $mv }
    -# Votes are counted { $when }. Until then, choosing another move changes yours.
crowd-thinking = The computer is thinking. Vote once it has moved.

## The end

button-crowd-end = End
button-crowd-confirm-end = End the game
button-crowd-again = Play again
crowd-end-ask = End this game for the whole channel? It will count for neither side. That cannot be undone.
crowd-not-host = Only whoever started this game, or a moderator, can end it. It closes by itself after a week with no votes.
crowd-over = That game is already over.
crowd-you-ended = You ended the game.
crowd-ended = **This game was ended early,** and counts for neither side.
crowd-idle = **This game closed** after a week with no votes, and counts for neither side.
crowd-caption = { $game } · { $voters ->
        [one] 1 voter
       *[other] { $voters } voters
    }
crowd-most = 🗳️ **Voted most:** { $names }
crowd-best = 🎯 **Voted best:** { $names }
crowd-best-means = A best vote is one for the move that the hard computer would have played.
crowd-credit = { $name } ({ $count })
crowd-nobody = nobody
crowd-score = Crowds here against { $level }: { $tally }
