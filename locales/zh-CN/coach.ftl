### Simplified Chinese. Model-written, and not checked by a native speaker.

## Any game

coach-chance = 胜率 { $before }% → { $after }%。
coach-line = 可能的后续：{ $moves }。
coach-missed-win = 错过了直接获胜的机会。
coach-no-reason = 往后推演，这一步的胜率最高。

## The opening sentence of a review

review-turn = **转折出现在第 { $number } 步**：{ $who } 的胜率从 { $before }% 升到 { $after }%。
review-turn-mistake = **转折出现在第 { $number } 步**：{ $who } 走错了，胜率从 { $before }% 降到 { $after }%。
review-turn-luck = **转折出现在第 { $number } 步**：运气帮了 { $who }，胜率从 { $before }% 升到 { $after }%。
review-turn-departure = **转折出现在第 { $number } 步**：{ $who } 在胜率还有 { $before }% 时退出了对局。
review-no-turn = **这一局没有哪一步是明显的转折。**

## A review's menu, which has no markdown

review-menu = 其他失误……
review-menu-entry = 第 { $number } 步 · { $who }

## One mistake

button-better-move = 更好的走法
button-replay-from-here = 从这里回放
button-try-again = 再试一次
mistake-heading = ### 第 { $number } 步之前的局面
mistake-played = { $who } 的实战走法：{ $played }
mistake-better = 💡 **更好：**{ $better }这样胜率保持在 { $chance }%。
mistake-task = 👉 **替** { $who } **找一步更好的棋。**
mistake-same = ❌ { $tried } 正是实战的走法。
mistake-no-better = ❌ { $tried } 并不更好，再找找。
mistake-closer = 🔁 { $tried } 好一些，但还不是最好。
mistake-found = ✅ **找到了。**{ $best }
mistake-nearly-found =
    ✅ **这样走可以。**{ $tried }
    -# 电脑的选择与它相差无几：{ $best }
mistake-kept = 这样走胜率是 { $kept }%，实战只剩 { $played }%。

## Threats and mistakes in a duel

beast-threat-removed = 对方的 { $enemy }正要吃你的 { $animal }。
beast-threat-guarded = 对方的 { $enemy }正捉你的 { $animal }，这样走之后它一吃你就能反吃。
beast-threat-trap = 这一步不让对方的 { $enemy }困住你的 { $animal }。
beast-threat-trade = 这一步避免你的 { $animal }被兑掉。
beast-flaw-draw = 这一步直接走成了和棋。
beast-flaw-hangs = 你的 { $animal }留在了对方 { $enemy }的嘴边。
beast-flaw-missed-capture = 本来可以吃掉对方的 { $prey }。
beast-flaw-trap = 对方的 { $enemy }可以趁机困住你的 { $animal }。
beast-flaw-trades = 你的 { $animal }还有用，不该兑掉。
beast-flaw-allows-trade = 对方可以趁机兑掉你的 { $animal }。
beast-flaw-beside-own = 可能翻出的 { $of } 枚棋子里，有 { $bad } 枚能吃旁边你的 { $animal }。
beast-flaw-beside-enemy = 可能翻出的 { $of } 枚棋子里，有 { $bad } 枚会被旁边对方的 { $enemy }吃掉。
beast-flaw-throws-win = 必胜的局面变成了和棋。
beast-flaw-loses = 这样走之后对方必胜。
beast-flaw-loses-later = 双方都走对的话，几步之内你会丢掉 { $animal }。

## Threats and mistakes in a race

hare-threat-finish = 这一步不让 { $who } 下回合获胜。
hare-flaw-allows-win = { $who } 可以马上到达终点。
hare-flaw-lettuce = 还有 { $lettuces } 🥬 没吃，却跑过了最后一个莴苣格。
hare-flaw-too-many = 还剩 { $left } 🥕，太多了，进不了终点。
hare-flaw-misses-turn = 停在兔子格，要停一回合。
hare-flaw-runs-dry = 只剩 { $left } 🥕，接下来 { $turns } 回合最好都用来赚萝卜。
hare-flaw-retreats = 为了 { $gain } 🥕，花了一回合，还退了 { $steps } 格。
hare-flaw-income = 错过了下回合数字格的 { $gain } 🥕。
hare-flaw-feeds = 让 { $who } 在数字格领到了 { $gain } 🥕。
hare-flaw-overspends = 一步就花了 { $cost } 🥕，只留下 { $left } 根。
hare-flaw-slow = 手里有 { $held } 🥕，却{ $steps ->
        [0] 原地不动
       *[other] 只前进了 { $steps } 格
    }。
