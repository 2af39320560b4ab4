### Traditional Chinese, as used in Taiwan. Model-written, and not checked by a native speaker.

hare-name = 逐兔棋
hare-pitch = 2 到 6 人的賽跑。每走一步都要花蘿蔔，到終點時蘿蔔還要幾乎用光。
hare-how-to-start = 用 `/hare start` 開一場比賽。
hare-open-button = 開一場比賽
hare-secrets-button = 規劃
hare-preset-standard = 標準規則
hare-preset-strategic = 策略規則
hare-preset-classic = 經典規則
hare-preset-classic-strategic = 經典策略規則
hare-about-standard = 每人兩枚棋子，蘿蔔數公開，停在兔子格可以擲骰子
hare-about-strategic = 不靠運氣的標準規則：停在兔子格要停一回合
hare-about-classic = 盒裝版的玩法：蘿蔔數保密，抽兔子卡，萵苣必須吃完
hare-about-classic-strategic = 不靠運氣的盒裝版：停在兔子格要停一回合

## The board

hare-runner-of = { $who } 的棋子 { $runner }
hare-place = 第 { $rank } 名
hare-at-start = 在起點
hare-on-squares = 在 { $squares }
hare-carrots-left = 剩餘蘿蔔：{ $hands }
hare-overtaken = { $runner ->
        [only] 你
       *[other] { $runner }{" "}
    }現在是{ hare-place }，在 { $square } 上沒有獎勵。
hare-just-ate = { $runner } 剛吃完萵苣，這回合必須走它。
hare-late = 第 { $round } 輪。第 { $last } 輪後比賽結束。
hare-legend-goal =
    讓{ $runners ->
        [1] 棋子
       *[other] 兩枚棋子都
    }到 🏁，且 🥕 所剩無幾{ $set ->
        [classic] ，🥬 吃完。
       *[standard] 。
    }
hare-legend-limit = { $set ->
        [classic] 第一個到的最多剩 10 根，第二個 20 根……
       *[standard] 第 1 名最多剩 9 根，第 2 名 19 根，依此類推。
    }
hare-legend-cost = 跑得越遠越花 🥕。帶 ⭐ 的走法能賺蘿蔔。
hare-legend =
    🐇 { $hare ->
        [miss] 停一回合
        [card] 抽一張卡
       *[die] 擲骰領蘿蔔
    } · 🥕 停留可領或交 10 根
    🥬 停一回合領蘿蔔 · 🐢 後退賺蘿蔔
    2️⃣3️⃣4️⃣ 名次相符，每回合有獎 · 🚩 第 1 名
hare-legend-players =
    🚩 也獎第 5、6 名。
    { $set ->
        [classic] 名字旁的 🥬3：還有 3 棵萵苣要吃。
       *[standard] 🥬 不吃完也能到終點。
    }
    👑 有棋子跑在最前面。
    💤 下回合不走
hare-legend-drawn = { $lit } 走得到 · { $moved } 剛走過 · { $left } 剛離開
hare-legend-plain = ‹ 標出上一步。{ $runners ->
        [1] {""}
       *[other] 圓的是 A，方的是 B。
    }
hare-legend-more = 隨時點 ❓ **更多**，查看所有符號的意思。
hare-log-rolled = { $who } 跑到 { $to }，擲 { $roll } 點得 { $gain } 🥕。
hare-log-miss = { $who } 跑到 { $to }，要停一回合。
hare-log-drew = { $who } 跑到 { $to }，{ $drew }{ $next ->
        [miss] ，要停一回合。
        [again] ，可以再走一次。
       *[none] 。
    }
hare-log-resign = 已認輸
hare-log-timeout = 已逾時
hare-log-removed = 已被移出
hare-taken-over = 由電腦接手。
hare-card-gift = 抽到**送禮**，蘿蔔夠的話，送落後的玩家每人 10 🥕
hare-card-order = 抽到**領先者等待**
hare-card-restock = 抽到**補貨**，蘿蔔變成 { $amount } 根
hare-card-lettuce = 抽到**萵苣**，{ $amount ->
        [0] 但手裡沒有萵苣
       *[other] 每棵 🥬 領 10 根，共得 { $amount } 🥕
    }
hare-card-half = 抽到**減半**，蘿蔔少了一半
hare-card-refund = 抽到**免費**，拿回 { $amount } 🥕
hare-card-show = 抽到**亮牌**，亮出 { $amount } 🥕
hare-card-shuffle = 抽到**洗牌**，向每位對手收了 1 🥕

## What happened

hare-ran = { $who } 跑到 { $to }，花了 { $cost } 🥕。
hare-came-home = { $who } 到達終點 🏁。
hare-went-back = { $who } 退到 { $to }，賺了 { $gain } 🥕。
hare-took = { $who } 原地不動，領了 10 🥕。
hare-paid = { $who } 原地不動，交了 10 🥕。
hare-rolled = { $who } 擲出 { $roll } 點，領了 { $gain } 🥕。
hare-must-miss = { $who } 要停一回合。
hare-goes-again = { $who } 再走一次。
hare-missed = { $who } 停了一回合。
hare-ate = { $who } 排{ hare-place }時吃 🥬，得 { $gain } 🥕。
hare-collected = { $who } 在 { $square } 上排{ hare-place }，得 { $gain } 🥕。
hare-restarted = { $who } 無路可走，退回起點，{ $set ->
        [classic] 蘿蔔恢復為開局時的數量。
       *[standard] 領了 10 🥕。
    }
hare-stuck = { $who } 無路可走，{ $set ->
        [classic] 蘿蔔恢復為開局時的數量。
       *[standard] 領了 10 🥕。
    }
hare-drew = { $who } { $drew }。

hare-ending-home = 所有棋子率先到達終點。
hare-ending-round-limit = 最後一輪結束時跑得最遠。
hare-ending-resign = 最後一名對手認輸了。
hare-ending-timeout = 最後一名對手逾時了。
hare-ending-removed = 其他人都出局了。
hare-ending-stopped = 場上只剩電腦，比賽依當時的位置排名。

## Choosing a move

hare-move-button = 走棋
hare-menu = { $runner ->
        [only] 從
       *[other] 走棋子 { $runner }：從
    }{ $from ->
        [0] 起點
       *[other] 第 { $from } 格
    }出發
hare-entry = 到第 { $to } 格 · 花 { $cost } 根，剩 { $left } 根
hare-entry-detail = 前進 { $steps } 格 · { $effect }
hare-entry-back = 退到 { $to }，賺 { $gain } 根
hare-entry-take = 原地領 10 根
hare-entry-pay = 原地交 10 根
hare-entry-left = 之後你有 { $left } 根蘿蔔
hare-shorter-moves = 較近的走法
hare-brief = { $runner } 到 { $to }
hare-more-moves = 還有 { $count } 種更遠的走法……
hare-take-button = 領 10 根
hare-pay-button = 交 10 根
hare-runner-button = 棋子 { $runner }
hare-which-runner = 兩枚棋子都能這樣走。走哪一枚？

hare-effect-die = 擲骰得 10 到 60
hare-effect-card = 抽一張卡
hare-effect-miss = 停一回合
hare-effect-carrot = 之後可領或交 10 根
hare-effect-lettuce = 停一回合吃萵苣，得 { $gain }
hare-effect-pays = 保持{ $place }則每回合得 { $gain }
hare-effect-wrong-place = 你會是{ hare-place }，沒有獎勵
hare-effect-finish = 到達終點
hare-effect-none = 沒有獎勵

hare-do-with = 棋子 { $runner }：{ $action }
hare-do-forward = 跑到 { $to }，花 { $cost } 🥕，{ $effect }。
hare-do-either = 花 { $cost } 🥕，A 到 { $a }，或 B 到 { $b }
hare-do-back = 退到 { $to }，賺 { $gain } 🥕。
hare-do-take = 原地不動，領 10 🥕。
hare-do-pay = 原地不動，交 10 🥕。

hare-hand = 你有 **{ $carrots }** 🥕 和 **{ $lettuces }** 🥬。
hare-plan-heading = **規劃：只適用於第 { $number } 步**
hare-plan-all = 這些走法能賺蘿蔔。全部走法見下方。
hare-plan-best = 這些走法最划算。全部走法見下方。
hare-plan-none-pay = 走得到的格子都沒有獎勵。全部走法見下方。
hare-plan-surplus = 你的蘿蔔太多，進不了終點，別再賺了。
hare-plan-runner = **{ $runner ->
        [only] 你
       *[other] { $runner }{" "}
    }在{ $square ->
        [0] 起點
       *[other] 第 { $square } 格，排{ hare-place }
    }**
hare-plan-home = **{ $runner ->
        [only] 你
       *[other] { $runner }{" "}
    }已到終點**
hare-plan-forward = 到 **{ $to }**：花 { $cost }，{ $effect }
hare-plan-back = 退到 **{ $to }**：賺 { $gain }
hare-plan-waiting = 現在輪到 { $who }。輪到你時，這裡會列出能賺蘿蔔的走法。
hare-cannot-finish = { $runner ->
        [only] 你
       *[other] { $runner }{" "}
    }還不能到終點：{ $why }
hare-finish-carrots = 到終點會剩 { $left } 🥕，而{ hare-place }最多只能剩 { $most } 根。
hare-finish-lettuces = 還有 { $lettuces } 棵 🥬 沒吃完。停在 🥬 格上就能吃一棵。
hare-spend-on-other = 先走 { $other }，淨花掉 { $extra } 根。
hare-other-can-finish = { $other } 現在就能到終點。
hare-pay-here = 留在原地每回合交 10 根，把多的 { $extra } 根交掉。
hare-pay-on-carrot = 停到 🥕 格上每回合交 10 根，把多的 { $extra } 根交掉。
hare-way-home = { $runner ->
        [only] 你
       *[other] { $runner }{" "}
    }還差 { $steps } 格：{ $moves } 步跑完要 { $cost } 🥕{ $steps ->
        [1] 。
       *[other] ，{ $more_moves } 步要 { $less }。
    }
hare-limit = { $runner ->
        [only] 你
       *[other] { $runner }{" "}
    }現在{ hare-place }，到終點最多剩 { $most } 根蘿蔔。
hare-limit-classic = 到終點前要吃完 🥬，且最多剩 { $most } 🥕。
hare-limit-none = 先到終點的那枚棋子不受限制。

## Refusals

hare-one-runner = 這場比賽你只有一枚棋子。
hare-already-home = 棋子 { $runner } 已經到達終點，不能再動。
hare-must-leave = 棋子 { $runner } 剛吃完萵苣，這回合必須離開萵苣格。
hare-no-steps = 至少要前進 1 格；想後退請用 `/hare back`。
hare-past-finish = 離終點還有 { $left } 格，必須正好走到。
hare-too-dear = 走 { $steps } 格要 { $cost } 🥕，你只有 { $held } 根。
hare-occupied = { $square } 這一格被 { $who } 佔了。
hare-no-lettuce = 第 { $square } 格是萵苣格，而你已經沒有萵苣可吃了。
hare-tortoise-ahead = 第 { $square } 格是烏龜格，依這套規則只能後退進入。
hare-no-tortoise = 你身後沒有烏龜格，第一個在第 11 格。
hare-not-on-carrot = 你有棋子停在 🥕 格上時，才能領或交蘿蔔。
hare-cannot-pay = 要交 10 🥕，你只有 { $held } 根。
hare-neither-runner =
    兩枚棋子都不能這樣走。
    {"**"}A：**{ $a }
    {"**"}B：**{ $b }
hare-farthest = 你最多能走 { $steps } 格。
hare-nearest = 可以改走 { $steps } 格。
hare-see-options = 用 `/hare options` 看看現在能怎麼走。

## Hints

hare-reason-home = 這一步把棋子 { $runner } 送到終點。
hare-reason-finish = 剩下的蘿蔔正好夠你下回合到達終點。
hare-reason-lettuce = 以你的名次在那裡吃萵苣可得 { $gain } 🥕，之後還剩 { $left } 🥬。
hare-reason-collects = 只要保持{ hare-place }，那一格每回合都給你 { $gain } 🥕。
hare-reason-keeps = 棋子 { $runner } 留在原地，可以繼續領 { $gain } 🥕。
hare-reason-spoils = 這會改變 { $who } 的名次，讓對方領不到 { $loss } 🥕。
hare-reason-roll = 花 { $cost } 🥕，擲骰平均能拿回 35 根。之後你會有 { $least } 到 { $most } 根。
hare-reason-card = 花 { $cost } 🥕，還剩 { $left } 根，排{ hare-place }時抽一張兔子卡。
hare-reason-back = 賺到的 { $gain } 🥕 比退的這幾格更划算。
hare-reason-takes = 只有 { $held } 🥕，還跑不快。
hare-reason-sheds = 你有 { $held } 🥕，太多了，進不了終點。
hare-reason-pace = 花 { $cost } 🥕 走 { $steps } 格，還剩 { $left } 根，這個速度維持得住。

## The tutorial and the puzzle

hare-lesson-speed-title = 速度要用蘿蔔換
hare-lesson-speed = 你是 🔴，要把 A、B 兩枚棋子都跑到 🏁。走多遠由你決定，但要付蘿蔔：1 格花 1 🥕，2 格花 3 根，3 格花 6 根，依此類推。
hare-lesson-speed-task = 你有 20 🥕。在下面的選單裡，選你付得起的最遠一步。
hare-lesson-speed-wrong = 你還能走更遠：5 格要 1 + 2 + 3 + 4 + 5 = 15 根。
hare-lesson-speed-done = 一口氣走五格花了 15 🥕，一格一格走卻只要 5 根：慢就省，快就貴。

hare-lesson-back-title = 後退賺蘿蔔
hare-lesson-back = 蘿蔔用完了？棋子可以退到身後最近的 🐢（那一格必須是空的），每退一格賺 1 🥕。
hare-lesson-back-task = 讓賺得多的那枚棋子後退。
hare-lesson-back-wrong = 棋子 A 離身後的 🐢 有 6 格，棋子 B 只有 1 格。請選 A 的選單裡的第一項。
hare-lesson-back-done = 退六格賺了 6 🥕。以退為進，下一次衝刺往往就靠它。

hare-lesson-rank-title = 落後有好處
hare-lesson-rank = 最前面的棋子是第 1 名，其次是第 2 名。回合開始時，第 2 名停在 2️⃣ 上可領 20 🥕，第 3 名在 3️⃣ 上領 30，第 4 名在 4️⃣ 上領 40。
hare-lesson-rank-task = 棋子 A 現在是第 3 名。把它走到能領獎的格子上。
hare-lesson-rank-wrong = 第 3 名只能在 3️⃣ 上領獎。第 12 格就是，在棋子 A 前面三格。
hare-lesson-rank-done = 只要留在這裡、名次不變，每回合都能再領。🚩 也一樣，獎勵第 1、5、6 名。

hare-lesson-lettuce-title = 萵苣
hare-lesson-lettuce = 停在 🥬 上，下回合就要吃一棵萵苣：第 1 名領 10 🥕，第 2 名領 20，依此類推。
hare-lesson-lettuce-task = 兩枚棋子都能走到 🥬。選領得多的那一枚。
hare-lesson-lettuce-wrong = 棋子 A 領先，只能領 10 根。棋子 B 排最後，在第 22 格的 🥬 上能領 40 根。
hare-lesson-lettuce-done = 趁落後的時候吃最划算。吃完之後，這枚棋子必須離開。

hare-lesson-hare-title = 兔子格
hare-lesson-hare = 比賽裡唯一的運氣就在 🐇 格：停在上面就擲一次骰子，領點數 × 10 🥕。
hare-lesson-hare-task = 把任意一枚棋子走到 🐇 上。
hare-lesson-hare-wrong = 那裡不是 🐇。你的兩枚棋子前面兩格都有一個。
hare-lesson-hare-done = 擲一次平均得 35 🥕：前期是好事，快到終點時就有風險了。

hare-lesson-shed-title = 輕裝到終點
hare-lesson-shed = 第 1 個到終點的棋子最多剩 9 🥕，第 2 個最多剩 19 根，依此類推。
hare-lesson-shed-task = B 正停在 🥕 上。為到達終點做好準備。
hare-lesson-shed-wrong = 你至少多了 7 根，最快的辦法是**交 10 根**。
hare-lesson-shed-done = 最後 3 格花 6 根，到達時剩 16 根，符合要求了。衝刺前要先算好，不然只能看著別人超過去。

hare-lesson-home-title = 到達終點
hare-lesson-home = 終點必須正好走到。誰先把兩枚棋子都跑到終點，誰就獲勝。
hare-lesson-home-task = 贏下這場比賽。
hare-lesson-home-wrong = 棋子 B 在第 61 格，🏁 是第 64 格：正好前進 3 格。
hare-lesson-home-done = 兩枚棋子都到了終點，你贏了！

hare-lesson-tortoise-title = 烏龜格多賺十倍
hare-lesson-tortoise = 經典規則就是盒裝版的玩法。退到 🐢 每格賺 10 🥕，但前進時不能停在 🐢 上。
hare-lesson-tortoise-task = 一步賺 60 🥕。
hare-lesson-tortoise-wrong = 棋子 A 離身後的 🐢 有 6 格。請選 A 的選單裡的第一項。
hare-lesson-tortoise-done = 沒有骰子送蘿蔔，衝刺用的蘿蔔就得靠後退來賺。

hare-lesson-cards-title = 兔子卡
hare-lesson-cards = 停在 🐇 上要從 15 張卡裡抽一張，有好有壞。實戰中，別人看不到你有多少蘿蔔。
hare-lesson-cards-task = 把任意一枚棋子走到 🐇 上。
hare-lesson-cards-wrong = 那裡不是 🐇。你的兩枚棋子前面兩格都有一個。
hare-lesson-cards-done = 運氣不錯。也有讓蘿蔔減半的卡，所以蘿蔔少的時候再抽。

hare-lesson-greens-title = 萵苣要吃完
hare-lesson-greens = 🥬 全部吃完，最後一枚棋子才能到終點。
hare-lesson-greens-task = 吃掉最後一棵萵苣。
hare-lesson-greens-wrong = 萵苣還在手裡。最後一個 🥬 格是第 57 格，在棋子 B 前面三格。
hare-lesson-greens-done = 🥬 格只有四個，別人也要搶：早點開始吃。

hare-lesson-arrival-title = 終點
hare-lesson-arrival = 第 1 個到終點的棋子最多剩 10 🥕，第 2 個 20 根，依此類推。你有兩枚棋子時，只有後到的那枚受限制。
hare-lesson-arrival-task = 棋子 B 會是第二個到的。贏下這場比賽。
hare-lesson-arrival-wrong = 最後 3 格花 6 根，正好剩 20 根，按這套規則是可以的。
hare-lesson-arrival-done = 正好剩 20 根，你贏了！

hare-tutorial-summary = 用蘿蔔換速度，趁落後賺蘿蔔，輕裝到終點。
hare-puzzle-goal = { $turns ->
        [1] 走完這一步，兩枚棋子都要在終點。
       *[other] 不論對手怎麼走，{ $turns } 回合之內讓兩枚棋子都到達終點。
    }

## The rules

hare-rules-start = 開局時你有{ $runners ->
        [1] 一枚棋子
       *[other] 兩枚棋子（A 和 B）
    }、{ $carrots } 🥕 和 { $lettuces } 🥬。
hare-rules-start-standard = 開局時你有兩枚棋子（A 和 B）、95 🥕 和 5 🥬。
hare-rules-start-classic = 開局時你有一枚棋子、3 🥬 和 68 🥕（五六人時 98 根）。兩人玩時，每人兩枚棋子、5 🥬 和 98 🥕。
hare-rules-finish-standard = 付完這一步之後，第 1 名**最多剩 9 🥕**，第 2 名最多剩 19 根，依此類推。
hare-rules-finish-classic = 你必須**吃完所有萵苣**；付完這一步之後，**第一個到的最多剩 10 根蘿蔔**，第二個 20 根，依此類推。有兩枚棋子時，先到的那一枚不受這些限制。
hare-rules-race =
    最先把自己的棋子全部跑到第 64 格 🏁 的人獲勝。{ $start }{ $set ->
        [classic] 蘿蔔數對別人保密。
       *[standard] {""}
    }

    {"**"}速度要用蘿蔔換。**輪到你時，把一枚棋子向前走到一個空位，付得起就能走：
    `格數  1  2  3  4  5  6  8 10 13`
    `蘿蔔  1  3  6 10 15 21 36 55 91`

    {"**"}落後有好處。**很多格子依名次給蘿蔔：第 1 名 10 根，第 2 名 20 根，依此類推。

    {"**"}輕裝到終點，**而且必須正好走到。{ $finish }

    完全無路可走時，一枚棋子退回起點，{ $set ->
        [classic] 蘿蔔恢復為開局時的數量。
       *[standard] 並領 10 🥕。
    }滿 200 輪時，跑得最遠的人獲勝。
hare-rules-squares =
    🥕 **蘿蔔格：**停在這裡時，可以用一回合領或交 10 🥕。
    🥬 **萵苣格：**手裡有萵苣才能停。下一回合用來吃一棵，並領名次 × 10 根蘿蔔；之後這枚棋子必須離開。
    🐢 **烏龜格：**不想前進時，可以退到身後最近的烏龜格（必須是空的），{ $set ->
        [classic] 每退一格賺 10 🥕。前進時不能停在烏龜格。
       *[standard] 每退一格賺 1 🥕。
    }
    2️⃣3️⃣4️⃣ **數字格：**回合開始時，名次正好是這個數字，就領名次 × 10 根蘿蔔。前面的棋子都算名次，你自己的也算。
    🚩 **旗子格：**同上，獎勵第 1、5、6 名。
    🐇 **兔子格：**{ $hare }

    用棋盤下方的選單走棋，或者輸入 `/hare move 3`。
    -# 逐兔棋（Hare and Tortoise）由 David Parlett 設計。
hare-rules-hare-standard = 擲一次骰子，領點數 × 10 根蘿蔔。
hare-rules-hare-classic = 抽一張兔子卡（見後文）。
hare-rules-hare-strategic = 停一回合。
hare-rules-cards =
    兔子卡共 15 張：「洗牌」一張，其餘各兩張。
    - **送禮：**給落後於你的玩家每人 10 🥕；不夠給所有人就都不給。
    - **領先者等待：**你身後的對手棋子比前面的多，就停一回合，否則再走一次。
    - **補貨：**你的蘿蔔變成正好 65 🥕。
    - **萵苣：**手裡每有一棵 🥬 就領 10 🥕；一棵都沒有則停一回合。
    - **減半：**失去一半蘿蔔，除不盡的那一根留下。
    - **免費：**剛才這一步不花蘿蔔。
    - **亮牌：**所有人都會看到你有多少蘿蔔。
    - **洗牌：**所有卡放回牌堆，你向每位玩家收 1 🥕。

## Commands, in at most 100 characters each

command-hare = 逐兔棋：2 到 6 人賽跑，用蘿蔔換速度
command-hare-start = 開一個逐兔棋房間
command-hare-join = 加入本頻道的房間
command-hare-leave = 離開房間
command-hare-begin = 房主開始比賽
command-hare-computer = 加一名電腦玩家；沒有房間就新開一個
command-hare-move = 前進，支付 1 + 2 + 3 + … 根蘿蔔
command-hare-back = 退到最近的烏龜格，賺取蘿蔔
command-hare-take = 留在蘿蔔格，領取 10 根蘿蔔
command-hare-pay = 留在蘿蔔格，交出 10 根蘿蔔
command-hare-options = 規劃下一步：哪些走法有獎勵，怎麼到終點（僅自己可見）
command-hare-board = 重新顯示棋盤
command-hare-hint = 在不計分的比賽中，取得一步好棋和理由
command-hare-record = 下載你在本頻道目前或上一場比賽的棋譜
command-hare-resign = 認輸，退出比賽
command-hare-rules = 查看這場比賽的規則
command-hare-tutorial = 兩分鐘學會逐兔棋（僅自己可見）
command-hare-puzzle = 挑戰逐兔棋每日一題（僅自己可見）
command-hare-replay = 逐步重播一場已結束的比賽（僅自己可見）
command-hare-review = 覆盤一場已結束的比賽：勝率、運氣和最大的失誤
option-rules = standard 擲骰子、蘿蔔數公開；classic 抽卡、蘿蔔數保密；strategic 不靠運氣
option-steps = 前進幾格
option-runner = 走哪枚棋子（需要區分時再填）

## The terminal's first screen

hare-computer-offer = 和電腦下逐兔棋
hare-tutorial-offer = 兩分鐘學會逐兔棋
