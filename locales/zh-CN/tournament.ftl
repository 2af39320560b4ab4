### Simplified Chinese. Model-written, and not checked by a native speaker.

## Commands

command-tournament = 在本频道举办锦标赛
command-tournament-create = 创建 3 到 64 人的锦标赛，你会自动报名
command-tournament-join = 报名参加本频道的锦标赛，也可以用来签到或归队
command-tournament-leave = 取消报名；已经开赛则是退赛
command-tournament-standings = 查看完整排名，仅自己可见
command-tournament-results = 获取排名和每轮结果的 CSV 文件
command-tournament-list = 列出本服务器过去和现在的锦标赛
command-tournament-start = 以主办人的身份开赛
command-tournament-add = 以主办人的身份邀请成员参赛
command-tournament-remove = 以主办人的身份移除一名选手
command-tournament-finish = 以主办人的身份提前结束锦标赛，按当前排名定名次
command-tournament-cancel = 以主办人的身份取消锦标赛
option-format = 对决常用 knockout 淘汰赛，赛跑常用 heats 分组赛；另有 round-robin 循环赛和 swiss 瑞士制
option-tournament-pace = 每步限时：live 2 分钟，casual 15 分钟，relaxed 24 小时，slow 3 天
option-tournament-name = 锦标赛的名称，最多 60 个字
option-starts = 自动开赛的时间，按服务器时区：2小时后、晚上8点、周五 20:00、2027-01-08 20:00
option-rounds = 瑞士制的轮数，1 到 15
option-repeat = 按 starts 的时间重复举办：weekly 每周，monthly 每月
option-invitee = 要邀请的成员；对方接受后才算报名
option-entrant = 要移除的选手

## Buttons

button-cancel = 取消比赛
button-cancel-tournament = 确定取消
button-check-in = 签到
button-come-back = 归队
button-finish = 立即结束
button-games = 对局
button-ready = 准备好了
button-remove-entrant = 移除
button-results = 成绩表
button-standings = 排名
button-start = 开赛
button-tournaments = 所有锦标赛

## The tournament's message

tournament-name = { $game }{ $format }
format-knockout = 淘汰赛
format-round-robin = 循环赛
format-swiss = 瑞士制比赛
format-heats = 分组赛和决赛
tournament-signup = 点**加入**报名（{ $most } 个名额，已报 { $entered } 人）。满 { $least } 人，主办人就可以开赛。
tournament-signup-scheduled = 点**加入**报名（{ $most } 个名额，已报 { $entered } 人）。至少需要 { $least } 人。
tournament-starts = { $when } 开赛（{ $countdown }）。
tournament-starts-weekly = { $when } 开赛（{ $countdown }），每周举办。
tournament-starts-monthly = { $when } 开赛（{ $countdown }），每月举办。
tournament-forecast = 按 { $entrants } 人计：{ $rounds } 轮，约 { $length }。
tournament-rounds = { $rounds } 轮
roughly-minutes = { $count } 分钟
roughly-hours = { $count } 小时
roughly-days = { $count } 天
tournament-check-in-ahead = 开赛前 15 分钟会通知你签到。
tournament-check-in = **签到已开始**：{ $entered } 人中已有 { $ready } 人签到。只有签到的人参赛，至少需要 { $least } 人。
round-number = 第 { $round } 轮
round-of = 第 { $round } 轮，共 { $rounds } 轮
round-final = 决赛
tournament-round = { $round } · { $playing } 局进行中
tournament-break = 第 { $round } 轮结束，共 { $rounds } 轮。下一轮将于{ $when }开始；所有人都点了**准备好了**就提前开始。
tournament-final = 决赛进行中。
tournament-won = 🏆 **{ $who } 夺得冠军。**
tournament-no-champion = 锦标赛已结束，没有冠军。
tournament-cancelled = 锦标赛已取消。
tournament-expired = 锦标赛还没开赛就过期了。
tournament-had-too-few = 人数不足，锦标赛已取消。
tournament-no-threads = 对局就在本频道进行，因为我在这里缺少“创建公共子区”或“在子区内发送消息”权限。
call-champion = 🏆 { $who } 夺得**{ $name }**冠军：

## An entrant's line

entrant-playing = 对局中
entrant-bye = 轮空
entrant-out = 已淘汰
entrant-withdrew = 已退赛
entrant-removed = 已移除
entrant-sitting-out = 暂停参赛
entrant-waiting = 下一轮上场
entrant-ready = 已准备
entrant-never-played = 未出场
entrant-final = 决赛第 { $place } 名
scoring-knockout = 按积分排定种子顺位。获胜或轮空得 1 分，输了就淘汰。和棋则交换先手重赛；再次和棋，顺位靠前的晋级。
scoring-round-robin = 获胜或轮空得 1 分，和棋得 ½ 分。同分先比括号里的数字（你战胜的对手的得分，加上战平的对手得分的一半），再比种子顺位。
scoring-swiss = 获胜或轮空得 1 分，和棋得 ½ 分。同分先比括号里的数字（对手的总分，未赛的对局按国际棋联规则计算），再比种子顺位。
scoring-heats = 每组不论人数，第一名得 { $points } 分，最后一名得 0 分，其间等差递减。前一半选手（最多六人）进入决赛，由决赛决定他们的名次。同分先比括号里的数字（对手的平均分），再比种子顺位。
original-scoring-swiss = 获胜或轮空得 1 分，和棋得 ½ 分。同分先比括号里的数字（对手的总分），再比种子顺位。
original-scoring-heats = 每组按名次依次得 { $points } 分。前一半选手（最多六人）进入决赛，由决赛决定名次。同分先比括号里的数字（对手的总分），再比种子顺位。

## What the channel is told

tournament-invitation = { $who }，{ $host } 邀请你参加**{ $name }**。
tournament-accepted = { $who } 已报名参加**{ $name }**。
tournament-declined = { $who } 谢绝了**{ $name }**的邀请。
call-check-in = **{ $name }**将在 { $when } 开赛。请点**签到**，没有签到的人不能参赛。
call-too-few = **{ $name }**因人数不足而取消：至少需要 { $least } 人，只来了 { $entered } 人。
series-next = 下一届将在 { $when } 开赛，现已开放报名。
series-over = 已经连续 { $misses } 次人数不足，不再重复举办。可以用 `/tournament create` 重新创建。
round-results = **第 { $round } 轮结果**
round-pairings = **对阵**
rounds-cut = { $entrants } 人赛 { $rounds } 轮就都交过手了，所以只赛这么多轮，而不是 { $chosen } 轮。
round-podium = **最终排名**
pairing-win = { $who } 胜 { $other }
pairing-draw = { $who } 和 { $other } 战平
pairing-forfeit = { $other } 弃权，{ $who } 获胜
pairing-had-bye = { $who } 轮空
pairing = { $who } 对 { $other }
pairing-bye = { $who } 本轮轮空，按获胜计分
pairing-bye-knockout = { $who } 本轮轮空，直接晋级
call-missed = { $who }，你错过了**{ $name }**的对局，这一局判负。其他成绩仍然有效；点**归队**之前不会再给你安排对局。
call-missed-last = { $who }，你错过了**{ $name }**的对局，这一局判负。这是你的最后一局，其他成绩仍然有效。
call-rehoused = { $thread } 已锁定或我无法访问，所以 { $players } 的对局改在本频道继续。
call-stuck = **{ $name }**有一局我已经一周无法访问，所以锦标赛按当前排名结束。
call-ended = ### { $name }已结束

## Private screens

tournament-which = 这条指令可能指不止一场锦标赛。你指哪一场？
admitted = 你已报名参加**{ $name }**。
admitted-check-in = 你已在**{ $name }**签到。第一局准备好后会通知你。
admitted-at-once = 你已加入**{ $name }**。还没有人走棋，所以你从第一轮开始参赛。
admitted-late = 你已加入**{ $name }**，从下一轮开始上场。错过的轮次不得分。
admitted-back = 你已回到**{ $name }**，从下一轮开始上场。
admitted-ready = 你已准备好。所有人都准备好或休息结束后，**{ $name }**的下一轮就开始。
tournament-withdraw-ask = 要退出**{ $name }**吗？正在下的那一局会算作认输，已有的成绩仍然有效。
tournament-you-withdrew = 你已经退赛。
tournament-remove-ask = 要把 { $who } 移出**{ $name }**吗？对方正在下的那一局判负，已有的成绩仍然有效。
tournament-removed = 已移除 { $who }。除非你用 `/tournament add` 邀请，对方不能再报名。
tournament-finish-ask = 要立即按当前排名结束**{ $name }**吗？进行中的对局会作废。
tournament-finished = 锦标赛已结束。
tournament-cancel-ask = 要取消**{ $name }**吗？进行中的对局会作废，已经下完的仍然有效。
tournament-cancel-series = 之后也不再重复举办。
tournaments-heading = ### 本服务器的锦标赛
tournaments-open = 查看一场锦标赛
listed-signup = 报名中
listed-no-champion = 没有冠军
listed-called-off = 已取消

## The file of results. No cell may begin with a sign, or look like a date.

tournament-results = **{ $name }**的成绩表，可以用电子表格打开。对手以名次表示。
csv-rank = 名次
csv-name = 选手
csv-points = 得分
csv-tie-break = 小分
csv-status = 状态
csv-champion = 冠军
csv-place = { $of } 人中第 { $place } 名
csv-win = 胜 #{ $opponent }
csv-draw = 和 #{ $opponent }
csv-loss = 负 #{ $opponent }
csv-forfeit-win = 胜 #{ $opponent }（未赛）
csv-forfeit-loss = 负 #{ $opponent }（未赛）
csv-unfinished = 未结束
csv-void = 作废

## A start time that will not do

start-unreadable = 我看不懂这个开赛时间。
start-no-time = 只写了日期，没有写几点。
start-which-half = 这个时间有歧义：可能是上午，也可能是晚上。请加上“上午”或“晚上”，或写成 `20:00`。
start-which-day = 这个日期有歧义，可以有两种理解。请按年、月、日的顺序写出日期。
start-skipped = 那天没有这个时间，因为夏令时开始，时钟会拨快。请提前或推后一小时。
start-twice = 这个时间有歧义：那天时钟会拨回，它会出现两次。第一次请粘贴 `{ $first }`，第二次请粘贴 `{ $second }`。
start-past = { $when } 已经过去了。请选一个更晚的时间。
start-too-far = 这个时间在一年以后。请选一个更早的时间。
start-forms = `starts` 可以写成 `2小时后`、`晚上8点`、`周五 20:00`、`2027-01-08 20:00`，或粘贴 Discord 时间戳。本服务器的时区是 `{ $zone }`，管理员可以用 `/settings` 修改。

## Refusals

no-tournament = 这里没有锦标赛。可以用 `/tournament create` 创建一个。
tournament-closed = 这场锦标赛已经结束。`/tournament standings` 可以看结果，`/tournament create` 可以再办一场。
tournament-started = 这场锦标赛已经开赛。`/tournament standings` 可以看战况。
tournament-not-started = 这场锦标赛还没开赛，无法提前结束。可以用 `/tournament cancel` 取消。
tournament-no-results = 这场锦标赛没有开赛，所以没有成绩。`/tournament list` 可以看其他锦标赛。
tournament-exists =
    本频道已经有一场锦标赛：{ $link }
    一个频道只能同时有一场在报名、一场在进行。请换个频道创建，或者等一等。
tournament-host-only = 只有锦标赛的主办人或版主可以这样做。
tournament-host-plays = 你自己也是选手，所以开赛后这件事要由版主来做。请找有**管理消息**权限的人。
tournament-needs-moderator = 本服务器只有版主可以创建锦标赛。请找有**管理消息**权限的人。
tournament-no-heats = 分组赛只适用于最多能坐六人的游戏。请选 `knockout`、`round-robin` 或 `swiss`。
repeat-needs-start = `repeat` 需要一个开赛时间。请加上 `starts`，例如 `周五 20:00`。
rounds-need-swiss = 只有瑞士制可以选择 `rounds`。请去掉它，或把赛制改为 `swiss`。
rounds-out-of-range = `rounds` 必须在 { $least } 到 { $most } 之间。
tournament-already-in = 你已经在名单上了。轮到你时会通知你。
tournament-you-are-out = 你在这场锦标赛里已经没有对局了。`/tournament standings` 可以看战况。
tournament-you-were-removed = 你已被移出这场锦标赛，只有主办人邀请才能再报名。
tournament-too-late = 这场锦标赛已经开赛，来不及加入了。瑞士制在前半程可以中途加入，其他赛制只能在有人走第一步之前加入。
tournament-entrants-only = 这个按钮只供选手使用。如果还来得及，可以用 `/tournament join` 报名。
tournament-not-in = 没有什么可退出的：你没有报名这场锦标赛，或者已经出局了。
tournament-full = { $most } 个名额已满。可以在别的频道再办一场。
tournament-too-few = 至少需要 { $least } 人，现在只有 { $entered } 人。请叫其他人点**加入**。
tournament-too-few-checked-in = 至少需要 { $least } 人签到，现在只有 { $entered } 人。请叫其他人点**签到**。
tournament-no-bots = 机器人不能参加锦标赛。请选择一位成员。
tournament-invitee-in = { $who } 已经报名了。
tournament-invitee-out = { $who } 在这场锦标赛里已经没有对局了。
tournament-invited-before = 已经邀请过 { $who }。对方仍然可以用 `/tournament join` 报名。
tournament-too-many-invited = 一场锦标赛最多发出 { $most } 份邀请。请其他人用 `/tournament join` 报名。
tournament-invitation-of-other = 这份邀请是给 { $who } 的。你可以用 `/tournament join` 报名。
tournament-accepted-already = 你已经报名了。可以用 `/tournament leave` 退出。
tournament-no-entrant = { $who } 不在这场锦标赛里。`/tournament standings` 可以看名单。
option-of-other-game = { $game }没有 `{ $option }` 这个选项，请去掉它。
