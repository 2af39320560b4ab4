### Traditional Chinese, as used in Taiwan. Model-written, and not checked by a native speaker.

## The board

rated = 計分
unrated = 不計分
turn = **輪到你了，**{ $who }
turn-deadline = { $deadline }逾時
turn-number = 第 { $number } 步
turn-thinking = { $who } 正在思考……
turn-paused = **已暫停，**接下來輪到 { $who }
turn-pause-ends = { $deadline }自動繼續
turn-others = 其他玩家：{ $who }
offer-draw = { $who } 求和。
offer-pause = 申請暫停：{ $who }。
offer-resume = 同意繼續：{ $who }。
thread-signpost = { $game } · { $players } · 在單獨的討論串裡進行。
left-resign = { $who } 認輸了。
left-timeout = { $who } 逾時了。
left-removed = { $who } 被移出了對局。

## Lines that notify

call-turn = { $who }，{ $game }輪到你了：
call-reminder = { $who }，你的{ $game }將在{ $deadline }逾時：
call-invitation = { $who }，有人邀請你下{ $game }：
call-terms = { $who }，{ $game }的設定改了，請確認：
call-gather = { $who }，你們的{ $game }在這裡：

## The end

result-win = 🏆 **{ $who } 獲勝。**{ $why }
result-draw = 🤝 **和棋。**{ $why }
result-void = **本局作廢，**不計任何成績。
result-place = `#{ $place }` { $who }
result-points = { $before } → { $after }（{ $change }）
result-series = 累計勝局：{ $wins }
result-step = 下局 🤖 { $step }/{ $steps } 級
result-matched = 電腦這局是第 { $step } 級。你贏了它就變強，你輸了它就變弱。
result-matched-hinted = 電腦這局是第 { $step } 級。你用過提示或悔過棋，所以等級不變。

## Private screens

played = 已走：{ $played }
more = **{ $game }**
resign-ask = 這局{ $game }要認輸嗎？認輸後不能反悔。
resign-ask-rated = 這局{ $game }要認輸嗎？排行榜上會記一負，而且不能反悔。
resigned = 你認輸了。
offered = 你的提議已顯示在棋盤上。
hint =
    💡 { $advice }
    { $reason }
hint-heading = **提示：只適用於第 { $number } 步**
reason-wins = 這一步直接獲勝。
record-running = 這是到目前為止的棋譜。對局結束後再下載一次，就能核對運氣。
record-over = 這是本局棋譜。用 `menagerie verify { $file }` 可以核對每一次擲骰、抽卡和擺子。
channel-games = 你在這裡沒有座位。本頻道正在進行的對局有：
state-yours = **輪到你**
state-running = 進行中
state-paused = 已暫停
state-waiting = 等待開始
state-over = 已結束

## Refusals

stale = 局面已經變了，剛才的點選沒有生效。現在的棋盤是：
game-over = 這一局已經結束，不能再走了。
game-paused = 對局已暫停。大家都點**繼續**，或是暫停時間結束，就會恢復。
not-paused = 對局沒有暫停。
not-your-turn = 現在輪到 { $who }，請稍等。
not-begun = 對局還沒開始。人到齊後由房主點**開始**。
not-accepted = 對方接受挑戰後，對局才會開始。
hands-first = 先猜拳：請在棋盤上選擇出什麼。
spectator = 你不是這一局的玩家。{ $start }
you-left = 你已經退出了這一局，其他人還在繼續。
no-table = 你在本頻道沒有這種對局。{ $start }
lessons-tap = -# 在做教學或題目？請用它下方的按鈕和選單。
no-table-here = 你在本頻道沒有這種對局，不過這裡有一局：{ $link }
no-table-but-invited = 你還沒有這種對局，不過有人邀請了你：{ $link }
no-record = 你還沒在本頻道下過這種棋。{ $start }
table-gone = 本伺服器沒有這一局。
table-elsewhere = 這一局已經搬到別處：{ $link }
hint-rated = 計分對局和錦標賽沒有提示。和電腦下，或者開局時選 `rated: False`，才能用提示。
already-offered = 你已經提議過了，請等對方答覆。
offer-lapsed = 這個提議已經失效了。
computer-plays-on = 電腦覺得還有機會贏，要繼續下。再走一步後可以重新求和。
tournament-no-pause = 錦標賽對局不能暫停，否則整輪比賽都要等它。
