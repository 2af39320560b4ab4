hare-name = Hare and Tortoise
hare-pitch = A race for 2 to 6 players. You pay for every move in carrots, and must finish with hardly any left.
hare-how-to-start = Start a race with `/hare start`.
hare-open-button = Start a race
hare-secrets-button = Plan
hare-preset-standard = standard
hare-preset-strategic = strategic
hare-preset-classic = classic
hare-preset-classic-strategic = classic-strategic
hare-about-standard = Two runners each, everybody's carrots on show, and a die roll on hare squares
hare-about-strategic = Like standard, but with no luck: landing on a hare costs you a turn
hare-about-classic = The boxed game: secret carrots, hare cards, and lettuces that you must eat
hare-about-classic-strategic = Like classic, but with no luck: landing on a hare costs you a turn

## The board

hare-runner-of = { $who }'s runner { $runner }
hare-place = { $rank ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $rank }th
    }
hare-at-start = at start
hare-on-squares = on { $squares }
hare-carrots-left = Carrots left: { $hands }
hare-overtaken = { $runner ->
        [only] You are
       *[other] { $runner } is
    } { hare-place } now, so { $square } earns nothing.
hare-just-ate = { $runner } has just eaten, so it must move now.
hare-late = Round { $round }. The race ends after round { $last }.
hare-legend-goal =
    Get { $runners ->
        [1] your runner
       *[other] both runners
    } to 🏁 with few 🥕 { $set ->
        [classic] and no 🥬
       *[standard] left.
    }
hare-legend-limit = { $set ->
        [classic] At most 10 for the 1st home, 20 for the 2nd…
       *[standard] At most 9 in 1st place, 19 in 2nd, and so on.
    }
hare-legend-cost = Long runs cost far more. ⭐ moves earn 🥕.
hare-legend =
    🐇 { $hare ->
        [miss] miss a turn
        [card] draw a card
       *[die] roll for carrots
    } · 🥕 stay to take or pay 10
    🥬 miss a turn to earn · 🐢 go back to earn
    2️⃣3️⃣4️⃣ earn while in that place · 🚩 1st
hare-legend-players =
    🚩 also earns in 5th and 6th place.
    { $set ->
        [classic] 🥬3 beside a name: 3 lettuces still to eat.
       *[standard] You can finish without stopping on a 🥬.
    }
    👑 has the runner in front.
    💤 sits out a turn
hare-legend-drawn = { $lit } in reach · { $moved } just moved · { $left } just left
hare-legend-plain = ‹ marks the last move.{ $runners ->
        [1] {""}
       *[other] {" "}A is round, B square.
    }
hare-legend-more = ❓ **More** explains every sign, on any turn.
hare-log-rolled = { $who } ran to { $to }, rolled { $roll } and won { $gain } 🥕.
hare-log-miss = { $who } ran to { $to } and will miss a turn.
hare-log-drew = { $who } ran to { $to }, { $drew }{ $next ->
        [miss] {" "}and will miss a turn.
        [again] {" "}and got another turn.
       *[none] .
    }
hare-log-resign = resigned
hare-log-timeout = ran out of time
hare-log-removed = was taken out
hare-taken-over = A computer takes over.
hare-card-gift = drew **Gift** and gave each player behind 10 🥕, if they had enough
hare-card-order = drew **Leaders wait**
hare-card-restock = drew **Restock** and now has { $amount } 🥕
hare-card-lettuce = drew **Lettuce** { $amount ->
        [0] with none left
       *[other] and got { $amount } 🥕, 10 for each 🥬
    }
hare-card-half = drew **Half** and lost half their carrots
hare-card-refund = drew **Refund** and got { $amount } 🥕 back
hare-card-show = drew **Show** and revealed { $amount } 🥕
hare-card-shuffle = drew **Shuffle** and took 1 🥕 from each rival

## What happened

hare-ran = { $who } ran to { $to } and paid { $cost } 🥕.
hare-came-home = { $who } reached the finish 🏁.
hare-went-back = { $who } went back to { $to } and got { $gain } 🥕.
hare-took = { $who } stayed put and took 10 🥕.
hare-paid = { $who } stayed put and paid 10 🥕.
hare-rolled = { $who } rolled { $roll } and won { $gain } 🥕.
hare-must-miss = { $who } will miss a turn.
hare-goes-again = { $who } goes again.
hare-missed = { $who } missed a turn.
hare-ate = { $who } ate a 🥬 while { hare-place } and got { $gain } 🥕.
hare-collected = { $who } got { $gain } 🥕 for being { hare-place } on { $square }.
hare-restarted = { $who } could not move and went back to the start, { $set ->
        [classic] with a new starting hand.
       *[standard] with 10 more 🥕.
    }
hare-stuck = { $who } could not move and got { $set ->
        [classic] a new starting hand.
       *[standard] 10 🥕.
    }
hare-drew = { $who } { $drew }.

hare-ending-home = First to get every runner home.
hare-ending-round-limit = Farthest along after the last round.
hare-ending-resign = The last rival resigned.
hare-ending-timeout = The last rival ran out of time.
hare-ending-removed = Everybody else is out.
hare-ending-stopped = Only computers were left, so the race ended as it stood.

## Choosing a move. The hare-do messages also appear where there is no markdown.

hare-move-button = Move
hare-menu = { $runner ->
        [only] Move
       *[other] Move { $runner }
    } from { $from ->
        [0] the start
       *[other] square { $from }
    }
hare-entry = To square { $to } · pay { $cost }, keep { $left }
hare-entry-detail = { $steps } ahead · { $effect }
hare-entry-back = Back to { $to } and get { $gain }
hare-entry-take = Stay and take 10
hare-entry-pay = Stay and pay 10
hare-entry-left = You then have { $left } carrots
hare-shorter-moves = Shorter moves
hare-brief = { $runner } to { $to }
hare-more-moves = { $count } longer moves…
hare-take-button = Take 10
hare-pay-button = Pay 10
hare-runner-button = Runner { $runner }
hare-which-runner = Both runners can do that. Which one?

hare-effect-die = roll to win 10 to 60
hare-effect-card = draw a card
hare-effect-miss = miss a turn
hare-effect-carrot = then you can take or pay 10
hare-effect-lettuce = miss a turn to eat and get { $gain }
hare-effect-pays = get { $gain } a turn if still { $place }
hare-effect-wrong-place = get nothing while { hare-place }
hare-effect-finish = reach the finish
hare-effect-none = get nothing

hare-do-with = Runner { $runner }: { $action }
hare-do-forward = Run to square { $to }: pay { $cost } 🥕, { $effect }.
hare-do-either = Pay { $cost } 🥕 to run A to { $a } or B to { $b }
hare-do-back = Go back to square { $to } and get { $gain } 🥕.
hare-do-take = Stay and take 10 🥕.
hare-do-pay = Stay and pay 10 🥕.

hare-hand = You have **{ $carrots }** 🥕 and **{ $lettuces }** 🥬.
hare-plan-heading = **Plan for move { $number } only**
hare-plan-all = These earn carrots. The menus have every move.
hare-plan-best = These earn the most. The menus have every move.
hare-plan-none-pay = No square that you can reach earns carrots.
hare-plan-surplus = You have too many carrots to finish, so avoid earning more.
hare-plan-runner = **{ $runner ->
        [only] You are
       *[other] { $runner } is
    } { $square ->
        [0] at the start
       *[other] on { $square }, in { hare-place } place
    }**
hare-plan-home = **{ $runner ->
        [only] You have
       *[other] { $runner } has
    } finished**
hare-plan-forward = To **{ $to }**: pay { $cost }, { $effect }
hare-plan-back = Back to **{ $to }**: get { $gain }
hare-plan-waiting = It's { $who }'s turn. On yours, this shows the moves that earn carrots.
hare-cannot-finish = { $runner ->
        [only] You
       *[other] { $runner }
    } can't finish yet: { $why }
hare-finish-carrots = you would arrive with { $left } 🥕, and the limit in { hare-place } place is { $most }.
hare-finish-lettuces = you must eat { $lettuces } more 🥬 first. Stop on a 🥬 square to eat one.
hare-spend-on-other = Run { $other } to spend { $extra } more than you earn.
hare-other-can-finish = { $other } can finish now.
hare-pay-here = Stay and pay 10 a turn to lose the extra { $extra }.
hare-pay-on-carrot = To lose the extra { $extra }, stop on a 🥕 square and pay 10 a turn.
hare-way-home = { $runner ->
        [only] You need
       *[other] { $runner } needs
    } { $cost } 🥕 to run the last { $steps ->
        [1] square
       *[other] { $steps } squares
    } in { $moves ->
        [one] one move
       *[other] { $moves } moves
    }{ $steps ->
        [1] .
       *[other] , or { $less } 🥕 in { $more_moves }.
    }
hare-limit = { $runner ->
        [only] You are
       *[other] { $runner } is
    } { hare-place }, so may finish with { $most } 🥕 at most.
hare-limit-classic = Finish with no 🥬, and { $most } 🥕 or fewer.
hare-limit-none = Your first runner can finish with any number of carrots.

## Refusals

hare-one-runner = You have only one runner in this race.
hare-already-home = Runner { $runner } has already finished.
hare-must-leave = Runner { $runner } has just eaten, so it has to move off the lettuce this turn.
hare-no-steps = Run at least 1 square. To go back, use `/hare back`.
hare-past-finish = The finish is only { $left } away, and you must land on it exactly.
hare-too-dear = { $steps ->
        [one] 1 square costs
       *[other] { $steps } squares cost
    } { $cost } 🥕 and you have { $held }.
hare-occupied = Square { $square } is taken by { $who }.
hare-no-lettuce = Square { $square } is a lettuce, and you have none left to eat.
hare-tortoise-ahead = Square { $square } is a tortoise. In this race you can only go back to one.
hare-no-tortoise = There is no tortoise behind you yet. The first is on square 11.
hare-not-on-carrot = You can take or pay only while one of your runners stands on a 🥕 square.
hare-cannot-pay = Paying takes 10 🥕 and you have { $held }.
hare-neither-runner =
    Neither runner can do that.
    {"**"}A:** { $a }
    {"**"}B:** { $b }
hare-farthest = Your longest run is { $steps }.
hare-nearest = Try running this far instead: { $steps }.
hare-see-options = `/hare options` shows what you can do.

## Hints

hare-reason-home = It brings runner { $runner } home.
hare-reason-finish = It leaves you the right carrots to finish next turn.
hare-reason-lettuce = Eating there earns { $gain } 🥕, and leaves you { $left } 🥬.
hare-reason-collects = That square pays { $gain } 🥕 every turn while you are { hare-place }.
hare-reason-keeps = Runner { $runner } stays where it goes on collecting { $gain } 🥕.
hare-reason-spoils = It changes the place of { $who }, who then misses out on { $loss } 🥕.
hare-reason-roll = It costs { $cost } 🥕 and the roll pays back 35 on average. You will hold { $least } to { $most }.
hare-reason-card = It costs { $cost } 🥕, leaves you { $left }, and you draw a card in { hare-place } place.
hare-reason-back = The { $gain } 🥕 are worth more than the squares that you give up.
hare-reason-takes = With only { $held } 🥕 you can't run far yet.
hare-reason-sheds = Your { $held } 🥕 are too many to finish with.
hare-reason-pace = Running { $steps } for { $cost } 🥕 is a pace that you can keep up. You will have { $left } left.

## The tutorial and the puzzle

hare-lesson-speed-title = Speed costs carrots
hare-lesson-speed = You are 🔴. Get both of your runners, A and B, to 🏁. You choose how far to run and pay in carrots: 1 square costs 1 🥕, 2 cost 3, 3 cost 6, and so on.
hare-lesson-speed-task = You have 20 🥕. Open a menu below and run as far as you can afford.
hare-lesson-speed-wrong = You can afford more: 5 squares cost 1 + 2 + 3 + 4 + 5 = 15.
hare-lesson-speed-done = Five squares at once cost 15 🥕. One at a time, they would have cost only 5.

hare-lesson-back-title = Go back to earn
hare-lesson-back = Out of carrots? Go back to the nearest 🐢 behind you, if it is free, and get 1 🥕 for each square.
hare-lesson-back-task = Go back with the runner that earns more.
hare-lesson-back-wrong = A is 6 squares past a 🐢, and B only 1. Choose the first entry in A's menu.
hare-lesson-back-done = Six squares back earned 6 🥕. Giving up ground is often what pays for the next sprint.

hare-lesson-rank-title = Being behind pays
hare-lesson-rank = The runner in front is 1st, the next is 2nd, and so on. Start a turn in 2nd place on 2️⃣ and you get 20 🥕. 3️⃣ pays 30 for 3rd, and 4️⃣ pays 40 for 4th.
hare-lesson-rank-task = Runner A is 3rd. Move it to a square that pays it.
hare-lesson-rank-wrong = Only a 3️⃣ pays 3rd place. There is one on square 12, three ahead of A.
hare-lesson-rank-done = It pays again every turn, as long as A stays there in 3rd place. A 🚩 does the same for 1st, 5th and 6th.

hare-lesson-lettuce-title = Lettuce
hare-lesson-lettuce = Land on a 🥬 and you spend your next turn eating a lettuce. That earns 10 🥕 in 1st place, 20 in 2nd, and so on.
hare-lesson-lettuce-task = Both runners can reach a 🥬. Choose the one that earns more.
hare-lesson-lettuce-wrong = A is 1st, so it would earn 10. B is 4th, and earns 40 on the 🥬 at square 22.
hare-lesson-lettuce-done = Eat while you are behind. After the meal, that runner must move on.

hare-lesson-hare-title = The hare
hare-lesson-hare = Land on a 🐇 and you roll a die: a 1 wins 10 🥕, and a 6 wins 60. There is no other luck in the race.
hare-lesson-hare-task = Land on a 🐇 with either runner.
hare-lesson-hare-wrong = That isn't a 🐇. There is one two squares ahead of each runner.
hare-lesson-hare-done = A roll is worth 35 🥕 on average: welcome early on, and risky near the finish.

hare-lesson-shed-title = Arrive nearly empty
hare-lesson-shed = The 1st runner home may have 9 🥕 left, the 2nd 19, and so on.
hare-lesson-shed-task = B stands on a 🥕. Get ready to finish.
hare-lesson-shed-wrong = You have 7 too many. The quickest way to lose them is **Pay 10**.
hare-lesson-shed-done = The last 3 squares cost 6, so you will arrive with 16. Count ahead, or you will wait here while others pass.

hare-lesson-home-title = Home
hare-lesson-home = You must land on 🏁 exactly. The first player to get both runners there wins.
hare-lesson-home-task = Win the race.
hare-lesson-home-wrong = B is on 61 and 🏁 is square 64, so run exactly 3.
hare-lesson-home-done = Both runners are home, and you win!

hare-lesson-tortoise-title = Tortoises pay ten times more
hare-lesson-tortoise = Classic is the boxed game. Going back to a 🐢 earns 10 🥕 a square, and you may never go forward onto one.
hare-lesson-tortoise-task = Earn 60 🥕 with one move.
hare-lesson-tortoise-wrong = A is 6 squares past a 🐢. Choose the first entry in A's menu.
hare-lesson-tortoise-done = With no dice to pay you, going back is how you afford a sprint.

hare-lesson-cards-title = Hare cards
hare-lesson-cards = Land on a 🐇 and you draw a card, which may help or hurt. In a real race, your carrots are secret.
hare-lesson-cards-task = Land on a 🐇 with either runner.
hare-lesson-cards-wrong = That isn't a 🐇. There is one two squares ahead of each runner.
hare-lesson-cards-done = A lucky one. Another card halves your carrots, so draw when you hold few.

hare-lesson-greens-title = Eat every lettuce
hare-lesson-greens = Your last runner can finish only when you have eaten every 🥬.
hare-lesson-greens-task = Get rid of your last lettuce.
hare-lesson-greens-wrong = You would still have it. The last 🥬 square is 57, three ahead of B.
hare-lesson-greens-done = There are only four 🥬 squares, and others want them too: start eating early.

hare-lesson-arrival-title = The finish
hare-lesson-arrival = The 1st runner home may have 10 🥕 left, the 2nd 20, and so on. With two runners, only your last one has a limit.
hare-lesson-arrival-task = B would be 2nd home. Win the race.
hare-lesson-arrival-wrong = The last 3 squares cost 6 and leave exactly 20, which is allowed here.
hare-lesson-arrival-done = Exactly 20 left, and you win!

hare-tutorial-summary = Pay for speed, earn while you are behind, and arrive nearly empty.
hare-puzzle-goal = Bring both runners home { $turns ->
        [one] with this move.
       *[other] in { $turns } turns, whatever Rival does.
    }

## The rules

hare-rules-start = You start with { $runners ->
        [one] one runner
       *[other] two runners, A and B
    }, { $carrots } 🥕 and { $lettuces } 🥬.
hare-rules-start-standard = You start with two runners, A and B, 95 🥕 and 5 🥬.
hare-rules-start-classic = You start with one runner, 3 🥬, and 68 🥕 (98 with five or six players). Two players each get two runners, 5 🥬 and 98 🥕.
hare-rules-finish-standard = After paying, a runner in 1st place may have **at most 9 🥕** left, one in 2nd 19, and so on.
hare-rules-finish-classic = You must have **eaten every lettuce**. After paying, the 1st runner home may have **at most 10 🥕** left, the 2nd 20, and so on. With two runners, this applies only to your last.
hare-rules-race =
    Be the first to get your runners to 🏁 on square 64. { $start }{ $set ->
        [classic] {" "}Carrots are secret.
       *[standard] {""}
    }

    {"**"}Speed costs carrots.** On your turn, run one runner to any free square that you can pay for:
    `squares  1  2  3  4  5  6  8 10 13`
    `carrots  1  3  6 10 15 21 36 55 91`

    {"**"}Being behind pays.** Many squares pay 10 🥕 to the runner in 1st place, 20 to the 2nd, and so on.

    {"**"}Arrive nearly empty,** and land on 🏁 exactly. { $finish }

    If you can't move, a runner goes back to the start and { $set ->
        [classic] you get a new starting hand.
       *[standard] you get 10 🥕.
    } After 200 rounds, whoever is farthest along wins.
hare-rules-squares =
    🥕 **Carrot.** While you stand here, you may spend a turn to take or pay 10 🥕.
    🥬 **Lettuce.** You need a lettuce to land here. You spend your next turn eating it and get 10 🥕 × your place. Then that runner must move on.
    🐢 **Tortoise.** Instead of running, you may go back to the nearest one, if it is free, and get { $set ->
        [classic] 10 🥕 a square. You can't run forward onto one.
       *[standard] 1 🥕 a square.
    }
    2️⃣3️⃣4️⃣ **Numbers.** Start your turn here in that place, and you get 10 🥕 × the number. Every runner ahead counts, your own too.
    🚩 **Flag.** It pays 1st, 5th and 6th place in the same way.
    🐇 **Hare.** { $hare }

    Move with the menus under the board, or type `/hare move 3`.
    -# Hare and Tortoise is a game by David Parlett.
hare-rules-hare-standard = Roll a die and get 10 🥕 × the roll.
hare-rules-hare-classic = Draw a hare card. The next page lists them.
hare-rules-hare-strategic = Miss your next turn.
hare-rules-cards =
    The 15 hare cards: two of each, and one Shuffle.
    - **Gift.** Give 10 🥕 to each player behind you, or nothing if you cannot pay them all.
    - **Leaders wait.** With more rivals' runners behind you than ahead, miss a turn. Otherwise go again.
    - **Restock.** You now hold exactly 65 🥕.
    - **Lettuce.** Take 10 🥕 for each 🥬 you hold. With none, miss a turn.
    - **Half.** Lose half your carrots, rounded down.
    - **Refund.** That move was free.
    - **Show.** Everybody sees your carrots.
    - **Shuffle.** All cards go back in the deck, and you take 1 🥕 from each rival.

## Commands, in at most 100 characters each

command-hare = Hare and Tortoise: a race for 2 to 6, paid for in carrots
command-hare-start = Open a lobby for a race
command-hare-join = Join this channel's lobby
command-hare-leave = Leave the lobby
command-hare-begin = Begin the race, as its host
command-hare-computer = Seat a computer player, opening a lobby if there is none
command-hare-move = Run forward, paying 1 + 2 + 3 + … carrots
command-hare-back = Go back to the nearest tortoise and get carrots
command-hare-take = Stay on a carrot square and take 10 carrots
command-hare-pay = Stay on a carrot square and pay 10 carrots
command-hare-options = Plan your move in private: what earns carrots, and how to reach the finish
command-hare-board = Show the board again
command-hare-hint = Get a good move and the reason for it, in an unrated race
command-hare-record = Download your current or last race in this channel
command-hare-resign = Give up the race
command-hare-rules = Read the rules of your race
command-hare-tutorial = Learn the race in two minutes, in private
command-hare-puzzle = Solve today's race puzzle, in private
command-hare-replay = Step through a finished race, in private
command-hare-review = See a finished race's winning chances, luck and costliest moves
option-rules = standard has dice, classic has cards and secret carrots, and strategic has no luck
option-steps = How many squares
option-runner = Which runner, if it matters

## The terminal's first screen

hare-computer-offer = Hare and Tortoise against the computer
hare-tutorial-offer = Learn Hare and Tortoise in two minutes
