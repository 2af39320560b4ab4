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
button-reveal = Show me (no streak)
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
    That is too slow to win. Try another move.
puzzle-refuted =
    ❌ { $tried }
    🛡️ { $defence } That stops the win.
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
puzzle-next = The next daily puzzle comes { $when }.
puzzle-shared = **{ $who }** · { $score }
puzzle-already-shared = You have already shared this result.
puzzle-stale = That tap was for an earlier position, so it did nothing.
puzzle-expired = That puzzle's day is over. This is today's.

## Choosing a finished game

past-none = You have no finished game to look back on yet. { $start }
past-elsewhere = You haven't finished one in this channel. You can look at your last one elsewhere, or pick another with the `game` option.
past-running = That game is not over. You can replay and review it once it ends.
past-unknown = I couldn't find that game. Pick one from the list in the `game` option.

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

review-player = { $who } (line { $line }): luck { $luck }, mistakes { $lost }
review-key = Winning chance gained or lost, over all moves:
review-no-mistakes = No move was clearly a mistake.
review-lessons = Mistakes to learn from:
review-mistake = **Move { $number }** · { $who } · { $played }
review-better = Better: { $best } keeps it at { $chance }%. { $why }
review-alt = A line chart of each player's winning chance over { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }. At the start, after each quarter and at the end:
review-alt-line = Line { $line }, { $who }: { $chances }.
