### Simplified Chinese. Model-written, and not checked by a native speaker.

## Starting

command-beast-crowd = 全频道一起对战电脑，每一步由投票决定
command-hare-crowd = 全频道一起和电脑赛跑，每一步由投票决定
option-crowd-level = 电脑的水平：easy 简单，medium 中等（默认），hard 困难
option-window = 每回合从第一票到计票的秒数：10 到 86400，默认 30
crowd-bad-window = `window` 的单位是秒，范围是 { $least } 到 { $most }（一天）。不填就是 30。
crowd-already = 本频道已经在对战电脑了。请到这里投票：{ $link }
crowd-again-on = 新的一局马上出现在本频道。

## Voting

crowd-name = 大家
crowd-turn = { $badge } **请大家投票**选下一步
crowd-waits = 第一票之后 { $window }计票
crowd-closes = 已有 { $votes } 票，{ $when }计票
crowd-no-votes = 🗳️ 还没有人投票
crowd-voted =
    🗳️ 你投给了：{ $mv }
    -# { $when }计票。在那之前，另选一步就能改票。
crowd-thinking = 电脑正在思考。等它走完再投票。

## The end

button-crowd-end = 结束
button-crowd-confirm-end = 结束这一局
button-crowd-again = 再来一局
crowd-end-ask = 要替全频道结束这一局吗？双方都不计胜负，而且无法恢复。
crowd-not-host = 只有开局的人或版主可以结束这一局。一周没有人投票，它也会自动结束。
crowd-over = 这一局已经结束了。
crowd-you-ended = 你结束了这一局。
crowd-ended = **这一局被提前结束，**双方都不计胜负。
crowd-idle = **这一局已关闭：**一周没有人投票，双方都不计胜负。
crowd-caption = { $game } · { $voters } 人投过票
crowd-most = 🗳️ **投得最多：**{ $names }
crowd-best = 🎯 **投得最准：**{ $names }
crowd-best-means = “准”指投给了困难电脑自己会走的那一步。
crowd-credit = { $name }（{ $count }）
crowd-nobody = 没有人
crowd-score = 本服务器合力对战{ $level }电脑：{ $tally }
