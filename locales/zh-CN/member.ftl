### Simplified Chinese. Model-written, and not checked by a native speaker.

## Commands

command-games = 你在本服务器或这个聊天里还没下完的对局，轮到你的排在前面
command-preferences = 设置提醒、挑战和走棋确认，或者休假几天
command-forget = 下载你的数据，或者从所有服务器和私信删除
option-notifications = 轮到你、有提议或出结果时是否提醒你
option-challenges = 其他成员能否挑战你

## Games

games-heading = ### 你的对局
games-none = 你在本服务器没有未结束的对局。选一款棋开始吧。

## Preferences

preferences-heading = ### 你在本服务器的个人设置
preference-notifications-on = 🔔 轮到你、有提议或出结果时会提醒你。
preference-notifications-off = 🔕 轮到你、有提议或出结果时都不会提醒你。计时照常进行，记得查看 `/games`。
preference-challenges-on = ⚔️ 其他成员可以挑战你。
preference-challenges-off = 🛡️ 没有人能挑战你，你仍然可以挑战别人。
button-notifications-on = 开启提醒
button-notifications-off = 关闭提醒
button-challenges-on = 允许挑战
button-challenges-off = 拒绝挑战

## Their data

forget-ask =
    ### 删除你的数据？
    这适用于装有本机器人的**所有服务器**和所有私信，而且无法恢复。
    - 你未结束的对局一律认输，并退出所有锦标赛。
    - 你的名字、ID、积分、个人设置和每日一题记录都会删除。
    - 你下过的对局会为对手保留，你的座位改为匿名。
    - 屏蔽和版主的处罚仍然有效，只是用一个代码代替你的 ID。
    - 已经发到 Discord 里的消息不会删除。
button-export = 下载我的数据
button-forget = 删除我的数据
export = 这是所有服务器和私信里保存的关于你的全部数据。
export-cut = 你最早的 { $count } 局在一个文件里放不下，可以向运行机器人的人索取。
forgotten = 你的数据已删除。以后再玩，就从头开始。
forgetting = 正在删除你的数据，对局较多，需要一点时间。以后再玩会从头开始。
erasure-under-way = 有玩家的数据仍在删除中，请过一分钟再试。
