beast-name = Beast chess
beast-pitch = A quick duel: turn up 16 hidden animals and eat the other side. The elephant fears only the rat.
beast-how-to-start = Start a duel with `/beast duel`, or `/beast computer`.
beast-open-button = Offer a duel
beast-secrets-button = Tiles

beast-elephant = elephant
beast-lion = lion
beast-tiger = tiger
beast-leopard = leopard
beast-wolf = wolf
beast-dog = dog
beast-cat = cat
beast-rat = rat

beast-option-none = standard
beast-option-diagonal = diagonal moves
beast-option-cat-only = only the cat eats the rat
beast-option-leopard-first = leopard above tiger
beast-option-bigger = the bigger animal wins a chase
beast-option-scout = scouts
beast-about-diagonal = Animals also move and attack diagonally, which nearly ends draws
beast-about-cat-only = The rat is far stronger: no other animal can eat it
beast-about-leopard-first = The two swap numbers, and play is the same
beast-about-bigger = When the last two cannot catch each other, it is no draw
beast-about-scout = Each player secretly sees two face-down animals at the start

## The board

beast-draw-counter = ⏳ A draw in { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    } with no flip or capture.
beast-lost = lost
beast-chase-counter = ⏳ The chase ends in { $turns ->
        [one] 1 turn.
       *[other] { $turns } turns.
    }
beast-repeated = 🔁 This position once more ends the duel.
beast-legend =
    Big eats small, from 🐘 1 down to 🐭 8.
    Equals trade, and 🐭 eats 🐘{ $rat ->
        [cat] . Only 🐱 eats 🐭.
       *[any] .
    }
    Tap 🌿 to flip, or your animal to move it.
beast-legend-scout = **Tiles** shows the two that you have scouted.

## What happened

beast-flipped = { $who } flipped { $square }: { $animal }.
beast-took-red = { $who } plays 🔴 Red.
beast-took-blue = { $who } plays 🟦 Blue.
beast-moved = { $who } moved { $animal } { $from }→{ $to }.
beast-ate = { $who }'s { $animal } ate { $prey } on { $to }.
beast-traded = { $who }'s { $animal } traded on { $to }.
beast-passed = { $who } had no move, and passed.

beast-ending-all-eaten = The other side has no animals left.
beast-ending-last-trade = The last two animals traded.
beast-ending-repetition = The same position stood three times.
beast-ending-quiet = Forty turns passed with nothing flipped or taken.
beast-ending-chase-drawn = The last chase ended with nobody caught.
beast-ending-chase-won = The last chase goes to the bigger animal.
beast-ending-agreed = The players agreed to it.
beast-ending-resign = The other player resigned.
beast-ending-timeout = The other player ran out of time.
beast-ending-removed = The other player was taken out.
beast-ending-stopped = The duel was stopped.

## Moves. These also appear where there is no markdown.

beast-do-flip = Flip { $square }.
beast-do-move = Move { $animal } from { $from } to { $to }.
beast-do-eat = Eat { $prey } on { $to } with { $animal } from { $from }.
beast-do-trade = Trade { $animal } on { $from } for { $other } on { $to }.

## Refusals

beast-no-square = “{ $typed }” is not a square. Give a letter from a to d and a number from 1 to 4, such as b2.
beast-empty = { $square } is empty.
beast-face-up = { $square } is already face up: { $animal }.
beast-face-down = { $square } is face down, and must be flipped before it can move.
beast-not-yours = The { $animal } on { $square } is not yours.
beast-too-far = { $to } is not next to { $from }: an animal goes one square { $steps ->
        [diagonal] in any direction.
       *[straight] up, down, left or right.
    }
beast-blocked = { $square } is face down, so it blocks the way and cannot be attacked.
beast-own-animal = Your own { $animal } is on { $square }.
beast-cannot-eat = Your { $animal } ({ $own }) cannot eat { $other } ({ $theirs }): { $why ->
        [elephant] the elephant fears the rat.
        [cat] in this duel only the cat eats the rat.
       *[number] it is the smaller animal.
    }
beast-can-go = It can go to { $squares }.
beast-can-flip = You can flip { $squares }.
beast-can-move = You can move from { $squares }.
beast-tap-stuck = Your animal on { $square } has nowhere to go. Tap another, or flip a 🌿.
beast-tap-enemy = The animal on { $square } is not yours. To attack it, first tap one of yours beside it.
beast-tap-empty = { $square } is empty. To move there, first tap one of your animals beside it.

## What a player knows

tiles-hidden = **Still face down**
tiles-none-hidden = Every animal is face up.
tiles-nothing = none
tiles-yours = {" "}(yours)
tiles-first-flip = The first flip gives its colour to whoever makes it.
tiles-odds = A flip is yours { $yours } times in { $all } ({ $percent }%).
tiles-odds-unseen = A flip of a tile that you have not seen is yours { $yours } times in { $all } ({ $percent }%).
tiles-scouted = **Only you have seen**
tiles-safe = None of your animals can be eaten next turn.
tiles-all-safe = No animal can be eaten next turn.
tiles-danger = **In danger next turn**
tiles-can-be-eaten = { $animal } on { $square }, from { $enemy } on { $from }
tiles-can-be-traded = { $animal } on { $square }, in a trade with { $enemy } on { $from }

## Hints

beast-reason-eats = It wins their { $prey }.
beast-reason-trades = Their { $animal } is worth more to them than yours is to you.
beast-reason-escapes = Your { $animal } is attacked by their { $enemy }, and this gets it away.
beast-reason-traps = It attacks their { $prey }, which has nowhere safe to go.
beast-reason-threatens = It attacks their { $prey }.
beast-reason-hunts = It closes in on their { $prey }.
beast-reason-forces = This wins by force: the next animal falls within { $turns } of your moves.
beast-reason-draw = With best play this is a draw, and this move keeps it one.
beast-reason-waits = Your { $animal } is safe there, and nothing is more pressing.
beast-reason-scouted = You know that it is { $animal }.
beast-reason-beside-prey = It is next to their { $prey }, which { $good } of the { $of } possible animals would eat.
beast-reason-beside-hunter = It is next to your { $animal }, which would eat { $good } of the { $of } possible animals.
beast-reason-safe = Whatever it shows can neither eat nor be eaten at once.
beast-reason-least-risk = No other move risks less.

## The tutorial, the puzzle and the replay

beast-lesson-flip-title = Flip
beast-lesson-flip = Eight 🔴 Red and eight 🟦 Blue animals lie shuffled and face down. On your turn you either flip one or move one of yours.
beast-lesson-flip-task = Tap any 🌿 below.
beast-lesson-flip-wrong = Nothing can move yet, so flip a tile.
beast-lesson-flip-done = The first flip gives you its colour. A later one may turn up either side's animal.

beast-lesson-step-title = Move
beast-lesson-step = An animal moves one square up, down, left or right. A face-down tile blocks the way.
beast-lesson-step-task = Tap your 🔴🦁 on b2, then an empty square beside it.
beast-lesson-step-wrong = In a game you could flip instead. Here, move the lion: tap b2 first.
beast-lesson-step-done = Two taps make a move: the animal, then where it goes.

beast-lesson-ranks-title = Big eats small
beast-lesson-ranks = The animals are numbered from the biggest, the elephant (1), to the smallest, the rat (8). Move onto a smaller enemy, and you eat it.
beast-lesson-ranks-task = Your 🔴🐯 is number 3. Eat the neighbour that it can.
beast-lesson-ranks-wrong = That eats nothing. The 🟦🐺 on c2 is number 5: tap b2, then c2.
beast-lesson-ranks-done = The tiger (3) ate the wolf (5), and got away from the lion (2), which would have eaten it.

beast-lesson-rat-title = The rat
beast-lesson-rat = There is one exception: the little rat eats the elephant, and the elephant cannot eat the rat.
beast-lesson-rat-task = Eat their 🟦🐘.
beast-lesson-rat-wrong = Their elephant would then eat your lion. Only your 🔴🐭 on b3 can eat it.
beast-lesson-rat-done = Guard your rat while their elephant lives: every other animal eats it.

beast-lesson-trade-title = Trade
beast-lesson-trade = When an animal attacks its equal, both leave the board.
beast-lesson-trade-task = Their 🟦🐘 threatens your lion, and you have no rat. Trade it away.
beast-lesson-trade-wrong = Their elephant is still there. Attack it with your own: tap c2, then b2.
beast-lesson-trade-done = With both elephants gone, nothing can eat your lion. Trade when it leaves you the biggest animal.

beast-lesson-escape-title = Look before you step
beast-lesson-escape = An animal beside a bigger enemy can be eaten on the next turn.
beast-lesson-escape-task = Their 🟦🐯 attacks your 🔴🐺. Move it to a square where it is safe.
beast-lesson-escape-wrong = The wolf would be eaten: on b2 by the tiger, on c2 by the leopard. Only b3 touches neither.
beast-lesson-escape-done = Safe. In a game, the **Tiles** button lists your animals that are in danger.

beast-lesson-win-title = Win
beast-lesson-win = You win when the other side has no animals left, face up or down.
beast-lesson-win-task = Eat their last animal.
beast-lesson-win-wrong = The rat is still there. The elephant cannot eat it, but your 🔴🐱 on c3 can.
beast-lesson-win-done = Blue has nothing left, and you win!

beast-tutorial-summary = Flip or move. Big eats small, equals trade, and the rat eats the elephant.
beast-puzzle-goal = { $turns ->
        [one] Take Blue's last animal with this move.
       *[other] Take all of Blue's animals in { $turns } moves, whatever Rival does.
    }
beast-knew = { $who } has scouted { $tiles }

## The rules

beast-rules =
    Eat all of the other side's animals. 🔴 Red and 🟦 Blue have eight each, shuffled face down (🌿). The first one flipped gives its colour to whoever flipped it.
    { $animals }

    {"**"}On your turn,** flip any face-down animal, or move one of yours one square { $steps ->
        [diagonal] in any direction, diagonals too.
       *[straight] up, down, left or right.
    }
    - **Big eats small,** and takes its square. Number 1 is the biggest.
    - **The rat eats the elephant,** and the elephant cannot eat the rat.{ $rat ->
        [cat] {" "}Only the cat can.
       *[any] {""}
    }
    - **Equal animals trade:** both leave the board.
    - A face-down animal blocks, and cannot be attacked.

    {"**"}It is a draw** if the last two animals trade, a position stands three times, or 40 turns pass with nothing flipped or taken. With one animal each, the chase lasts 12 turns and { $chase ->
        [bigger] then goes to the animal that could eat the other.
       *[draw] is then a draw.
    }

    Tap the squares under the board, or type `/beast flip b2` and `/beast move b2 b3`.
beast-rules-scout = **Scouts.** Each of you secretly knows two face-down animals: tap **Tiles** to see yours.

## Commands, in at most 100 characters each

command-beast = Beast chess: a duel of 16 face-down animals
command-beast-duel = Challenge a member
command-beast-open = Offer a duel that anybody can accept
command-beast-accept = Accept the newest challenge to you in this channel, or else an open one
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
command-beast-tutorial = Learn Beast chess in two minutes, in private
command-beast-puzzle = Solve today's duel puzzle, in private
command-beast-replay = Step through a finished duel, in private
command-beast-review = See a finished duel's winning chances, luck and costliest moves
option-diagonal = Animals also move and attack diagonally
option-rat = Who eats the rat: any animal but the elephant, or only the cat
option-order = Whether the tiger or the leopard is number 3
option-chase = A last chase in which nobody is caught: a draw, or a win for the bigger animal
option-scout = Each player secretly sees two face-down animals at the start
option-square = A square, such as b2
option-from = Your animal's square, such as b2
option-to = The square to go to, such as b3

## The terminal's first screen

beast-computer-offer = Beast chess against the computer
beast-tutorial-offer = New here? Learn Beast chess in two minutes
