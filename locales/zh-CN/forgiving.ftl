### Simplified Chinese. Model-written, and not checked by a native speaker.

## Clocks

turn-deadline-reserve = 这一步{ $deadline }到时 · 备用时间 { $span }
turn-deadline-no-reserve = { $deadline }超时 · 没有备用时间
turn-on-reserve = ⏳ 备用时间{ $deadline }用完
span-days = { $count } 天
span-hours = { $count } 小时
span-minutes = { $count } 分钟
span-seconds = { $count } 秒
button-give-time = 给对方加时
time-given = { $who } 的备用时间增加了 { $span }。
time-enough = 这一局不能再加时了。想停下计时，请用 `/table pause`。
lobby-has-pace = 本频道的房间用的是另一种节奏，房主可以在**设置**里修改：{ $link }
stand-in = 🤖 电脑

## Away

option-away = 休假几天：所有服务器的休闲和慢棋对局都会等你；填 0 表示回来
preference-away = 🌴 你休假到 { $until }。你仍然可以走棋，所有服务器的休闲和慢棋对局都会等你。锦标赛、快棋和轻快对局照常计时。
preference-here = 要出门？用 `/preferences away` 让较慢的对局等你。还能休假 { $left } 天。
away-too-long = 每年最多休假 { $most } 天，你还剩 { $left } 天。请填 0 到 { $left }。
button-end-absence = 我回来了
turn-away = 🌴 { $who } 休假到 { $until }
button-call-off = 取消对局
call-off-ask = 要取消这局{ $game }吗？它才刚开始，又有玩家在休假，所以不计任何成绩。
called-off = 对局已取消。
call-off-nobody-away = 只有别的玩家在休假时，才能取消对局。
call-off-too-late = 这一局已经下了不少，不能取消。等大家回来就会继续。

## Slips

option-confirm = 每一步是否先给你确认再走
preference-confirm-on = ✋ 每一步都先给你确认再走。
preference-confirm-off = ⚡ 你的每一步都立即走出。
button-confirm-on = 走棋前确认
button-confirm-off = 不再确认
move-ask = **要这么走吗？**
    { $action }
command-hare-undo = 在不计分的比赛里悔一步棋，或者同意别人悔棋
command-beast-undo = 在不计分的对局里悔一步棋，或者同意对方悔棋
button-undo = 悔棋
button-agree-undo = 同意悔棋
offer-undo = { $who } 请求悔棋。
offer-allow-undo = 已同意：{ $who }。
undo-rated = 计分对局和锦标赛不能悔棋。怕点错的话，可以每一步都先确认再走。
undo-no-move = 你还没有可以悔的棋。
undo-luck = 这一步不能悔，因为已经看到了翻子、掷骰或抽卡的结果。
undo-departure = 这一步不能悔：之后有玩家退出了。

## Ending a duel

button-run-out = 结束追逐
still-open = 现在还有一方能追上对方，所以要下完。
offer-resign = { $who } 想认输。
button-agree-resign = 接受认输
button-finish-off = 下到最后
computer-thinks = 电脑正在思考，等它走完再求和吧。

## Lines that notify. A link to the board follows each but the last.

call-draw = { $who }，{ $other } 在{ $game }里求和：
call-pause = { $who }，{ $other } 申请暂停{ $game }：
call-resume = { $who }，{ $other } 要继续{ $game }：
call-undo = { $who }，{ $other } 在{ $game }里请求悔棋：
call-declined = { $who }，你在{ $game }里的提议被拒绝了：
call-won = { $who }，{ $game }结束了，{ $other } 获胜：
call-drawn = { $who }，{ $game }以和棋结束：
call-called-off = { $who }，你的{ $game }被取消了：
call-challenge-declined = { $who }，你的{ $game }挑战被拒绝了：
call-expired = { $who }，你的{ $game }等了太久还没开始，已经关闭：
call-idle = { $who }，你已经好几周没在{ $game }里走棋了。再不走，{ $deadline }就会判负：
call-abandoned = { $who }，你的{ $game }已有 30 天没人走棋，现已关闭，不计任何成绩：
call-taken-over = { $game }的这个座位由电脑接着下。
