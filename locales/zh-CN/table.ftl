### Simplified Chinese. Model-written, and not checked by a native speaker.

## The board

rated = 计分
unrated = 不计分
turn = **轮到你了，**{ $who }
turn-deadline = { $deadline }超时
turn-number = 第 { $number } 步
turn-thinking = { $who } 正在思考……
turn-paused = **已暂停，**接下来轮到 { $who }
turn-pause-ends = { $deadline }自动继续
turn-others = 其他玩家：{ $who }
offer-draw = { $who } 求和。
offer-pause = 申请暂停：{ $who }。
offer-resume = 同意继续：{ $who }。
thread-signpost = { $game } · { $players } · 在单独的子区里进行。
left-resign = { $who } 认输了。
left-timeout = { $who } 超时了。
left-removed = { $who } 被移出了对局。

## Lines that notify

call-turn = { $who }，{ $game }轮到你了：
call-reminder = { $who }，你的{ $game }将在{ $deadline }超时：
call-invitation = { $who }，有人邀请你下{ $game }：
call-terms = { $who }，{ $game }的设置改了，请确认：
call-gather = { $who }，你们的{ $game }在这里：

## The end

result-win = 🏆 **{ $who } 获胜。**{ $why }
result-draw = 🤝 **和棋。**{ $why }
result-void = **本局作废，**不计任何成绩。
result-place = `#{ $place }` { $who }
result-points = { $before } → { $after }（{ $change }）
result-series = 累计胜局：{ $wins }
result-step = 下局 🤖 { $step }/{ $steps } 级
result-matched = 电脑这局是第 { $step } 级。你赢了它就变强，你输了它就变弱。
result-matched-hinted = 电脑这局是第 { $step } 级。你用过提示或悔过棋，所以级别不变。

## Private screens

played = 已走：{ $played }
more = **{ $game }**
resign-ask = 这局{ $game }要认输吗？认输后不能反悔。
resign-ask-rated = 这局{ $game }要认输吗？排行榜上会记一负，而且不能反悔。
resigned = 你认输了。
offered = 你的提议已显示在棋盘上。
hint =
    💡 { $advice }
    { $reason }
hint-heading = **提示：只适用于第 { $number } 步**
reason-wins = 这一步直接获胜。
record-running = 这是到目前为止的棋谱。对局结束后再下载一次，就能核对运气。
record-over = 这是本局棋谱。用 `menagerie verify { $file }` 可以核对每一次掷骰、抽卡和摆子。
channel-games = 你在这里没有座位。本频道正在进行的对局有：
state-yours = **轮到你**
state-running = 进行中
state-paused = 已暂停
state-waiting = 等待开始
state-over = 已结束

## Refusals

stale = 局面已经变了，刚才的点击没有生效。现在的棋盘是：
game-over = 这一局已经结束，不能再走了。
game-paused = 对局已暂停。大家都点**继续**，或者暂停时间结束，就会恢复。
not-paused = 对局没有暂停。
not-your-turn = 现在轮到 { $who }，请稍等。
not-begun = 对局还没开始。人到齐后由房主点**开始**。
not-accepted = 对方接受挑战后，对局才会开始。
hands-first = 先猜拳：请在棋盘上选择出什么。
spectator = 你不是这一局的玩家。{ $start }
you-left = 你已经退出了这一局，其他人还在继续。
no-table = 你在本频道没有这种对局。{ $start }
lessons-tap = -# 在做教程或题目？请用它下方的按钮和菜单。
no-table-here = 你在本频道没有这种对局，不过这里有一局：{ $link }
no-table-but-invited = 你还没有这种对局，不过有人邀请了你：{ $link }
no-record = 你还没在本频道下过这种棋。{ $start }
table-gone = 本服务器没有这一局。
table-elsewhere = 这一局已经搬到别处：{ $link }
hint-rated = 计分对局和锦标赛没有提示。和电脑下，或者开局时选 `rated: False`，才能用提示。
already-offered = 你已经提议过了，请等对方答复。
offer-lapsed = 这个提议已经失效了。
computer-plays-on = 电脑觉得还有机会赢，要继续下。再走一步后可以重新求和。
tournament-no-pause = 锦标赛对局不能暂停，否则整轮比赛都要等它。
