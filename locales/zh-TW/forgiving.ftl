### Traditional Chinese. Model-written, and not checked by a native speaker.

## Clocks

turn-deadline-reserve = 這一步{ $deadline }到期 · 備用時間 { $span }
turn-deadline-no-reserve = { $deadline }逾時 · 沒有備用時間
turn-on-reserve = ⏳ 備用時間{ $deadline }用完
span-days = { $count } 天
span-hours = { $count } 小時
span-minutes = { $count } 分鐘
span-seconds = { $count } 秒
button-give-time = 多給對方時間
time-given = { $who } 的備用時間增加了 { $span }。
time-enough = 這一局不能再加時間了。想停下計時，請用 `/table pause`。
lobby-has-pace = 本頻道的房間用的是另一種節奏，房主可以在**設定**裡修改：{ $link }
stand-in = 🤖 電腦

## Away

option-away = 休假幾天：所有伺服器的休閒和慢棋對局都會等你；填 0 表示回來
preference-away = 🌴 你休假到 { $until }。你仍然可以走棋，所有伺服器的休閒和慢棋對局都會等你。錦標賽、快棋和輕快對局照常計時。
preference-here = 要出門？用 `/preferences away` 讓較慢的對局等你。還能休假 { $left } 天。
away-too-long = 每年最多休假 { $most } 天，你還剩 { $left } 天。請填 0 到 { $left }。
button-end-absence = 我回來了
turn-away = 🌴 { $who } 休假到 { $until }
button-call-off = 取消對局
call-off-ask = 要取消這局{ $game }嗎？它才剛開始，又有玩家在休假，所以不計任何成績。
called-off = 對局已取消。
call-off-nobody-away = 只有別的玩家在休假時，才能取消對局。
call-off-too-late = 這一局已經下了不少，不能取消。等大家回來就會繼續。

## Slips

option-confirm = 每一步是否先給你確認再走
preference-confirm-on = ✋ 每一步都先給你確認再走。
preference-confirm-off = ⚡ 你的每一步都立即走出。
button-confirm-on = 走棋前確認
button-confirm-off = 不再確認
move-ask = **要這麼走嗎？**
    { $action }
command-hare-undo = 在不計分的比賽裡悔一步棋，或者同意別人悔棋
command-beast-undo = 在不計分的對局裡悔一步棋，或者同意對方悔棋
button-undo = 悔棋
button-agree-undo = 同意悔棋
offer-undo = { $who } 請求悔棋。
offer-allow-undo = 已同意：{ $who }。
undo-rated = 計分對局和錦標賽不能悔棋。怕按錯的話，可以每一步都先確認再走。
undo-no-move = 你還沒有可以悔的棋。
undo-luck = 這一步不能悔，因為已經看到翻子、擲骰或抽卡的結果。
undo-departure = 這一步不能悔：之後有玩家退出了。

## Ending a duel

button-run-out = 結束追逐
still-open = 現在還有一方追得上對方，所以要下完。
offer-resign = { $who } 想認輸。
button-agree-resign = 接受認輸
button-finish-off = 下到最後
computer-thinks = 電腦正在思考，等它走完再求和吧。

## Lines that notify. A link to the board follows each but the last.

call-draw = { $who }，{ $other } 在{ $game }裡求和：
call-pause = { $who }，{ $other } 申請暫停{ $game }：
call-resume = { $who }，{ $other } 要繼續{ $game }：
call-undo = { $who }，{ $other } 在{ $game }裡請求悔棋：
call-declined = { $who }，你在{ $game }裡的提議被拒絕了：
call-won = { $who }，{ $game }結束了，{ $other } 獲勝：
call-drawn = { $who }，{ $game }以和棋結束：
call-called-off = { $who }，你的{ $game }被取消了：
call-challenge-declined = { $who }，你的{ $game }挑戰被拒絕了：
call-expired = { $who }，你的{ $game }等了太久還沒開始，已經關閉：
call-idle = { $who }，你已經好幾週沒在{ $game }裡走棋了。再不走，{ $deadline }就會判負：
call-abandoned = { $who }，你的{ $game }已有 30 天沒人走棋，現已關閉，不計任何成績：
call-taken-over = { $game }的這個座位由電腦接著下。
