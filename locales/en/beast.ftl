beast-name = Beast chess
beast-pitch = A quick duel for two. Flip 16 hidden animals, and eat your opponent's. Big eats small, but the rat eats the elephant.
beast-how-to-start = Start a duel with `/beast duel`, or `/beast computer`.
beast-open-button = Offer a duel
beast-secrets-button = My view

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
beast-about-diagonal = Animals can also move and attack diagonally, so draws are rare
beast-about-cat-only = This makes the rat much stronger
beast-about-leopard-first = The leopard is number 3 and the tiger 4. Nothing else changes
beast-about-bigger = If the last two animals can't catch each other, the bigger one wins
beast-about-scout = Each player secretly sees two face-down animals at the start

## The board

beast-draw-counter = ⏳ Draw in { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    } unless somebody flips or eats.
beast-captures = took
beast-chase-counter = ⏳ The chase ends in { $turns ->
        [one] 1 turn.
       *[other] { $turns } turns.
    }
beast-repeated = 🔁 One more repeat of this position ends the duel.
beast-unflipped = Never flipped: { $squares }
beast-unflipped-marked = The animals on gold were never flipped.
beast-how-to-move = To move, tap your animal and then a target.
beast-legend-taps =
    To move, tap your animal and then a target:
    ⚪ move · ⚔️ eat · 💥 trade, and both die
beast-legend-goal = Eat all enemy animals. Tap 🌿 to flip one.
beast-legend-ranks = 1 is strongest, but 8 eats 1. Equals both die.
beast-legend-scout = **My view** shows you two hidden animals.

## What happened

beast-flipped = { $who } flipped { $square }: { $animal }.
beast-took-red = { $who } plays 🔴 Red.
beast-took-blue = { $who } plays 🟦 Blue.
beast-moved = { $who } moved { $animal } from { $from } to { $to }.
beast-ate = { $who }'s { $animal } ate { $prey } on { $to }.
beast-traded = { $who }'s { $animal } hit its equal. Both died.
beast-passed = { $who } couldn't move, and had to pass.

beast-ending-all-eaten = The other side has no animals left.
beast-ending-last-trade = The last two animals took each other out.
beast-ending-repetition = The same position came up three times.
beast-ending-quiet = Nothing was flipped or eaten for 40 turns.
beast-ending-chase-drawn = Neither of the last two animals could catch the other.
beast-ending-chase-won = Nobody was caught in the last chase, so the bigger animal wins.
beast-ending-agreed = Both players agreed.
beast-ending-resign = The other player resigned.
beast-ending-timeout = The other player ran out of time.
beast-ending-removed = The other player was removed from the game.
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
beast-face-down = { $square } is still face down. It has to be flipped before it can move.
beast-not-yours = The { $animal } on { $square } is not yours.
beast-too-far = { $to } is not next to { $from }: an animal goes one square { $steps ->
        [diagonal] in any direction.
       *[straight] up, down, left or right.
    }
beast-blocked = { $square } is face down, so you can't move there or attack it.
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

view-title = **Your view**
view-title-red = **Your view.** You are 🔴 Red.
view-title-blue = **Your view.** You are 🟦 Blue.
view-title-spectator = **You are watching this duel.**
view-secrets = 👁️ **Face down, but you know**
view-secret = { $square } hides the { $animal }.
view-safe = None of your animals is in danger.
view-all-safe = No animal is in danger.
view-danger = ⚠️ **In danger**
view-can-be-eaten = { $enemy } { $from } can eat { $animal } { $square }.
view-can-be-traded = { $enemy } { $from } can trade with { $animal } { $square }.
view-face-down = 🌿 **Still face down**
view-first-flip = Whoever flips first plays the colour that turns up.
view-odds = A blind flip has a { $yours } in { $all } chance of being yours.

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

## The tutorial, the puzzle and the replay

beast-lesson-flip-title = Flip
beast-lesson-flip = Eight 🔴 Red and eight 🟦 Blue animals lie shuffled and face down. On your turn you either flip one or move one of yours.
beast-lesson-flip-task = Tap any 🌿 below.
beast-lesson-flip-wrong = Nothing can move yet, so flip a tile.
beast-lesson-flip-done = The first animal flipped decides your colour. After that, a flip may turn up one of yours or one of theirs.

beast-lesson-step-title = Move
beast-lesson-step = An animal moves one square up, down, left or right. A face-down tile blocks the way.
beast-lesson-step-task = Tap your red 🦁 in the buttons below, then a ⚪ beside it.
beast-lesson-step-wrong = In a real game you could flip instead. This time, tap the 🦁 to move it.
beast-lesson-step-done = Two taps make a move: the animal, then where it goes.

beast-lesson-ranks-title = Big eats small
beast-lesson-ranks = The animals are numbered from the biggest, the elephant (1), to the smallest, the rat (8). Move onto a smaller enemy, and you eat it.
beast-lesson-ranks-task = Your 🔴🐯 is number 3. Eat the smaller animal next to it.
beast-lesson-ranks-wrong = That eats nothing. The 🟦🐺 is number 5: tap your 🐯, then the ⚔️.
beast-lesson-ranks-done = The tiger (3) ate the wolf (5), and got away from the lion (2), which would have eaten it.

beast-lesson-rat-title = The rat
beast-lesson-rat = There is one exception: the little rat eats the elephant, and the elephant cannot eat the rat.
beast-lesson-rat-task = Eat their 🟦🐘.
beast-lesson-rat-wrong = Their elephant would then eat your lion. Only your 🔴🐭 on b3 can eat it.
beast-lesson-rat-done = Guard your rat while their elephant lives: every other animal eats it.

beast-lesson-trade-title = Trade
beast-lesson-trade = Two equal animals knock each other out: attack your equal, and both leave the board. This is called a trade.
beast-lesson-trade-task = Their 🟦🐘 threatens your lion, and you have no rat. Trade it away.
beast-lesson-trade-wrong = Their elephant is still there. Tap your red 🐘, then the 💥.
beast-lesson-trade-done = With both elephants gone, nothing can eat your lion. Trade when it leaves you the biggest animal.

beast-lesson-escape-title = Look before you step
beast-lesson-escape = An animal beside a bigger enemy can be eaten on the next turn.
beast-lesson-escape-task = Their 🟦🐯 attacks your 🔴🐺. Move it to a square where it is safe.
beast-lesson-escape-wrong = The wolf would be eaten: on b2 by the tiger, on c2 by the leopard. Only b3 touches neither.
beast-lesson-escape-done = Safe! In a real game, **My view** shows which of your animals are in danger.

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

    {"**"}It is a draw** if the last two animals trade, a position comes up three times, or nothing is flipped or eaten for 40 turns. With one animal each, the chase lasts 12 turns and { $chase ->
        [bigger] then goes to the animal that could eat the other.
       *[draw] is then a draw.
    }

    Tap the squares under the board, or type `/beast flip b2` and `/beast move b2 b3`.
beast-rules-scout = **Scouts.** You each know two face-down animals. **My view** shows yours.

## Commands, in at most 100 characters each

command-beast = Beast chess: a duel of 16 face-down animals
command-beast-duel = Challenge a member
command-beast-open = Offer a duel that anybody can accept
command-beast-accept = Accept the newest challenge to you in this channel, or else an open one
command-beast-decline = Decline the newest challenge to you in this channel
command-beast-computer = Play against the computer
command-beast-flip = Turn a face-down animal up
command-beast-move = Move one of your animals, or attack with it
command-beast-tiles = See your private board: what you have scouted, what is in danger and what is face down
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
option-chase = If the last two animals cannot catch each other: a draw, or a win for the bigger one
option-scout = Each player secretly sees two face-down animals at the start
option-square = A square, such as b2
option-from = Your animal's square, such as b2
option-to = The square to go to, such as b3

## The terminal's first screen

beast-computer-offer = Beast chess against the computer
beast-tutorial-offer = New here? Learn Beast chess in two minutes
