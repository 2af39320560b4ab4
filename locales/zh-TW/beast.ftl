### Traditional Chinese, as used in Taiwan. Model-written, and not checked by a native speaker.

beast-name = 獸棋
beast-pitch = 幾分鐘一局的兩人對決：翻開 16 枚暗子，吃光對方。大吃小，鼠吃象。
beast-how-to-start = 用 `/beast duel` 或 `/beast computer` 開一局。
beast-open-button = 擺擂台
beast-secrets-button = 我的視角

beast-elephant = 象
beast-lion = 獅
beast-tiger = 虎
beast-leopard = 豹
beast-wolf = 狼
beast-dog = 狗
beast-cat = 貓
beast-rat = 鼠

beast-option-none = 一般玩法
beast-option-diagonal = 可以斜走
beast-option-cat-only = 只有貓能吃鼠
beast-option-leopard-first = 豹比虎大
beast-option-bigger = 追不上時大的贏
beast-option-scout = 偵察
beast-about-diagonal = 棋子也可以斜走、斜吃，幾乎不會再有和棋
beast-about-cat-only = 鼠會強得多：別的棋子都吃不了它
beast-about-leopard-first = 豹排第三，虎排第四，其他都不變
beast-about-bigger = 最後一對一誰也追不上誰時，大的一方獲勝
beast-about-scout = 開局時雙方各自偷看兩枚暗子

## The board

beast-draw-counter = ⏳ 再過 { $turns } 步沒有翻子或吃子就和棋。
beast-captures = 吃掉
beast-chase-counter = ⏳ 追逐還剩 { $turns } 步。
beast-repeated = 🔁 這個局面再出現一次，對局就結束。
beast-unflipped = 沒翻開過的棋子：{ $squares }
beast-unflipped-marked = 金色底的棋子沒有翻開過。
beast-how-to-move = 走子先點自己的棋子，再點目標。
beast-legend-taps =
    走子先點自己的棋子，再點目標：
    ⚪ 走 · ⚔️ 吃 · 💥 同歸於盡
beast-legend-goal = 吃光對方的棋子就贏。點 🌿 翻子。
beast-legend-ranks = 1 最強，但 8 能吃 1。同號相碰，同歸於盡。
beast-legend-scout = 點**我的視角**，可以偷看兩枚暗子。

## What happened

beast-flipped = { $who } 翻開 { $square }：{ $animal }。
beast-took-red = { $who } 執 🔴 紅方。
beast-took-blue = { $who } 執 🟦 藍方。
beast-moved = { $who } 的 { $animal }從 { $from } 走到 { $to }。
beast-ate = { $who } 的 { $animal }吃掉了 { $to } 的 { $prey }。
beast-traded = { $who } 的 { $animal }與同類同歸於盡。
beast-passed = { $who } 無子可動，跳過一步。

beast-ending-all-eaten = 對方的棋子全沒了。
beast-ending-last-trade = 最後兩子同歸於盡。
beast-ending-repetition = 同一局面出現了三次。
beast-ending-quiet = 連續 40 步沒有翻子或吃子。
beast-ending-chase-drawn = 最後一對一，誰也沒追上誰。
beast-ending-chase-won = 最後一對一沒追上，判大的一方贏。
beast-ending-agreed = 雙方同意和棋。
beast-ending-resign = 對方認輸。
beast-ending-timeout = 對方逾時。
beast-ending-removed = 對方被移出對局。
beast-ending-stopped = 對局被中止。

## Moves

beast-do-flip = 翻開 { $square }。
beast-do-move = 把 { $animal }從 { $from } 走到 { $to }。
beast-do-eat = 用 { $from } 的 { $animal }吃掉 { $to } 的 { $prey }。
beast-do-trade = 讓 { $from } 的 { $animal }與 { $to } 的 { $other }同歸於盡。

## Refusals

beast-no-square = 「{ $typed }」不是格子。請填 a 到 d 的字母加 1 到 4 的數字，例如 b2。
beast-empty = { $square } 上沒有棋子。
beast-face-up = { $square } 已經翻開了，是 { $animal }。
beast-face-down = { $square } 是暗子，要先翻開才能走。
beast-not-yours = { $square } 的 { $animal }不是你的。
beast-too-far = { $to } 和 { $from } 不相鄰：棋子每次只能{ $steps ->
        [diagonal] 朝任意方向
       *[straight] 上下左右
    }走一格。
beast-blocked = { $square } 是暗子，會擋路，也不能吃。
beast-own-animal = { $square } 上是你自己的 { $animal }。
beast-cannot-eat = 你的 { $animal }（{ $own }）吃不了 { $other }（{ $theirs }）：{ $why ->
        [elephant] 象怕鼠。
        [cat] 這一局只有貓能吃鼠。
       *[number] 只能大吃小，排在前面的才大。
    }
beast-can-go = 它可以走到 { $squares }。
beast-can-flip = 你可以翻 { $squares }。
beast-can-move = 你可以走 { $squares } 上的棋子。
beast-tap-stuck = 你在 { $square } 的棋子無路可走。請點別的棋子，或者翻一枚 🌿。
beast-tap-enemy = { $square } 上的棋子不是你的。想吃它，請先點它旁邊你自己的棋子。
beast-tap-empty = { $square } 上沒有棋子。想走過去，請先點它旁邊你自己的棋子。

## What a player knows

view-title = **你的視角**
view-title-red = **你的視角：**你執 🔴 紅方。
view-title-blue = **你的視角：**你執 🟦 藍方。
view-title-spectator = **你正在觀戰。**
view-secrets = 👁️ **只有你知道的暗子**
view-secret = { $square } 底下是 { $animal }。
view-safe = 你的棋子暫時都安全。
view-all-safe = 雙方的棋子暫時都安全。
view-danger = ⚠️ **有危險的棋子**
view-can-be-eaten = { $enemy } { $from } 能吃掉 { $animal } { $square }。
view-can-be-traded = { $enemy } { $from } 能換掉 { $animal } { $square }。
view-face-down = 🌿 **還沒翻開的棋子**
view-first-flip = 先翻的人翻出什麼顏色，就執什麼顏色。
view-odds = 盲翻一枚，有 { $yours }/{ $all } 的機會是你的棋子。

## Hints

beast-reason-eats = 可以吃掉對方的 { $prey }。
beast-reason-trades = 對方比你更離不開 { $animal }，換掉划算。
beast-reason-escapes = 你的 { $animal }正被對方的 { $enemy }盯著，這樣走可以逃開。
beast-reason-traps = 捉對方的 { $prey }，而且它無處可逃。
beast-reason-threatens = 捉對方的 { $prey }。
beast-reason-hunts = 逼近對方的 { $prey }。
beast-reason-forces = 這樣走必勝：最多再走 { $turns } 步就能得子。
beast-reason-draw = 雙方都不出錯就是和棋，這一步能守和。
beast-reason-waits = 你的 { $animal }在那裡很安全，目前也沒有更要緊的棋。
beast-reason-scouted = 你知道那是 { $animal }。
beast-reason-beside-prey = 它緊鄰對方的 { $prey }，可能翻出的 { $of } 枚棋子裡有 { $good } 枚能吃它。
beast-reason-beside-hunter = 它緊鄰你的 { $animal }，可能翻出的 { $of } 枚棋子裡有 { $good } 枚你能吃。
beast-reason-safe = 不管翻出什麼，都不會馬上吃子或被吃。

## The tutorial, the puzzle and the replay

beast-lesson-flip-title = 翻子
beast-lesson-flip = 🔴 紅方和 🟦 藍方各八枚棋子，洗勻後背面朝上。輪到你時，可以翻一枚，或是走一枚自己的棋子。
beast-lesson-flip-task = 點下面任意一枚 🌿。
beast-lesson-flip-wrong = 現在還沒有棋子可走，先翻一枚吧。
beast-lesson-flip-done = 第一枚翻出什麼顏色，你就執什麼顏色。之後翻出來的，可能是你的，也可能是對方的。

beast-lesson-step-title = 走子
beast-lesson-step = 棋子每次上下左右走一格。暗子會擋路。
beast-lesson-step-task = 先點下面紅色的 🦁，再點它旁邊的 ⚪。
beast-lesson-step-wrong = 實戰中當然可以翻子，不過這次請先點 🦁，走一步試試。
beast-lesson-step-done = 走一步要點兩下：先點棋子，再點要去的地方。

beast-lesson-ranks-title = 大吃小
beast-lesson-ranks = 記住口訣：一象 二獅 三虎 四豹 五狼 六狗 七貓 八鼠。走到比自己小的敵子上，就能吃掉它。
beast-lesson-ranks-task = 你的 🔴🐯 排第三。吃掉旁邊比它小的那一枚。
beast-lesson-ranks-wrong = 這樣什麼也沒吃到。🟦🐺 排第五：先點你的 🐯，再點 ⚔️。
beast-lesson-ranks-done = 三虎吃掉了五狼，還順便躲開了正要吃它的二獅。

beast-lesson-rat-title = 鼠吃象
beast-lesson-rat = 只有一個例外：最小的鼠能吃象，象卻不能吃鼠。
beast-lesson-rat-task = 吃掉對方的 🟦🐘。
beast-lesson-rat-wrong = 對方的象還在威脅你。只有你在 b3 的 🔴🐭 能吃它。
beast-lesson-rat-done = 對方的象還在時，要保護好你的鼠：別的棋子都能吃它。

beast-lesson-trade-title = 同歸於盡
beast-lesson-trade = 兩枚相同的棋子相碰，就同歸於盡，一起離開棋盤。
beast-lesson-trade-task = 對方的 🟦🐘 要吃你的獅，而你已經沒有鼠了。和它同歸於盡吧。
beast-lesson-trade-wrong = 對方的象還在。先點你的紅色 🐘，再點 💥。
beast-lesson-trade-done = 兩頭象都沒了，就沒有誰能吃你的獅。換完之後你的棋子最大，就值得換。

beast-lesson-escape-title = 看清再走
beast-lesson-escape = 棋子緊鄰比它大的敵子，下一步就可能被吃。
beast-lesson-escape-task = 對方的 🟦🐯 要吃你的 🔴🐺。把它走到安全的地方。
beast-lesson-escape-wrong = 狼還是會被吃：在 b2 有虎，在 c2 有豹。只有 b3 兩邊都碰不到。
beast-lesson-escape-done = 安全了！實戰中點**我的視角**，可以看到你有哪些棋子有危險。

beast-lesson-win-title = 獲勝
beast-lesson-win = 對方的棋子不論明暗一枚不剩，你就贏了。
beast-lesson-win-task = 吃掉對方最後一枚棋子。
beast-lesson-win-wrong = 鼠還在。象吃不了它，但你在 c3 的 🔴🐱 可以。
beast-lesson-win-done = 藍方沒有棋子了，你贏了！

beast-tutorial-summary = 翻子或走子；大吃小，相同則同歸於盡，鼠吃象。
beast-puzzle-goal = { $turns ->
        [1] 這一步拿下藍方最後的棋子。
       *[other] 不論對手怎麼走，{ $turns } 步之內讓藍方一子不剩。
    }
beast-knew = { $who } 偵察到：{ $tiles }

## The rules

beast-rules =
    吃光對方的棋子就贏。🔴 紅方和 🟦 藍方各八枚，洗勻後背面朝上（🌿）。第一枚翻出什麼顏色，翻子的人就執什麼顏色。
    { $animals }

    {"**"}輪到你時，**可以翻子，也可以把自己的一枚棋子{ $steps ->
        [diagonal] 朝任意方向（包括斜向）
       *[straight] 上下左右
    }走一格。
    - **大吃小：**排在前面的吃排在後面的，並佔據它的位置。
    - **鼠吃象，**象不能吃鼠。{ $rat ->
        [cat] 只有貓能吃鼠。
       *[any] {""}
    }
    - **相同的棋子同歸於盡，**一起離開棋盤。
    - 暗子會擋路，也不能吃。

    {"**"}和棋：**最後兩子同歸於盡，同一局面出現三次，或者連續 40 步沒有翻子或吃子。雙方各剩一子時，最多追 12 步，追不上就{ $chase ->
        [bigger] 判能吃對方的一方贏。
       *[draw] 算和棋。
    }

    點棋盤下方的格子，或者輸入 `/beast flip b2`、`/beast move b2 b3`。
    -# 預設順序的口訣：一象 二獅 三虎 四豹 五狼 六狗 七貓 八鼠。
beast-rules-scout = **偵察：**雙方各自知道兩枚暗子，點**我的視角**查看你的那兩枚。

## Commands, in at most 100 characters each

command-beast = 獸棋：16 枚暗子，兩人對決
command-beast-duel = 向一名成員發起挑戰
command-beast-open = 擺個擂台，誰都可以應戰
command-beast-accept = 接受本頻道裡對你的最新挑戰；沒有的話就接受公開挑戰
command-beast-decline = 拒絕本頻道裡對你的最新挑戰
command-beast-computer = 和電腦下一局
command-beast-flip = 翻子：翻開一枚暗子
command-beast-move = 走子或吃子
command-beast-tiles = 查看你的視角：偵察到的暗子、有危險的棋子和沒翻開的棋子
command-beast-draw = 求和，或同意和棋
command-beast-board = 重新顯示棋盤
command-beast-hint = 在不計分的對局中，取得一步好棋和理由
command-beast-record = 下載你在本頻道目前或上一局的棋譜
command-beast-resign = 認輸
command-beast-rules = 查看這一局的規則
command-beast-tutorial = 兩分鐘學會獸棋（僅自己可見）
command-beast-puzzle = 挑戰獸棋每日一題（僅自己可見）
command-beast-replay = 逐步重播一局已結束的獸棋（僅自己可見）
command-beast-review = 覆盤一局已結束的獸棋：勝率、運氣和最大的失誤
option-diagonal = 是否可以斜走、斜吃
option-rat = 誰能吃鼠：any 除象以外都能吃，cat-only 只有貓能吃
option-order = 誰排第三：tiger-first 虎，leopard-first 豹
option-chase = 一對一追不上時：draw 算和棋，bigger 算大的一方贏
option-scout = 開局時雙方各自偷看兩枚暗子
option-square = 一個格子，例如 b2
option-from = 你的棋子所在的格子，例如 b2
option-to = 要去的格子，例如 b3

## The terminal's first screen

beast-computer-offer = 和電腦下獸棋
beast-tutorial-offer = 第一次玩？兩分鐘學會獸棋
