### Simplified Chinese. Model-written, and not checked by a native speaker.

## Finding an opponent

command-play = 找对手：加入本服务器正在等人的对局，没有就开一局
option-wanted-game = 哪种棋；两个选项都不填，就看看谁在等
option-wanted-pace = 只加入这个节奏的对局，没有就按它开一局
play-heading = ### 正在等人
play-nobody = 现在没有人在等。你可以开一局，等人的时候先和电脑下。
play-alerts-hint = 打开 `/preferences alerts`，有人找对手时就会提醒你。
play-begun =
    你和 **{ $who }** 的{ $game }开始了：{ $link }
    -# { $pace }
play-joined =
    你已入座{ $game }，同桌有 **{ $who }**。等房主开始：{ $link }
    -# { $pace }
play-still-waiting =
    你已经在等这样的对局了：{ $link }
    可以先和电脑下，有人来了会叫你。
play-gone = 这一局已经不等人了。用 `/play` 看看还有哪些。
alert = 🔔 **{ $host }** 在找人下{ $game }（{ $pace }）。
call-host = { $host }，**{ $who }** 加入了你的房间。准备好就开始吧：{ $link }
lobby-waited = 没人再来了？可以让电脑坐满空位。
lobby-not-waited = 刚刚有人进出，房间会再等一会儿。房主仍然可以直接开始。
button-play = 来一局
button-computer = 和电脑下
button-fill = 用电脑补满并开始

## Alerts

option-alerts = 有人找对手时是否提醒你，每小时最多一次
preference-alerts-on = 📣 有人找对手时会提醒你，每小时最多一次。
preference-alerts-off = 💤 有人找对手时不会通知你。
button-alerts-on = 开启约局通知
button-alerts-off = 关闭约局通知

## Watching

command-watch = 本服务器正在进行的对局及链接
option-watched-member = 只看这名成员的对局
watch-heading = ### 正在进行
watch-none = 你能看到的频道里没有正在进行的对局。用 `/play` 找个对手吧。
watch-none-of = 在你能看到的频道里，这名成员没有正在进行的对局。
watch-now = **正在下** · { $game } · { $link }
button-watch = 观战
