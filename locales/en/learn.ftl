### The tutorial, the daily puzzle, replays and reviews. The lessons are in each game's own file.

option-past-game = Which finished game (your last in this channel unless you choose)
option-replay-move = The move to start at

button-first = First
button-further = What differs under { $rules }
button-jump = Jump to…
button-last = Last
button-learn = Learn to play
button-page = Page { $page } of { $pages }
button-play-matched = Play a computer at your level
button-play-easy = Play an easy computer
button-previous = Previous
button-puzzle = Puzzle
button-replay = Replay
button-reveal = Show me (no streak today)
button-review = Review
button-share = Share the result
button-skip = Skip
# The next move of a replay.
button-step = Next
button-try-puzzle = Try today's puzzle

help-tutorial = 🎓 **New here?** Learn it by playing, in two minutes: { $tutorials }.
learn-rival = Rival
learn-refused = ⚠️ { $why }

## The tutorial

tutorial-heading = ### { $emoji } { $idea } ({ $number }/{ $lessons })
tutorial-task = 👉 **{ $task }**
tutorial-wrong =
    ❌ You chose: { $tried }
    { $why }
tutorial-right = ✅ { $point }
tutorial-end =
    ### { $game }
    🎓 **You are ready to play.** { $summary }
    Against the computer, **Hint** gives you a good move and its reason. There is also a new `/{ $command } puzzle` every day.
tutorial-further-end =
    ### { $game }
    🎓 **Now you know { $rules } too.** To play it, open a lobby and choose it under **Settings**.

## The daily puzzle

puzzle-heading = ### { $game } · puzzle of { $date }
puzzle-task = 👉 **{ $goal }**
puzzle-right = ✅ Right. **{ $goal }**
puzzle-shown = 💡 The right move is played above. **{ $goal }**
puzzle-wrong =
    ❌ { $tried }
    That does not win in time, so it is taken back.
puzzle-refuted =
    ❌ { $tried }
    🛡️ { $defence }
    No win in time now. Both are taken back.
puzzle-footer = { $rules }{ $streak ->
        [0] {""}
       *[other] {" "}· solve it to make your { $streak }-day streak longer
    }
puzzle-solved = { $marks } Solved { $misses ->
        [0] without a wrong move
        [one] after 1 wrong move
       *[other] after { $misses } wrong moves
    } · 🔥 { $streak }-day streak
puzzle-helped = { $marks } Finished with help
puzzle-next = The next puzzle comes { $when }.
puzzle-shared = **{ $who }** · { $score }
puzzle-already-shared = You have already shared this result.
puzzle-stale = That tap was for an earlier position, so it did nothing.
puzzle-expired = That puzzle's day is over. This is today's.

## Choosing a finished game

past-none = You have no finished game of this kind to look back on. { $start }
past-elsewhere = You have not finished such a game in this channel. Pick one from elsewhere with the `game` option.
past-running = That game is not over. Its replay and review open once it is.
past-unknown = I found no such finished game, of yours or in this channel. Pick one from the `game` option's list.

## The replay. Its label and its menu have no markdown.

replay-label = #{ $id } · { $date } · { $finish } · with { $who }
replay-heading = ### { $game } · { $number ->
        [0] replay from the start
       *[other] move { $number } of { $last }
    }
replay-to-move = Next to move: { $who }
replay-jump = Jump to a move…
replay-move = Move { $number }

## The review. Its alt text has no markdown.

review-heading = ### { $game } · review
review-player = `{ $line }` { $who } · luck { $luck } · choices { $lost }
review-key =
    The chart shows each player's winning chance, move by move; a draw counts half.
    Luck: the percentage points that chance gave or took. Choices: those given away against the computer's best moves, on what the player could know.
review-mistakes = **The costliest moves** (dashed on the chart)
review-no-mistakes = **No move was clearly a mistake.**
review-mistake = **Move { $number }** · { $who } lost { $cost } points
review-played = Played: { $played }
review-better = Better: { $better }
review-imagine = 🔍 **Put yourself in the seat of** { $who }, who is to move.
review-alt = A line chart of each player's winning chance over { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }. At the start, after each quarter and at the end:
review-alt-line = Line { $line }, { $who }: { $chances }.
