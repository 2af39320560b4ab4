### Simplified Chinese. Model-written, and not checked by a native speaker.

hare-name = 逐兔棋
hare-pitch = 2 到 6 人的赛跑。每走一步都要花萝卜，到终点时萝卜还得几乎用光。
hare-how-to-start = 用 `/hare start` 开一场比赛。
hare-open-button = 开一场比赛
hare-secrets-button = 规划
hare-preset-standard = 标准规则
hare-preset-strategic = 策略规则
hare-preset-classic = 经典规则
hare-preset-classic-strategic = 经典策略规则
hare-about-standard = 每人两枚棋子，萝卜数公开，停在兔子格可以掷骰子
hare-about-strategic = 不靠运气的标准规则：停在兔子格要停一回合
hare-about-classic = 盒装版的玩法：萝卜数保密，抽兔子卡，莴苣必须吃完
hare-about-classic-strategic = 不靠运气的盒装版：停在兔子格要停一回合

## The board

hare-runner-of = { $who } 的棋子 { $runner }
hare-place = 第 { $rank } 名
hare-at-start = 在起点
hare-on-squares = 在 { $squares }
hare-carrots-left = 剩余萝卜：{ $hands }
hare-overtaken = { $runner ->
        [only] 你
       *[other] { $runner }{" "}
    }现在是{ hare-place }，在 { $square } 上没有奖励。
hare-just-ate = { $runner } 刚吃完莴苣，这回合必须走它。
hare-late = 第 { $round } 轮。第 { $last } 轮后比赛结束。
hare-legend-goal =
    让{ $runners ->
        [1] 棋子
       *[other] 两枚棋子都
    }到 🏁，且 🥕 所剩无几{ $set ->
        [classic] ，🥬 吃完。
       *[standard] 。
    }
hare-legend-limit = { $set ->
        [classic] 第一个到的最多剩 10 根，第二个 20 根……
       *[standard] 第 1 名最多剩 9 根，第 2 名 19 根，以此类推。
    }
hare-legend-cost = 跑得越远越费 🥕。带 ⭐ 的走法能赚萝卜。
hare-legend =
    🐇 { $hare ->
        [miss] 停一回合
        [card] 抽一张卡
       *[die] 掷骰领萝卜
    } · 🥕 停留可领或交 10 根
    🥬 停一回合领萝卜 · 🐢 后退赚萝卜
    2️⃣3️⃣4️⃣ 名次相符，每回合有奖 · 🚩 第 1 名
hare-legend-players =
    🚩 也奖第 5、6 名。
    { $set ->
        [classic] 名字旁的 🥬3：还有 3 棵莴苣要吃。
       *[standard] 🥬 不吃完也能到终点。
    }
    👑 有棋子跑在最前面。
    💤 下回合不走
hare-legend-drawn = { $lit } 走得到 · { $moved } 刚走过 · { $left } 刚离开
hare-legend-plain = ‹ 标出上一步。{ $runners ->
        [1] {""}
       *[other] 圆的是 A，方的是 B。
    }
hare-legend-more = 随时点 ❓ **更多**，查看所有符号的意思。
hare-log-rolled = { $who } 跑到 { $to }，掷 { $roll } 点得 { $gain } 🥕。
hare-log-miss = { $who } 跑到 { $to }，要停一回合。
hare-log-drew = { $who } 跑到 { $to }，{ $drew }{ $next ->
        [miss] ，要停一回合。
        [again] ，可以再走一次。
       *[none] 。
    }
hare-log-resign = 已认输
hare-log-timeout = 已超时
hare-log-removed = 已被移出
hare-taken-over = 由电脑接手。
hare-card-gift = 抽到**送礼**，萝卜够的话，送落后的玩家每人 10 🥕
hare-card-order = 抽到**领先者等待**
hare-card-restock = 抽到**补货**，萝卜变成 { $amount } 根
hare-card-lettuce = 抽到**莴苣**，{ $amount ->
        [0] 但手里没有莴苣
       *[other] 每棵 🥬 领 10 根，共得 { $amount } 🥕
    }
hare-card-half = 抽到**减半**，萝卜少了一半
hare-card-refund = 抽到**免单**，拿回 { $amount } 🥕
hare-card-show = 抽到**亮底**，亮出 { $amount } 🥕
hare-card-shuffle = 抽到**洗牌**，向每位对手收了 1 🥕

## What happened

hare-ran = { $who } 跑到 { $to }，花了 { $cost } 🥕。
hare-came-home = { $who } 到达终点 🏁。
hare-went-back = { $who } 退到 { $to }，赚了 { $gain } 🥕。
hare-took = { $who } 原地不动，领了 10 🥕。
hare-paid = { $who } 原地不动，交了 10 🥕。
hare-rolled = { $who } 掷出 { $roll } 点，领了 { $gain } 🥕。
hare-must-miss = { $who } 要停一回合。
hare-goes-again = { $who } 再走一次。
hare-missed = { $who } 停了一回合。
hare-ate = { $who } 排{ hare-place }时吃 🥬，得 { $gain } 🥕。
hare-collected = { $who } 在 { $square } 上排{ hare-place }，得 { $gain } 🥕。
hare-restarted = { $who } 无路可走，退回起点，{ $set ->
        [classic] 萝卜恢复为开局时的数量。
       *[standard] 领了 10 🥕。
    }
hare-stuck = { $who } 无路可走，{ $set ->
        [classic] 萝卜恢复为开局时的数量。
       *[standard] 领了 10 🥕。
    }
hare-drew = { $who } { $drew }。

hare-ending-home = 所有棋子率先到达终点。
hare-ending-round-limit = 最后一轮结束时跑得最远。
hare-ending-resign = 最后一名对手认输了。
hare-ending-timeout = 最后一名对手超时了。
hare-ending-removed = 其他人都出局了。
hare-ending-stopped = 场上只剩电脑，比赛按当时的位置排名。

## Choosing a move

hare-move-button = 走棋
hare-menu = { $runner ->
        [only] 从
       *[other] 走棋子 { $runner }：从
    }{ $from ->
        [0] 起点
       *[other] 第 { $from } 格
    }出发
hare-entry = 到第 { $to } 格 · 花 { $cost } 根，剩 { $left } 根
hare-entry-detail = 前进 { $steps } 格 · { $effect }
hare-entry-back = 退到 { $to }，赚 { $gain } 根
hare-entry-take = 原地领 10 根
hare-entry-pay = 原地交 10 根
hare-entry-left = 之后你有 { $left } 根萝卜
hare-shorter-moves = 较近的走法
hare-brief = { $runner } 到 { $to }
hare-more-moves = 还有 { $count } 种更远的走法……
hare-take-button = 领 10 根
hare-pay-button = 交 10 根
hare-runner-button = 棋子 { $runner }
hare-which-runner = 两枚棋子都能这样走。走哪一枚？

hare-effect-die = 掷骰得 10 到 60
hare-effect-card = 抽一张卡
hare-effect-miss = 停一回合
hare-effect-carrot = 之后可领或交 10 根
hare-effect-lettuce = 停一回合吃莴苣，得 { $gain }
hare-effect-pays = 保持{ $place }则每回合得 { $gain }
hare-effect-wrong-place = 你会是{ hare-place }，没有奖励
hare-effect-finish = 到达终点
hare-effect-none = 没有奖励

hare-do-with = 棋子 { $runner }：{ $action }
hare-do-forward = 跑到 { $to }，花 { $cost } 🥕，{ $effect }。
hare-do-either = 花 { $cost } 🥕，A 到 { $a }，或 B 到 { $b }
hare-do-back = 退到 { $to }，赚 { $gain } 🥕。
hare-do-take = 原地不动，领 10 🥕。
hare-do-pay = 原地不动，交 10 🥕。

hare-hand = 你有 **{ $carrots }** 🥕 和 **{ $lettuces }** 🥬。
hare-plan-heading = **规划：只适用于第 { $number } 步**
hare-plan-all = 这些走法能赚萝卜。全部走法见下方。
hare-plan-best = 这些走法最划算。全部走法见下方。
hare-plan-none-pay = 走得到的格子都没有奖励。全部走法见下方。
hare-plan-surplus = 你的萝卜太多，进不了终点，别再赚了。
hare-plan-runner = **{ $runner ->
        [only] 你
       *[other] { $runner }{" "}
    }在{ $square ->
        [0] 起点
       *[other] 第 { $square } 格，排{ hare-place }
    }**
hare-plan-home = **{ $runner ->
        [only] 你
       *[other] { $runner }{" "}
    }已到终点**
hare-plan-forward = 到 **{ $to }**：花 { $cost }，{ $effect }
hare-plan-back = 退到 **{ $to }**：赚 { $gain }
hare-plan-waiting = 现在轮到 { $who }。轮到你时，这里会列出能赚萝卜的走法。
hare-cannot-finish = { $runner ->
        [only] 你
       *[other] { $runner }{" "}
    }还不能到终点：{ $why }
hare-finish-carrots = 到终点会剩 { $left } 🥕，而{ hare-place }最多只能剩 { $most } 根。
hare-finish-lettuces = 还有 { $lettuces } 棵 🥬 没吃完。停在 🥬 格上就能吃一棵。
hare-spend-on-other = 先走 { $other }，净花掉 { $extra } 根。
hare-other-can-finish = { $other } 现在就能到终点。
hare-pay-here = 留在原地每回合交 10 根，把多的 { $extra } 根交掉。
hare-pay-on-carrot = 停到 🥕 格上每回合交 10 根，把多的 { $extra } 根交掉。
hare-way-home = { $runner ->
        [only] 你
       *[other] { $runner }{" "}
    }还差 { $steps } 格：{ $moves } 步跑完要 { $cost } 🥕{ $steps ->
        [1] 。
       *[other] ，{ $more_moves } 步要 { $less }。
    }
hare-limit = { $runner ->
        [only] 你
       *[other] { $runner }{" "}
    }现在{ hare-place }，到终点最多剩 { $most } 根萝卜。
hare-limit-classic = 到终点前要吃完 🥬，且最多剩 { $most } 🥕。
hare-limit-none = 先到终点的那枚棋子不受限制。

## Refusals

hare-one-runner = 这场比赛你只有一枚棋子。
hare-already-home = 棋子 { $runner } 已经到达终点，不能再动。
hare-must-leave = 棋子 { $runner } 刚吃完莴苣，这回合必须离开莴苣格。
hare-no-steps = 至少要前进 1 格；想后退请用 `/hare back`。
hare-past-finish = 离终点还有 { $left } 格，必须正好走到。
hare-too-dear = 走 { $steps } 格要 { $cost } 🥕，你只有 { $held } 根。
hare-occupied = { $square } 这一格被 { $who } 占了。
hare-no-lettuce = 第 { $square } 格是莴苣格，而你已经没有莴苣可吃了。
hare-tortoise-ahead = 第 { $square } 格是乌龟格，按这套规则只能后退进入。
hare-no-tortoise = 你身后没有乌龟格，第一个在第 11 格。
hare-not-on-carrot = 你有棋子停在 🥕 格上时，才能领或交萝卜。
hare-cannot-pay = 要交 10 🥕，你只有 { $held } 根。
hare-neither-runner =
    两枚棋子都不能这样走。
    {"**"}A：**{ $a }
    {"**"}B：**{ $b }
hare-farthest = 你最多能走 { $steps } 格。
hare-nearest = 可以改走 { $steps } 格。
hare-see-options = 用 `/hare options` 看看现在能怎么走。

## Hints

hare-reason-home = 这一步把棋子 { $runner } 送到终点。
hare-reason-finish = 剩下的萝卜正好够你下回合到达终点。
hare-reason-lettuce = 以你的名次在那里吃莴苣可得 { $gain } 🥕，之后还剩 { $left } 🥬。
hare-reason-collects = 只要保持{ hare-place }，那一格每回合都给你 { $gain } 🥕。
hare-reason-keeps = 棋子 { $runner } 留在原地，可以继续领 { $gain } 🥕。
hare-reason-spoils = 这会改变 { $who } 的名次，让对方领不到 { $loss } 🥕。
hare-reason-roll = 花 { $cost } 🥕，掷骰平均能拿回 35 根。之后你会有 { $least } 到 { $most } 根。
hare-reason-card = 花 { $cost } 🥕，还剩 { $left } 根，排{ hare-place }时抽一张兔子卡。
hare-reason-back = 赚到的 { $gain } 🥕 比退的这几格更划算。
hare-reason-takes = 只有 { $held } 🥕，还跑不快。
hare-reason-sheds = 你有 { $held } 🥕，太多了，进不了终点。
hare-reason-pace = 花 { $cost } 🥕 走 { $steps } 格，还剩 { $left } 根，这个速度维持得住。

## The tutorial and the puzzle

hare-lesson-speed-title = 速度要用萝卜换
hare-lesson-speed = 你是 🔴，要把 A、B 两枚棋子都跑到 🏁。走多远由你决定，但要付萝卜：1 格花 1 🥕，2 格花 3 根，3 格花 6 根，以此类推。
hare-lesson-speed-task = 你有 20 🥕。在下面的菜单里，选你付得起的最远一步。
hare-lesson-speed-wrong = 你还能走更远：5 格要 1 + 2 + 3 + 4 + 5 = 15 根。
hare-lesson-speed-done = 一口气走五格花了 15 🥕，一格一格走却只要 5 根：慢就省，快就贵。

hare-lesson-back-title = 后退赚萝卜
hare-lesson-back = 萝卜用完了？棋子可以退到身后最近的 🐢（那一格得是空的），每退一格赚 1 🥕。
hare-lesson-back-task = 让赚得多的那枚棋子后退。
hare-lesson-back-wrong = 棋子 A 离身后的 🐢 有 6 格，棋子 B 只有 1 格。请选 A 的菜单里的第一项。
hare-lesson-back-done = 退六格赚了 6 🥕。以退为进，下一次冲刺往往就靠它。

hare-lesson-rank-title = 落后有好处
hare-lesson-rank = 最前面的棋子是第 1 名，其次是第 2 名。回合开始时，第 2 名停在 2️⃣ 上可领 20 🥕，第 3 名在 3️⃣ 上领 30，第 4 名在 4️⃣ 上领 40。
hare-lesson-rank-task = 棋子 A 现在是第 3 名。把它走到能领奖的格子上。
hare-lesson-rank-wrong = 第 3 名只能在 3️⃣ 上领奖。第 12 格就是，在棋子 A 前面三格。
hare-lesson-rank-done = 只要留在这里、名次不变，每回合都能再领。🚩 也一样，奖励第 1、5、6 名。

hare-lesson-lettuce-title = 莴苣
hare-lesson-lettuce = 停在 🥬 上，下回合就要吃一棵莴苣：第 1 名领 10 🥕，第 2 名领 20，以此类推。
hare-lesson-lettuce-task = 两枚棋子都能走到 🥬。选领得多的那一枚。
hare-lesson-lettuce-wrong = 棋子 A 领先，只能领 10 根。棋子 B 排最后，在第 22 格的 🥬 上能领 40 根。
hare-lesson-lettuce-done = 趁落后的时候吃最划算。吃完之后，这枚棋子必须离开。

hare-lesson-hare-title = 兔子格
hare-lesson-hare = 比赛里唯一的运气就在 🐇 格：停在上面就掷一次骰子，领点数 × 10 🥕。
hare-lesson-hare-task = 把任意一枚棋子走到 🐇 上。
hare-lesson-hare-wrong = 那里不是 🐇。你的两枚棋子前面两格都有一个。
hare-lesson-hare-done = 掷一次平均得 35 🥕：前期是好事，快到终点时就有风险了。

hare-lesson-shed-title = 轻装到终点
hare-lesson-shed = 第 1 个到终点的棋子最多剩 9 🥕，第 2 个最多剩 19 根，以此类推。
hare-lesson-shed-task = B 正停在 🥕 上。为到达终点做好准备。
hare-lesson-shed-wrong = 你至少多了 7 根，最快的办法是**交 10 根**。
hare-lesson-shed-done = 最后 3 格花 6 根，到达时剩 16 根，符合要求了。冲刺前要先算好，不然只能看着别人超过去。

hare-lesson-home-title = 到达终点
hare-lesson-home = 终点必须正好走到。谁先把两枚棋子都跑到终点，谁就获胜。
hare-lesson-home-task = 赢下这场比赛。
hare-lesson-home-wrong = 棋子 B 在第 61 格，🏁 是第 64 格：正好前进 3 格。
hare-lesson-home-done = 两枚棋子都到了终点，你赢了！

hare-lesson-tortoise-title = 乌龟格多赚十倍
hare-lesson-tortoise = 经典规则就是盒装版的玩法。退到 🐢 每格赚 10 🥕，但前进时不能停在 🐢 上。
hare-lesson-tortoise-task = 一步赚 60 🥕。
hare-lesson-tortoise-wrong = 棋子 A 离身后的 🐢 有 6 格。请选 A 的菜单里的第一项。
hare-lesson-tortoise-done = 没有骰子送萝卜，冲刺用的萝卜就得靠后退来赚。

hare-lesson-cards-title = 兔子卡
hare-lesson-cards = 停在 🐇 上要从 15 张卡里抽一张，有好有坏。实战中，别人看不到你有多少萝卜。
hare-lesson-cards-task = 把任意一枚棋子走到 🐇 上。
hare-lesson-cards-wrong = 那里不是 🐇。你的两枚棋子前面两格都有一个。
hare-lesson-cards-done = 运气不错。也有让萝卜减半的卡，所以萝卜少的时候再抽。

hare-lesson-greens-title = 莴苣要吃完
hare-lesson-greens = 🥬 全部吃完，最后一枚棋子才能到终点。
hare-lesson-greens-task = 吃掉最后一棵莴苣。
hare-lesson-greens-wrong = 莴苣还在手里。最后一个 🥬 格是第 57 格，在棋子 B 前面三格。
hare-lesson-greens-done = 🥬 格只有四个，别人也要抢：早点开始吃。

hare-lesson-arrival-title = 终点
hare-lesson-arrival = 第 1 个到终点的棋子最多剩 10 🥕，第 2 个 20 根，以此类推。你有两枚棋子时，只有后到的那枚受限制。
hare-lesson-arrival-task = 棋子 B 会是第二个到的。赢下这场比赛。
hare-lesson-arrival-wrong = 最后 3 格花 6 根，正好剩 20 根，按这套规则是可以的。
hare-lesson-arrival-done = 正好剩 20 根，你赢了！

hare-tutorial-summary = 用萝卜换速度，趁落后赚萝卜，轻装到终点。
hare-puzzle-goal = { $turns ->
        [1] 走完这一步，两枚棋子都要在终点。
       *[other] 不论对手怎么走，{ $turns } 回合之内让两枚棋子都到达终点。
    }

## The rules

hare-rules-start = 开局时你有{ $runners ->
        [1] 一枚棋子
       *[other] 两枚棋子（A 和 B）
    }、{ $carrots } 🥕 和 { $lettuces } 🥬。
hare-rules-start-standard = 开局时你有两枚棋子（A 和 B）、95 🥕 和 5 🥬。
hare-rules-start-classic = 开局时你有一枚棋子、3 🥬 和 68 🥕（五六人时 98 根）。两人玩时，每人两枚棋子、5 🥬 和 98 🥕。
hare-rules-finish-standard = 付完这一步之后，第 1 名**最多剩 9 🥕**，第 2 名最多剩 19 根，以此类推。
hare-rules-finish-classic = 你必须**吃完所有莴苣**；付完这一步之后，**第一个到的最多剩 10 根萝卜**，第二个 20 根，以此类推。有两枚棋子时，先到的那一枚不受这些限制。
hare-rules-race =
    最先把自己的棋子全部跑到第 64 格 🏁 的人获胜。{ $start }{ $set ->
        [classic] 萝卜数对别人保密。
       *[standard] {""}
    }

    {"**"}速度要用萝卜换。**轮到你时，把一枚棋子向前走到一个空位，付得起就能走：
    `格数  1  2  3  4  5  6  8 10 13`
    `萝卜  1  3  6 10 15 21 36 55 91`

    {"**"}落后有好处。**很多格子按名次给萝卜：第 1 名 10 根，第 2 名 20 根，以此类推。

    {"**"}轻装到终点，**而且必须正好走到。{ $finish }

    完全无路可走时，一枚棋子退回起点，{ $set ->
        [classic] 萝卜恢复为开局时的数量。
       *[standard] 并领 10 🥕。
    }满 200 轮时，跑得最远的人获胜。
hare-rules-squares =
    🥕 **萝卜格：**停在这里时，可以用一回合领或交 10 🥕。
    🥬 **莴苣格：**手里有莴苣才能停。下一回合用来吃一棵，并领名次 × 10 根萝卜；之后这枚棋子必须离开。
    🐢 **乌龟格：**不想前进时，可以退到身后最近的乌龟格（得是空的），{ $set ->
        [classic] 每退一格赚 10 🥕。前进时不能停在乌龟格。
       *[standard] 每退一格赚 1 🥕。
    }
    2️⃣3️⃣4️⃣ **数字格：**回合开始时，名次正好是这个数字，就领名次 × 10 根萝卜。前面的棋子都算名次，你自己的也算。
    🚩 **旗子格：**同上，奖励第 1、5、6 名。
    🐇 **兔子格：**{ $hare }

    用棋盘下方的菜单走棋，或者输入 `/hare move 3`。
    -# 逐兔棋（Hare and Tortoise）由 David Parlett 设计。
hare-rules-hare-standard = 掷一次骰子，领点数 × 10 根萝卜。
hare-rules-hare-classic = 抽一张兔子卡（见后文）。
hare-rules-hare-strategic = 停一回合。
hare-rules-cards =
    兔子卡共 15 张：“洗牌”一张，其余各两张。
    - **送礼：**给落后于你的玩家每人 10 🥕；不够给所有人就都不给。
    - **领先者等待：**你身后的对手棋子比前面的多，就停一回合，否则再走一次。
    - **补货：**你的萝卜变成正好 65 🥕。
    - **莴苣：**手里每有一棵 🥬 就领 10 🥕；一棵都没有则停一回合。
    - **减半：**失去一半萝卜，除不尽的那一根留下。
    - **免单：**刚才这一步不花萝卜。
    - **亮底：**所有人都会看到你有多少萝卜。
    - **洗牌：**所有卡放回卡堆，你向每位玩家收 1 🥕。

## Commands, in at most 100 characters each

command-hare = 逐兔棋：2 到 6 人赛跑，用萝卜换速度
command-hare-start = 开一个逐兔棋房间
command-hare-join = 加入本频道的房间
command-hare-leave = 离开房间
command-hare-begin = 房主开始比赛
command-hare-computer = 加一名电脑玩家；没有房间就新开一个
command-hare-move = 前进，支付 1 + 2 + 3 + … 根萝卜
command-hare-back = 退到最近的乌龟格，赚取萝卜
command-hare-take = 留在萝卜格，领取 10 根萝卜
command-hare-pay = 留在萝卜格，交出 10 根萝卜
command-hare-options = 规划下一步：哪些走法有奖励，怎样到终点（仅自己可见）
command-hare-board = 重新显示棋盘
command-hare-hint = 在不计分的比赛中，获取一步好棋和理由
command-hare-record = 下载你在本频道当前或上一场比赛的棋谱
command-hare-resign = 认输，退出比赛
command-hare-rules = 查看这场比赛的规则
command-hare-tutorial = 两分钟学会逐兔棋（仅自己可见）
command-hare-puzzle = 挑战逐兔棋每日一题（仅自己可见）
command-hare-replay = 逐步回放一场已结束的比赛（仅自己可见）
command-hare-review = 复盘一场已结束的比赛：胜率、运气和最大的失误
option-rules = standard 掷骰子、萝卜数公开；classic 抽卡、萝卜数保密；strategic 不靠运气
option-steps = 前进几格
option-runner = 走哪枚棋子（需要区分时再填）

## The terminal's first screen

hare-computer-offer = 和电脑下逐兔棋
hare-tutorial-offer = 两分钟学会逐兔棋
