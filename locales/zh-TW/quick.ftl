### Traditional Chinese, as used in Taiwan. Model-written, and not checked by a native speaker.

## Finding an opponent

command-play = 找對手：加入本伺服器正在等人的對局，沒有就開一局
option-wanted-game = 哪種棋；兩個選項都不填，就看看誰在等
option-wanted-pace = 只加入這個節奏的對局，沒有就照它開一局
play-heading = ### 正在等人
play-nobody = 現在沒有人在等。你可以開一局，等人的時候先和電腦下。
play-alerts-hint = 開啟 `/preferences alerts`，有人找對手時就會提醒你。
play-begun =
    你和 **{ $who }** 的{ $game }開始了：{ $link }
    -# { $pace }
play-joined =
    你已入座{ $game }，同桌有 **{ $who }**。等房主開始：{ $link }
    -# { $pace }
play-still-waiting =
    你已經在等這樣的對局了：{ $link }
    可以先和電腦下，有人來了會叫你。
play-gone = 這一局已經不等人了。用 `/play` 看看還有哪些。
alert = 🔔 **{ $host }** 在找人下{ $game }（{ $pace }）。
call-host = { $host }，**{ $who }** 加入了你的房間。準備好就開始吧：{ $link }
lobby-waited = 沒人再來了？可以讓電腦坐滿空位。
lobby-not-waited = 剛剛有人進出，房間會再等一下。房主仍然可以直接開始。
button-play = 來一局
button-computer = 和電腦下
button-fill = 用電腦補滿並開始

## Alerts

option-alerts = 有人找對手時是否提醒你，每小時最多一次
preference-alerts-on = 📣 有人找對手時會提醒你，每小時最多一次。
preference-alerts-off = 💤 有人找對手時不會通知你。
button-alerts-on = 開啟約戰通知
button-alerts-off = 關閉約戰通知

## Watching

command-watch = 本伺服器正在進行的對局及連結
option-watched-member = 只看這名成員的對局
watch-heading = ### 正在進行
watch-none = 你看得到的頻道裡沒有正在進行的對局。用 `/play` 找個對手吧。
watch-none-of = 在你看得到的頻道裡，這名成員沒有正在進行的對局。
watch-now = **正在下** · { $game } · { $link }
button-watch = 觀戰
