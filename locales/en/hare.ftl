hare-name = Hare and Tortoise
hare-pitch = A race for 2 to 6 with no dice for speed: you buy it with carrots, and must arrive nearly empty.
hare-how-to-start = Start a race with `/hare start`.
hare-open-button = Start a race
hare-secrets-button = Options
hare-preset-standard = standard
hare-preset-strategic = strategic
hare-preset-classic = classic
hare-preset-classic-strategic = classic-strategic
hare-about-standard = Two runners each and open hands. Mostly a dice race between the hare squares
hare-about-strategic = Standard with no luck: a hare square costs a turn
hare-about-classic = The boxed game: secret carrots, hare cards, and every lettuce to be eaten
hare-about-classic-strategic = The boxed game with no luck: a hare square costs a turn

## The board

hare-runner-of = { $who } ({ $runner })
hare-carrots-left = Carrots left: { $hands }
hare-home-carrots = 🏁 Home needs { $most } 🥕 or fewer left, not { $left }.
hare-home-lettuces = 🏁 Home needs every lettuce eaten: { $lettuces } to go.
hare-late = Round { $round }. The race ends after round { $last }.
hare-legend =
    🐇 { $hare ->
        [miss] miss a turn
        [card] draw a card
       *[die] roll for carrots
    } · 🥕 take or pay 10
    🥬 eat one · 🐢 go back to earn
    2️⃣3️⃣4️⃣ pay that rank · 🚩 ranks 1, 5, 6
    💤 sits out a turn
hare-legend-runners = {" "}· runner a is round, b square
hare-log-comma = {", "}
hare-log-then = {"; "}
hare-log-took = took 10 🥕
hare-log-paid = paid 10 🥕
hare-log-drew = drew { $card }
hare-log-show = drew Show: { $held } 🥕
hare-log-again = goes again
hare-log-missed = missed a turn
hare-log-ate = ate 🥬 +{ $gain }
hare-log-collected = rank +{ $gain }
hare-log-restarted = no move: back to 🚦
hare-log-stuck = had no move
hare-log-resign = resigned
hare-log-timeout = ran out of time
hare-log-removed = was taken out
hare-log-taken-over = { $why }; 🤖 takes over
hare-taken-over = A computer takes over.
hare-card-gift = Gift
hare-card-order = Order
hare-card-restock = Restock
hare-card-lettuce = Lettuce
hare-card-half = Half
hare-card-refund = Refund
hare-card-show = Show
hare-card-shuffle = Shuffle

## What happened

hare-ran = { $who } ran { $steps } to square { $to } and paid { $cost } 🥕.
hare-came-home = { $who } came home 🏁 for { $cost } 🥕.
hare-went-back = { $who } went back to { $to } and earned { $gain } 🥕.
hare-took = { $who } took 10 🥕.
hare-paid = { $who } paid 10 🥕.
hare-rolled = { $who } rolled { $roll } and took { $gain } 🥕.
hare-must-miss = { $who } will miss a turn.
hare-goes-again = { $who } goes again.
hare-missed = { $who } missed a turn.
hare-ate = { $who } ate a 🥬 in rank { $rank } and took { $gain } 🥕.
hare-collected = { $who } collected { $gain } 🥕 for rank { $rank }.
hare-restarted = { $who } had no move and went back to the start, { $set ->
        [classic] with the carrots they began with.
       *[standard] taking 10 🥕.
    }
hare-stuck = { $who } had no move, and { $set ->
        [classic] is back to the carrots they began with.
       *[standard] took 10 🥕.
    }
hare-drew-gift = { $who } drew **Gift**: 10 🥕 to each player behind, if they can afford it.
hare-drew-order = { $who } drew **Order**: leaders wait, stragglers go again.
hare-drew-restock = { $who } drew **Restock**: their carrots are swapped for a fresh sack.
hare-drew-lettuce = { $who } drew **Lettuce**: 10 🥕 for each lettuce they hold.
hare-drew-half = { $who } drew **Half**: half their carrots are gone.
hare-drew-refund = { $who } drew **Refund**: that move was free.
hare-drew-show = { $who } drew **Show**: they hold { $held } 🥕.
hare-drew-shuffle = { $who } drew **Shuffle**: a new deck, and a carrot from each player who has one.

hare-ending-home = First home.
hare-ending-round-limit = Farthest along after the last round.
hare-ending-resign = The last rival resigned.
hare-ending-timeout = The last rival ran out of time.
hare-ending-removed = Everybody else is out.
hare-ending-stopped = No member was left, so the race was placed as it stood.

## Choosing a move. The hare-do messages also appear where there is no markdown.

hare-move-button = Move
hare-menu = Move from { $from } (rank { $rank })…
hare-menu-of-runner = Move { $runner } from { $from } (rank { $rank })…
hare-entry = Run { $steps } to square { $to } · costs { $cost }
hare-more-moves = { $count } longer moves…
hare-back-button = Back to { $to } (+{ $gain })
hare-back-button-of-runner = { $runner } to { $to } (+{ $gain })
hare-take-button = Take 10
hare-pay-button = Pay 10
hare-runner-button = Runner { $runner } to { $to }
hare-which-runner = Both runners can do that. Which one?

hare-effect-die = roll for 10–60 carrots
hare-effect-card = draw a card
hare-effect-miss = miss a turn
hare-effect-carrot = later take or pay 10
hare-effect-lettuce = eat next turn, +{ $gain }
hare-effect-pays = +{ $gain } next turn if still rank { $rank }
hare-effect-number = no carrots as rank { $rank }: it pays only rank { $needs }
hare-effect-flag = no carrots as rank { $rank }: it pays ranks 1, 5 and 6
hare-effect-finish = home!
hare-effect-none = no effect

hare-do-with = Runner { $runner }: { $action }
hare-do-forward = Run { $steps } to square { $to } for { $cost } 🥕 ({ $effect }).
hare-do-either = For { $cost } 🥕, runner a to { $a } or runner b to { $b }
hare-do-back = Go back to { $to } and earn { $gain } 🥕.
hare-do-take = Stay and take 10 🥕.
hare-do-pay = Stay and pay 10 🥕.

hare-hand = You hold **{ $carrots }** 🥕 and **{ $lettuces }** 🥬.
hare-way-home = Runner { $runner } is { $steps } from home ({ $cost } 🥕 in one move),
hare-limit = and may arrive with at most { $most } left.
hare-limit-classic = and may arrive with at most { $most } left and no lettuce.
hare-limit-none = and may arrive with any hand.
hare-options-heading = **Move → square, cost, effect**
hare-options-waiting = It is { $who }'s turn. Your moves are listed here on yours.
hare-options-see-menus = The menus below give each move's effect.

## Refusals

hare-one-runner = In this race you have only runner a.
hare-already-home = Runner { $runner } is home, and never moves again.
hare-must-leave = Runner { $runner } has just eaten, and must leave its lettuce this turn.
hare-no-steps = A move goes at least 1 square forward; to go back, use `/hare back`.
hare-past-finish = The finish is { $left } away, and needs an exact count.
hare-too-dear = { $steps ->
        [one] 1 square costs
       *[other] { $steps } squares cost
    } { $cost } 🥕 and you have { $held }.
hare-occupied = Square { $square } is taken by { $who }.
hare-no-lettuce = Square { $square } is a lettuce, and you have none left to eat.
hare-tortoise-ahead = Square { $square } is a tortoise, which these rules let you reach only by going back.
hare-too-many-carrots = You would finish with { $left } 🥕, and may have at most { $most }. Spend some, or pay 10 on a carrot square.
hare-lettuces-left = You still hold { $lettuces } 🥬, and may finish only with none. Land on lettuce squares to eat them.
hare-no-tortoise = There is no tortoise behind you; the first is on square 11.
hare-not-on-carrot = You can take or pay only while one of your runners stands on a 🥕 square.
hare-cannot-pay = Paying takes 10 🥕 and you have { $held }.
hare-neither-runner =
    Neither runner can do that.
    {"**"}a:** { $a }
    {"**"}b:** { $b }
hare-farthest = The farthest you can go is { $steps }.
hare-nearest = The nearest you can go instead: { $steps }.
hare-see-options = `/hare options` lists what you can do.

## Hints

hare-reason-home = It brings runner { $runner } home.
hare-reason-finish = It leaves you the right carrots to finish next turn.
hare-reason-lettuce = Eating there earns { $gain } 🥕 at your rank, and leaves you { $left } 🥬.
hare-reason-collects = That square pays { $gain } 🥕 next turn if you are still in rank { $rank }.
hare-reason-keeps = Runner { $runner } stays where it goes on collecting { $gain } 🥕.
hare-reason-spoils = It changes the rank of { $who }, whose square then does not pay { $loss } 🥕.
hare-reason-roll = It costs { $cost } 🥕 and the roll pays back 35 on average. You will hold { $least } to { $most }.
hare-reason-card = It costs { $cost } 🥕 and leaves you { $left }, to draw a hare card in rank { $rank }.
hare-reason-back = The { $gain } 🥕 that it earns are worth more than the ground.
hare-reason-takes = With { $held } 🥕 you cannot make good speed yet.
hare-reason-sheds = With { $held } 🥕 you hold too many to finish.
hare-reason-pace = { $steps } for { $cost } 🥕 is a pace you can keep up, with { $left } left.

## The tutorial and the puzzle

hare-lesson-speed-title = Speed costs carrots
hare-lesson-speed = You are 🔴, racing two runners from 🚦 to 🏁. You choose how far one goes, and pay for it: 1 square costs 1 🥕, 2 cost 3, 3 cost 6, 4 cost 10, and so on.
hare-lesson-speed-task = You hold 20 🥕. From a menu below, run as far as you can afford.
hare-lesson-speed-wrong = You can afford more: 5 squares cost 1 + 2 + 3 + 4 + 5 = 15.
hare-lesson-speed-done = Five squares at once cost 15 🥕. One at a time they would have cost 5: slow is cheap, and fast is dear.

hare-lesson-back-title = Go back to earn
hare-lesson-back = Out of carrots? A runner may go back to the nearest 🐢 behind it, if that is empty, and earn 1 🥕 for each square.
hare-lesson-back-task = Go back with the runner that earns more.
hare-lesson-back-wrong = Runner a is 6 squares past a 🐢 and runner b only 1. Use the 🐢 button for a.
hare-lesson-back-done = Six squares back earned 6 🥕. Giving up ground is often what pays for the next sprint.

hare-lesson-rank-title = Being behind pays
hare-lesson-rank = The leading runner has rank 1, the next rank 2, and so on. Start your turn on 2️⃣, 3️⃣ or 4️⃣ with that very rank, and you collect 10 🥕 × the rank.
hare-lesson-rank-task = Runner a has rank 3. Put it on a square that pays it.
hare-lesson-rank-wrong = Only a 3️⃣ pays rank 3, and there is one on square 12, three ahead of runner a.
hare-lesson-rank-done = It pays again on every turn that you stay, until somebody changes your rank. A 🚩 does the same for ranks 1, 5 and 6.

hare-lesson-lettuce-title = Lettuce
hare-lesson-lettuce = Land on a 🥬 square, and you spend your next turn eating one of your lettuces. That earns 10 🥕 × the runner's rank.
hare-lesson-lettuce-task = Both runners can reach a 🥬. Choose the one that earns more.
hare-lesson-lettuce-wrong = Runner a leads, so it would earn 10. Runner b is last, and earns 40 on the 🥬 at square 22.
hare-lesson-lettuce-done = Eat while you are behind. After the meal, that runner must move on.

hare-lesson-hare-title = The hare
hare-lesson-hare = The only luck in the race is on the 🐇 squares: land on one, roll a die, and take 10 🥕 × the roll.
hare-lesson-hare-task = Land on a 🐇 with either runner.
hare-lesson-hare-wrong = That is no 🐇. Each of your runners has one two squares ahead.
hare-lesson-hare-done = A roll is worth 35 🥕 on average: welcome early on, and risky near the finish.

hare-lesson-shed-title = Arrive nearly empty
hare-lesson-shed = A runner may finish only with fewer than 10 🥕 × its rank left over. Runner b has rank 2, so it may keep 19. The last 3 squares cost 6, which would leave 26.
hare-lesson-shed-task = On a 🥕 you may stay, and take or pay 10. Get ready to finish.
hare-lesson-shed-wrong = You hold at least 7 too many, and the quickest way to lose them is **Pay 10**.
hare-lesson-shed-done = Now 22 − 6 leaves 16, which is few enough. Count before the last stretch, or you will wait here while others pass.

hare-lesson-home-title = Home
hare-lesson-home = The finish takes an exact count. Whoever first has both runners there wins.
hare-lesson-home-task = Win the race.
hare-lesson-home-wrong = Runner b is on 61 and 🏁 is square 64: run exactly 3.
hare-lesson-home-done = Both runners are home, and you win!

hare-lesson-tortoise-title = Tortoises pay ten times more
hare-lesson-tortoise = Classic is the boxed game. Going back to a 🐢 earns 10 🥕 a square, and you may never go forward onto one.
hare-lesson-tortoise-task = Earn 60 🥕 with one move.
hare-lesson-tortoise-wrong = Runner a is 6 squares past a 🐢. Use the 🐢 button for a.
hare-lesson-tortoise-done = With no dice to pay you, going back is how you afford a sprint.

hare-lesson-cards-title = Hare cards
hare-lesson-cards = A 🐇 draws one of 15 cards, which may help or hurt. In a real race, nobody else sees how many carrots you hold.
hare-lesson-cards-task = Land on a 🐇 with either runner.
hare-lesson-cards-wrong = That is no 🐇. Each of your runners has one two squares ahead.
hare-lesson-cards-done = A lucky one. Another card halves your carrots, so draw when you hold few.

hare-lesson-greens-title = Eat every lettuce
hare-lesson-greens = Your last runner may finish only when you have no 🥬 left. You could pay for the way home now, but you still hold one.
hare-lesson-greens-task = Get rid of your last lettuce.
hare-lesson-greens-wrong = You would still hold it. The last 🥬 square is 57, three ahead of runner b.
hare-lesson-greens-done = There are only four 🥬 squares, and others want them too: start eating early.

hare-lesson-arrival-title = The finish
hare-lesson-arrival = The first runner home may keep 10 🥕, the second 20, and so on. The first of your two may keep any number. Three or more players get one runner each.
hare-lesson-arrival-task = Runner b would be second home. Win the race.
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
       *[other] two runners, `a` and `b`
    }, { $carrots } 🥕 and { $lettuces } 🥬.
hare-rules-start-standard = You start with two runners, `a` and `b`, 95 🥕 and 5 🥬.
hare-rules-start-classic = You start with one runner, 3 🥬, and 68 🥕 (98 with five or six players). Two players each get two runners, 5 🥬 and 98 🥕.
hare-rules-finish-standard = After paying you must hold **fewer than 10 × that runner's rank** in carrots, so a leader needs 9 or fewer.
hare-rules-finish-classic = You must have **eaten every lettuce**, and after paying hold at most **10 carrots if you are first home**, 20 if second, and so on. The first of two runners comes home without these conditions.
hare-rules-race =
    Be the first to bring your runners to 🏁 on square 64. { $start }{ $set ->
        [classic] {" "}Carrots are secret.
       *[standard] {""}
    }

    {"**"}Speed costs carrots.** On your turn move one runner as far as you like, to an empty square:
    `squares  1  2  3  4  5  6  8 10 13`
    `carrots  1  3  6 10 15 21 36 55 91`

    {"**"}Being behind pays.** A runner's rank is 1 plus the runners ahead of it, and most squares pay 10 × that.

    {"**"}Arrive nearly empty,** by an exact count. { $finish }

    If you have no move at all, a runner goes back to the start and { $set ->
        [classic] your carrots return to what you began with.
       *[standard] you take 10 🥕.
    } After 200 rounds, whoever is farthest along wins.
hare-rules-squares =
    🥕 **Carrot.** While you stand here you may spend a turn to take or pay 10 🥕.
    🥬 **Lettuce.** Land here only with a lettuce in hand. You spend your next turn eating it and take 10 × your rank; then that runner must move on.
    🐢 **Tortoise.** Instead of going forward you may go back to the nearest one, if it is empty, and earn { $set ->
        [classic] 10 🥕 a square. You cannot go forward onto one.
       *[standard] 1 🥕 a square.
    }
    2️⃣3️⃣4️⃣ **Numbers.** If your rank is that number as your turn starts, you collect 10 × your rank.
    🚩 **Flag.** The same for ranks 1, 5 and 6.
    🐇 **Hare.** { $hare }

    Move with the menus under the board, or type `/hare move 3`.
    -# Hare and Tortoise is a game by David Parlett.
hare-rules-hare-standard = Roll a die and take 10 × the roll.
hare-rules-hare-classic = Draw one of the hare cards, which follow.
hare-rules-hare-strategic = Miss your next turn.
hare-rules-cards =
    The 15 hare cards: two of each, and one Shuffle.
    - **Gift.** Give 10 🥕 to each player behind you, or nothing if you cannot pay them all.
    - **Order.** With more rivals' runners behind you than ahead, miss a turn. Otherwise go again.
    - **Restock.** You now hold exactly 65 🥕.
    - **Lettuce.** Take 10 🥕 for each 🥬 you hold. With none, miss a turn.
    - **Half.** Lose half your carrots, and keep the odd one.
    - **Refund.** That move was free.
    - **Show.** Everybody sees your carrots.
    - **Shuffle.** The deck is whole again, and you take 1 🥕 from each player.

## Commands, in at most 100 characters each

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
command-hare-tutorial = Learn the race in two minutes, in private
command-hare-puzzle = Solve today's race puzzle, in private
command-hare-replay = Step through a finished race, in private
command-hare-review = See a finished race's winning chances, luck and costliest moves
option-rules = standard has dice and open hands, classic has cards and secret hands; strategic means no luck
option-steps = How many squares
option-runner = Which runner, if it matters

## The terminal's first screen

hare-computer-offer = Hare and Tortoise against the computer, then Begin
hare-tutorial-offer = Learn Hare and Tortoise in two minutes
