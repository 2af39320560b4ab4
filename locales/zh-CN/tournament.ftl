### Simplified Chinese. Model-written, and not checked by a native speaker.

## Commands

command-tournament = 在本频道举办锦标赛
command-tournament-create = 创建 3 到 64 人的锦标赛，你会自动报名
command-tournament-join = 报名参加本频道的锦标赛
command-tournament-leave = 取消报名；已经开赛则是退赛
command-tournament-start = 以主办人的身份开赛
command-tournament-standings = 查看完整排名，仅自己可见
command-tournament-cancel = 以主办人的身份取消锦标赛
option-format = 对决常用 knockout 淘汰赛，赛跑常用 heats 分组赛；另有 round-robin 循环赛和 swiss 瑞士制
option-tournament-pace = 每步限时：live 2 分钟，casual 15 分钟，relaxed 24 小时，slow 3 天

button-cancel = 取消比赛
button-cancel-tournament = 确定取消
button-games = 对局
button-standings = 排名
button-start = 开赛

## The tournament's message

tournament-name = { $game }{ $format }
format-knockout = 淘汰赛
format-round-robin = 循环赛
format-swiss = 瑞士制比赛
format-heats = 分组赛和决赛
tournament-signup = 点**加入**报名（{ $most } 个名额，已报 { $entered } 人）。满 { $least } 人，主办人就可以开赛。
tournament-round = 第 { $round } 轮，共 { $rounds } 轮 · { $playing } 局进行中
tournament-final = 决赛进行中。
tournament-won = 🏆 **{ $who } 夺得冠军。**
tournament-cancelled = 锦标赛已取消。
tournament-expired = 锦标赛还没开赛就过期了。
tournament-no-threads = 对局就在本频道进行，因为我在这里缺少“创建公共子区”或“在子区内发送消息”权限。
call-champion = 🏆 { $who } 夺得{ $game }冠军：

entrant-playing = 对局中
entrant-bye = 轮空
entrant-out = 已淘汰
entrant-withdrew = 已退赛
entrant-final = 决赛第 { $place } 名

scoring-knockout = 按积分排定种子顺位。获胜或轮空得 1 分，输了就淘汰。和棋则交换先手重赛；再次和棋，顺位靠前的晋级。
scoring-round-robin = 获胜或轮空得 1 分，和棋得 ½ 分。同分先比括号里的数字（你战胜的对手的得分，加上战平的对手得分的一半），再比种子顺位。退赛者排在最后。
scoring-swiss = 获胜或轮空得 1 分，和棋得 ½ 分。同分先比括号里的数字（对手的总分），再比种子顺位。退赛者排在最后。
scoring-heats = 每组按名次依次得 { $points } 分。前一半选手（最多六人）进入决赛，由决赛决定名次。同分先比括号里的数字（对手的总分），再比种子顺位。退赛者排在最后。

## Private screens

tournament-withdraw-ask = 要退出{ $game }吗？你正在下的那一局会算作认输，而且不能再回来。
tournament-you-withdrew = 你已经退赛。
tournament-cancel-ask = 要取消{ $game }吗？进行中的对局会作废，已经下完的仍然有效。

## Refusals

no-tournament = 这里没有锦标赛。可以用 `/tournament create` 创建一个。
tournament-closed = 这场锦标赛已经结束。`/tournament standings` 可以看结果，`/tournament create` 可以再办一场。
tournament-started = 这场锦标赛已经开赛。`/tournament standings` 可以看战况。
tournament-exists =
    本频道已经有一场锦标赛：{ $link }
    请换个频道创建，或者等它结束。
tournament-host-only = 只有锦标赛的主办人或版主可以这样做。
tournament-needs-moderator = 本服务器只有版主可以创建锦标赛。请找有**管理消息**权限的人。
tournament-no-heats = 分组赛只适用于最多能坐六人的游戏。请选 `knockout`、`round-robin` 或 `swiss`。
tournament-already-in = 你已经报名了。第一局准备好后会通知你。
tournament-not-in = 没有什么可退出的：你没有报名这场锦标赛，或者已经出局了。
tournament-full = { $most } 个名额已满。可以在别的频道再办一场。
tournament-too-few = 至少需要 { $least } 人，现在只有 { $entered } 人。请叫其他人点**加入**。
option-of-other-game = { $game }没有 `{ $option }` 这个选项，请去掉它。
