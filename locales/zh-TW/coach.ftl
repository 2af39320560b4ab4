### Traditional Chinese, as used in Taiwan. Model-written, and not checked by a native speaker.

## Any game

coach-chance = 勝率 { $before }% → { $after }%。
coach-line = 可能的後續：{ $moves }。
coach-missed-win = 錯過了直接獲勝的機會。
coach-no-reason = 往後推演，這一步的勝率最高。

## The opening sentence of a review

review-turn = **轉折出現在第 { $number } 步**：{ $who } 的勝率從 { $before }% 升到 { $after }%。
review-turn-mistake = **轉折出現在第 { $number } 步**：{ $who } 走錯了，勝率從 { $before }% 降到 { $after }%。
review-turn-luck = **轉折出現在第 { $number } 步**：運氣幫了 { $who }，勝率從 { $before }% 升到 { $after }%。
review-turn-departure = **轉折出現在第 { $number } 步**：{ $who } 在勝率還有 { $before }% 時退出了對局。
review-no-turn = **這一局沒有哪一步是明顯的轉折。**

## A review's menu, which has no markdown

review-menu = 其他失誤……
review-menu-entry = 第 { $number } 步 · { $who }

## One mistake

button-better-move = 更好的走法
button-replay-from-here = 從這裡重播
button-try-again = 再試一次
mistake-heading = ### 第 { $number } 步之前的局面
mistake-played = { $who } 的實戰走法：{ $played }
mistake-better = 💡 **更好：**{ $better }這樣勝率維持在 { $chance }%。
mistake-task = 👉 **替** { $who } **找一步更好的棋。**
mistake-same = ❌ { $tried } 正是實戰的走法。
mistake-no-better = ❌ { $tried } 並沒有比較好，再找找。
mistake-closer = 🔁 { $tried } 好一些，但還不是最好。
mistake-found = ✅ **找到了。**{ $best }
mistake-nearly-found =
    ✅ **這樣走可以。**{ $tried }
    -# 電腦的選擇和它差不多：{ $best }
mistake-kept = 這樣走勝率是 { $kept }%，實戰只剩 { $played }%。

## Threats and mistakes in a duel

beast-threat-removed = 對方的 { $enemy }正要吃你的 { $animal }。
beast-threat-guarded = 對方的 { $enemy }正捉你的 { $animal }，這樣走之後它一吃你就能反吃。
beast-threat-trap = 這一步不讓對方的 { $enemy }困住你的 { $animal }。
beast-threat-trade = 這一步避免你的 { $animal }被換掉。
beast-flaw-draw = 這一步直接走成了和棋。
beast-flaw-hangs = 你的 { $animal }留在了對方 { $enemy }的嘴邊。
beast-flaw-missed-capture = 本來可以吃掉對方的 { $prey }。
beast-flaw-trap = 對方的 { $enemy }可以趁機困住你的 { $animal }。
beast-flaw-trades = 你的 { $animal }還有用，不該換掉。
beast-flaw-allows-trade = 對方可以趁機換掉你的 { $animal }。
beast-flaw-beside-own = 可能翻出的 { $of } 枚棋子裡，有 { $bad } 枚能吃旁邊你的 { $animal }。
beast-flaw-beside-enemy = 可能翻出的 { $of } 枚棋子裡，有 { $bad } 枚會被旁邊對方的 { $enemy }吃掉。
beast-flaw-throws-win = 必勝的局面變成了和棋。
beast-flaw-loses = 這樣走之後對方必勝。
beast-flaw-loses-later = 雙方都走對的話，幾步之內你會丟掉 { $animal }。

## Threats and mistakes in a race

hare-threat-finish = 這一步不讓 { $who } 下回合獲勝。
hare-flaw-allows-win = { $who } 可以馬上到達終點。
hare-flaw-lettuce = 還有 { $lettuces } 🥬 沒吃，卻跑過了最後一個萵苣格。
hare-flaw-too-many = 還剩 { $left } 🥕，太多了，進不了終點。
hare-flaw-misses-turn = 停在兔子格，要停一回合。
hare-flaw-runs-dry = 只剩 { $left } 🥕，接下來 { $turns } 回合最好都用來賺蘿蔔。
hare-flaw-retreats = 為了 { $gain } 🥕，花了一回合，還退了 { $steps } 格。
hare-flaw-income = 錯過了下回合數字格的 { $gain } 🥕。
hare-flaw-feeds = 讓 { $who } 在數字格領到了 { $gain } 🥕。
hare-flaw-overspends = 一步就花了 { $cost } 🥕，只留下 { $left } 根。
hare-flaw-slow = 手上有 { $held } 🥕，卻{ $steps ->
        [0] 原地不動
       *[other] 只前進了 { $steps } 格
    }。
