### Simplified Chinese. Model-written, and not checked by a native speaker.

beast-name = 兽棋
beast-pitch = 几分钟一局的两人对决：翻开 16 枚暗子，吃光对方。大吃小，鼠吃象。
beast-how-to-start = 用 `/beast duel` 或 `/beast computer` 开一局。
beast-open-button = 摆擂台
beast-secrets-button = 我的视角

beast-elephant = 象
beast-lion = 狮
beast-tiger = 虎
beast-leopard = 豹
beast-wolf = 狼
beast-dog = 狗
beast-cat = 猫
beast-rat = 鼠

beast-option-none = 常规玩法
beast-option-diagonal = 可以斜走
beast-option-cat-only = 只有猫能吃鼠
beast-option-leopard-first = 豹比虎大
beast-option-bigger = 追不上时大的赢
beast-option-scout = 侦察
beast-about-diagonal = 棋子也可以斜走、斜吃，几乎不会再有和棋
beast-about-cat-only = 鼠会强得多：别的棋子都吃不了它
beast-about-leopard-first = 豹排第三，虎排第四，其他都不变
beast-about-bigger = 最后一对一谁也追不上谁时，大的一方获胜
beast-about-scout = 开局时双方各自偷看两枚暗子

## The board

beast-draw-counter = ⏳ 再过 { $turns } 步没有翻子或吃子就和棋。
beast-captures = 吃掉
beast-chase-counter = ⏳ 追逐还剩 { $turns } 步。
beast-repeated = 🔁 这个局面再出现一次，对局就结束。
beast-unflipped = 没翻开过的棋子：{ $squares }
beast-unflipped-marked = 金色底的棋子没有翻开过。
beast-how-to-move = 走子先点自己的棋子，再点目标。
beast-legend-taps =
    走子先点自己的棋子，再点目标：
    ⚪ 走 · ⚔️ 吃 · 💥 同归于尽
beast-legend-goal = 吃光对方的棋子就赢。点 🌿 翻子。
beast-legend-ranks = 1 最强，但 8 能吃 1。同号相碰，同归于尽。
beast-legend-scout = 点**我的视角**，可以偷看两枚暗子。

## What happened

beast-flipped = { $who } 翻开 { $square }：{ $animal }。
beast-took-red = { $who } 执 🔴 红方。
beast-took-blue = { $who } 执 🟦 蓝方。
beast-moved = { $who } 的 { $animal }从 { $from } 走到 { $to }。
beast-ate = { $who } 的 { $animal }吃掉了 { $to } 的 { $prey }。
beast-traded = { $who } 的 { $animal }与同类同归于尽。
beast-passed = { $who } 无子可动，跳过一步。

beast-ending-all-eaten = 对方的棋子全没了。
beast-ending-last-trade = 最后两子同归于尽。
beast-ending-repetition = 同一局面出现了三次。
beast-ending-quiet = 连续 40 步没有翻子或吃子。
beast-ending-chase-drawn = 最后一对一，谁也没追上谁。
beast-ending-chase-won = 最后一对一没追上，判大的一方赢。
beast-ending-agreed = 双方同意和棋。
beast-ending-resign = 对方认输。
beast-ending-timeout = 对方超时。
beast-ending-removed = 对方被移出对局。
beast-ending-stopped = 对局被中止。

## Moves

beast-do-flip = 翻开 { $square }。
beast-do-move = 把 { $animal }从 { $from } 走到 { $to }。
beast-do-eat = 用 { $from } 的 { $animal }吃掉 { $to } 的 { $prey }。
beast-do-trade = 让 { $from } 的 { $animal }与 { $to } 的 { $other }同归于尽。

## Refusals

beast-no-square = “{ $typed }”不是格子。请填 a 到 d 的字母加 1 到 4 的数字，例如 b2。
beast-empty = { $square } 上没有棋子。
beast-face-up = { $square } 已经翻开了，是 { $animal }。
beast-face-down = { $square } 是暗子，要先翻开才能走。
beast-not-yours = { $square } 的 { $animal }不是你的。
beast-too-far = { $to } 和 { $from } 不相邻：棋子每次只能{ $steps ->
        [diagonal] 朝任意方向
       *[straight] 上下左右
    }走一格。
beast-blocked = { $square } 是暗子，会挡路，也不能吃。
beast-own-animal = { $square } 上是你自己的 { $animal }。
beast-cannot-eat = 你的 { $animal }（{ $own }）吃不了 { $other }（{ $theirs }）：{ $why ->
        [elephant] 象怕鼠。
        [cat] 这一局只有猫能吃鼠。
       *[number] 只能大吃小，排在前面的才大。
    }
beast-can-go = 它可以走到 { $squares }。
beast-can-flip = 你可以翻 { $squares }。
beast-can-move = 你可以走 { $squares } 上的棋子。
beast-tap-stuck = 你在 { $square } 的棋子无路可走。请点别的棋子，或者翻一枚 🌿。
beast-tap-enemy = { $square } 上的棋子不是你的。想吃它，请先点它旁边你自己的棋子。
beast-tap-empty = { $square } 上没有棋子。想走过去，请先点它旁边你自己的棋子。

## What a player knows

view-title = **你的视角**
view-title-red = **你的视角：**你执 🔴 红方。
view-title-blue = **你的视角：**你执 🟦 蓝方。
view-title-spectator = **你正在观战。**
view-secrets = 👁️ **只有你知道的暗子**
view-secret = { $square } 下面是 { $animal }。
view-safe = 你的棋子暂时都安全。
view-all-safe = 双方的棋子暂时都安全。
view-danger = ⚠️ **有危险的棋子**
view-can-be-eaten = { $enemy } { $from } 能吃掉 { $animal } { $square }。
view-can-be-traded = { $enemy } { $from } 能兑掉 { $animal } { $square }。
view-face-down = 🌿 **还没翻开的棋子**
view-first-flip = 先翻的人翻出什么颜色，就执什么颜色。
view-odds = 盲翻一枚，有 { $yours }/{ $all } 的机会是你的棋子。

## Hints

beast-reason-eats = 可以吃掉对方的 { $prey }。
beast-reason-trades = 对方比你更离不开 { $animal }，兑掉划算。
beast-reason-escapes = 你的 { $animal }正被对方的 { $enemy }盯着，这样走可以逃开。
beast-reason-traps = 捉对方的 { $prey }，而且它无处可逃。
beast-reason-threatens = 捉对方的 { $prey }。
beast-reason-hunts = 逼近对方的 { $prey }。
beast-reason-forces = 这样走必胜：最多再走 { $turns } 步就能得子。
beast-reason-draw = 双方都不出错就是和棋，这一步能守和。
beast-reason-waits = 你的 { $animal }在那里很安全，眼下也没有更要紧的棋。
beast-reason-scouted = 你知道那是 { $animal }。
beast-reason-beside-prey = 它挨着对方的 { $prey }，可能翻出的 { $of } 枚棋子里有 { $good } 枚能吃它。
beast-reason-beside-hunter = 它挨着你的 { $animal }，可能翻出的 { $of } 枚棋子里有 { $good } 枚你能吃。
beast-reason-safe = 不管翻出什么，都不会马上吃子或被吃。

## The tutorial, the puzzle and the replay

beast-lesson-flip-title = 翻子
beast-lesson-flip = 🔴 红方和 🟦 蓝方各八枚棋子，洗乱后背面朝上。轮到你时，要么翻一枚，要么走一枚自己的棋子。
beast-lesson-flip-task = 点下面任意一枚 🌿。
beast-lesson-flip-wrong = 现在还没有棋子可走，先翻一枚吧。
beast-lesson-flip-done = 第一枚翻出什么颜色，你就执什么颜色。之后翻出来的，可能是你的，也可能是对方的。

beast-lesson-step-title = 走子
beast-lesson-step = 棋子每次上下左右走一格。暗子会挡路。
beast-lesson-step-task = 先点下面红色的 🦁，再点它旁边的 ⚪。
beast-lesson-step-wrong = 实战中当然可以翻子，不过这次请先点 🦁，走一步试试。
beast-lesson-step-done = 走一步要点两下：先点棋子，再点要去的地方。

beast-lesson-ranks-title = 大吃小
beast-lesson-ranks = 记住口诀：一象 二狮 三虎 四豹 五狼 六狗 七猫 八鼠。走到比自己小的敌子上，就能吃掉它。
beast-lesson-ranks-task = 你的 🔴🐯 排第三。吃掉旁边比它小的那一枚。
beast-lesson-ranks-wrong = 这样什么也没吃到。🟦🐺 排第五：先点你的 🐯，再点 ⚔️。
beast-lesson-ranks-done = 三虎吃掉了五狼，还顺便躲开了正要吃它的二狮。

beast-lesson-rat-title = 鼠吃象
beast-lesson-rat = 只有一个例外：最小的鼠能吃象，象却不能吃鼠。
beast-lesson-rat-task = 吃掉对方的 🟦🐘。
beast-lesson-rat-wrong = 对方的象还在威胁你。只有你在 b3 的 🔴🐭 能吃它。
beast-lesson-rat-done = 对方的象还在时，要保护好你的鼠：别的棋子都能吃它。

beast-lesson-trade-title = 同归于尽
beast-lesson-trade = 两枚相同的棋子相碰，就同归于尽，一起离开棋盘。
beast-lesson-trade-task = 对方的 🟦🐘 要吃你的狮，而你已经没有鼠了。和它同归于尽吧。
beast-lesson-trade-wrong = 对方的象还在。先点你的红色 🐘，再点 💥。
beast-lesson-trade-done = 两头象都没了，就没有谁能吃你的狮。兑完之后你的棋子最大，就值得兑。

beast-lesson-escape-title = 看清再走
beast-lesson-escape = 棋子挨着比它大的敌子，下一步就可能被吃。
beast-lesson-escape-task = 对方的 🟦🐯 要吃你的 🔴🐺。把它走到安全的地方。
beast-lesson-escape-wrong = 狼还是会被吃：在 b2 有虎，在 c2 有豹。只有 b3 两边都挨不着。
beast-lesson-escape-done = 安全了！实战中点**我的视角**，可以看到你有哪些棋子有危险。

beast-lesson-win-title = 获胜
beast-lesson-win = 对方的棋子不论明暗一枚不剩，你就赢了。
beast-lesson-win-task = 吃掉对方最后一枚棋子。
beast-lesson-win-wrong = 鼠还在。象吃不了它，但你在 c3 的 🔴🐱 可以。
beast-lesson-win-done = 蓝方没有棋子了，你赢了！

beast-tutorial-summary = 翻子或走子；大吃小，相同则同归于尽，鼠吃象。
beast-puzzle-goal = { $turns ->
        [1] 这一步拿下蓝方最后的棋子。
       *[other] 不论对手怎么走，{ $turns } 步之内让蓝方一子不剩。
    }
beast-knew = { $who } 侦察到：{ $tiles }

## The rules

beast-rules =
    吃光对方的棋子就赢。🔴 红方和 🟦 蓝方各八枚，洗乱后背面朝上（🌿）。第一枚翻出什么颜色，翻子的人就执什么颜色。
    { $animals }

    {"**"}轮到你时，**可以翻子，也可以把自己的一枚棋子{ $steps ->
        [diagonal] 朝任意方向（包括斜向）
       *[straight] 上下左右
    }走一格。
    - **大吃小：**排在前面的吃排在后面的，并占据它的位置。
    - **鼠吃象，**象不能吃鼠。{ $rat ->
        [cat] 只有猫能吃鼠。
       *[any] {""}
    }
    - **相同的棋子同归于尽，**一起离开棋盘。
    - 暗子会挡路，也不能吃。

    {"**"}和棋：**最后两子同归于尽，同一局面出现三次，或者连续 40 步没有翻子或吃子。双方各剩一子时，最多追 12 步，追不上就{ $chase ->
        [bigger] 判能吃对方的一方赢。
       *[draw] 算和棋。
    }

    点棋盘下方的格子，或者输入 `/beast flip b2`、`/beast move b2 b3`。
    -# 默认顺序的口诀：一象 二狮 三虎 四豹 五狼 六狗 七猫 八鼠。
beast-rules-scout = **侦察：**双方各自知道两枚暗子，点**我的视角**查看你的那两枚。

## Commands, in at most 100 characters each

command-beast = 兽棋：16 枚暗子，两人对决
command-beast-duel = 向一名成员发起挑战
command-beast-open = 摆个擂台，谁都可以应战
command-beast-accept = 接受本频道里对你的最新挑战；没有的话就接受公开挑战
command-beast-decline = 拒绝本频道里对你的最新挑战
command-beast-computer = 和电脑下一局
command-beast-flip = 翻子：翻开一枚暗子
command-beast-move = 走子或吃子
command-beast-tiles = 查看你的视角：侦察到的暗子、有危险的棋子和没翻开的棋子
command-beast-draw = 求和，或同意和棋
command-beast-board = 重新显示棋盘
command-beast-hint = 在不计分的对局中，获取一步好棋和理由
command-beast-record = 下载你在本频道当前或上一局的棋谱
command-beast-resign = 认输
command-beast-rules = 查看这一局的规则
command-beast-tutorial = 两分钟学会兽棋（仅自己可见）
command-beast-puzzle = 挑战兽棋每日一题（仅自己可见）
command-beast-replay = 逐步回放一局已结束的兽棋（仅自己可见）
command-beast-review = 复盘一局已结束的兽棋：胜率、运气和最大的失误
option-diagonal = 是否可以斜走、斜吃
option-rat = 谁能吃鼠：any 除象以外都能吃，cat-only 只有猫能吃
option-order = 谁排第三：tiger-first 虎，leopard-first 豹
option-chase = 一对一追不上时：draw 算和棋，bigger 算大的一方赢
option-scout = 开局时双方各自偷看两枚暗子
option-square = 一个格子，例如 b2
option-from = 你的棋子所在的格子，例如 b2
option-to = 要去的格子，例如 b3

## The terminal's first screen

beast-computer-offer = 和电脑下兽棋
beast-tutorial-offer = 第一次玩？两分钟学会兽棋
