### Simplified Chinese. Model-written, and not checked by a native speaker.

## Commands

command-tournament = 在本频道举办锦标赛
command-tournament-create = 举办锦标赛或每周的游戏之夜，3 到 64 人
command-tournament-join = 报名参加本频道的锦标赛，也可以用来签到或归队
command-tournament-leave = 取消报名；已经开赛则是退赛
command-tournament-standings = 查看完整排名，仅自己可见
command-tournament-results = 获取排名和每轮结果的 CSV 文件
command-tournament-list = 列出本服务器过去和现在的锦标赛
command-tournament-edit = 修改本频道的报名，以及之后的系列赛
command-tournament-skip = 跳过系列赛的一次日期，已报名的人保留
command-tournament-start = 立即开始你主办的锦标赛
command-tournament-add = 邀请成员参加你主办的锦标赛
command-tournament-remove = 从你主办的锦标赛中移除一名选手
command-tournament-finish = 提前结束你主办的锦标赛，按当前排名定名次
command-tournament-cancel = 取消你主办的锦标赛
option-format = 赛制。对决通常用淘汰赛，赛跑通常用分组赛
option-tournament-pace = 每步限时：live 2 分钟，casual 15 分钟，relaxed 24 小时，slow 3 天
option-tournament-name = 锦标赛的名称，最多 60 个字
option-starts = 自动开赛的时间，按服务器时区：2小时后、晚上8点、周五 20:00、2027-01-08 20:00
option-rounds = 瑞士制的轮数，1 到 15
option-repeat = 每周或每月在同一时间再办一次
option-new-repeat = 今后多久办一次。选“不再重复”，这次就是最后一次
option-tournament-role = 每次报名提醒一次的身份组。它必须允许被提及，且只有版主可以设置
option-invitee = 要邀请的成员；对方接受后才算报名
option-entrant = 要移除的选手

## Buttons

button-cancel = 取消比赛
button-cancel-tournament = 取消比赛
button-check-in = 签到
button-come-back = 归队
button-finish = 立即结束
button-games = 对局
button-ready = 准备好了
button-remove-entrant = 移除
button-results = 成绩表
button-standings = 排名
button-start = 开赛
button-tournament-details = 赛制说明
button-tournament-help = 如何主办
button-tournament-more-help = 更多帮助
button-tournament-no-role = 不再提醒该身份组
button-tournament-remind = 恢复提醒
button-tournament-series = 总排名
button-tournament-settings = 锦标赛设置
button-tournament-signup = 查看报名
button-tournament-skip = 只跳过这一次
button-tournament-stop-reminding = 不再提醒我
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
tournament-forecast = 大约需要 { $length }：{ $entrants } 人赛 { $rounds } 轮。
roughly-minutes = { $count } 分钟
roughly-hours = { $count } 小时
roughly-days = { $count } 天
tournament-check-in-ahead = 开赛前 15 分钟会通知你签到。
tournament-check-in = **想参赛请现在签到。**{ $entered } 人中已有 { $ready } 人签到，至少需要 { $least } 人。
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
tournament-brackets = 同分时比括号里的数字。
tournament-no-threads = 对局就在本频道进行。要给每局开子区，我需要“创建公共子区”和“在子区内发送消息”权限。
call-champion = 🏆 { $who } 夺得**{ $name }**冠军：

## The standings, and how a tournament is scored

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
scoring-knockout =
    - 赢了晋级，输了淘汰。
    - 按积分排定种子顺位，顺位靠前的优先轮空。获胜或轮空得 1 分。
    - 和棋就交换先手再下一局。再次和棋，顺位靠前的晋级。
scoring-round-robin =
    - 每两人都交手一次。获胜或轮空得 1 分，和棋得 ½ 分。
    - 同分先比小分：你战胜的对手的得分，加上战平的对手得分的一半。
    - 仍然相同，种子顺位靠前的在前。顺位按积分排定。
scoring-swiss =
    - 每轮遇到一位得分相近的新对手。获胜或轮空得 1 分，和棋得 ½ 分。
    - 同分先比小分：所有对手的得分之和。未赛的对局按国际棋联规则计算。
    - 仍然相同，种子顺位靠前的在前。顺位按积分排定。
scoring-heats =
    - 每组第一名得 { $points } 分，最后一名得 0 分，中间的名次等差递减。
    - 前一半选手（最多六人）进入决赛，他们的名次只看决赛。
    - 同分先比小分：对手的平均分。
    - 仍然相同，种子顺位靠前的在前。顺位按积分排定。
original-scoring-swiss = 获胜或轮空得 1 分，和棋得 ½ 分。同分先比括号里的数字（对手的总分），再比种子顺位。
original-scoring-heats = 每组按名次依次得 { $points } 分。前一半选手（最多六人）进入决赛，由决赛决定名次。同分先比括号里的数字（对手的总分），再比种子顺位。

## What the channel is told

tournament-invitation = { $who }，{ $host } 邀请你参加**{ $name }**。
tournament-accepted = { $who } 已报名参加**{ $name }**。
tournament-declined = { $who } 谢绝了**{ $name }**的邀请。
call-game-night = 📅 **{ $name }**将在 { $when } 开赛（{ $countdown }）。来玩吗？
call-signup-open = 📅 **{ $name }**开始报名了。来玩吗？
call-new-time = 📅 **{ $name }**改在 { $when } 开赛（{ $countdown }）。已报名的人不用重新报名。
call-new-time-check-in = 📅 **{ $name }**改在 { $when } 开赛（{ $countdown }）。还没签到的人请点**签到**。
call-check-in = **{ $name }**将在 { $when } 开赛。请点**签到**，没有签到的人不能参赛。
call-too-few = **{ $name }**因人数不足而取消：至少需要 { $least } 人，只来了 { $entered } 人。
series-next = 下一届将在 { $when } 开赛，现已开放报名。
series-last-chance = 如果下次人数还是不够，系列赛就会停办。主办人可以用 `/tournament edit` 换个时间，或用 `/tournament skip` 暂停一次。
series-over = 已经连续 { $misses } 次人数不足，不再重复举办。可以用 `/tournament create` 重新创建。
series-table = **系列赛总排名（已办 { $nights } 场）**
series-nights = 参赛 { $nights } 场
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
call-missed = { $who }，你错过了**{ $name }**的对局，这一局判负。想继续参赛就点**归队**。
call-missed-last = { $who }，你错过了**{ $name }**的对局，这一局判负。这是你的最后一局，其他成绩仍然有效。
call-rehoused = 我无法再在 { $thread } 发消息，所以 { $players } 的对局改在本频道继续。
call-stuck = **{ $name }**有一局我已经一周无法访问，所以锦标赛按当前排名结束。
call-ended = ### { $name }已结束

## Private screens

tournament-which = 你指哪一场锦标赛？
tournament-help =
    ### 主办锦标赛
    `/tournament create` 会在本频道开放报名。想办每周的游戏之夜，就加上 `starts: 周五 20:00` 和 `repeat: 每周`。
    - `/tournament edit` 修改名称、时间、赛制或节奏，已报名的人保留。
    - `/tournament skip` 把系列赛顺延到下一个日期。
    - `/tournament add` 邀请成员。
    - `/tournament start` 立即开赛，至少需要 3 人。
series-about = 每一场都计入系列赛总排名。参赛之后，我会在下一场的前一天提醒你一次。
series-scoring = 每场参赛得 1 分，每有一名选手排在你后面再加 1 分。
series-table-empty = 还没有人得分。每场结束后才会计分。
series-reminders-off = 我不会再提醒你本服务器的游戏之夜。如果你报了名，签到和对局时仍会通知你。
series-reminders-on = 你参加游戏之夜后，我会在下一场的前一天提醒你。
tournament-role-about = 每次报名我会提醒 { $role } 一次。该身份组必须设置为允许任何人提及。
tournament-role-cleared = 我不会再提醒该身份组。
tournament-skipped = 已跳过。**{ $name }**改在 { $when } 开赛。
admitted = 你已报名参加**{ $name }**。
admitted-check-in = 你已在**{ $name }**签到。第一局准备好后会通知你。
admitted-at-once = 你已加入**{ $name }**。还没有人走棋，所以你从第一轮开始参赛。
admitted-late = 你已加入**{ $name }**，从下一轮开始上场。错过的轮次不得分。
admitted-back = 你已回到**{ $name }**，从下一轮开始上场。
admitted-ready = 你已准备好。所有人都准备好或休息结束后，**{ $name }**的下一轮就开始。
tournament-withdraw-ask = 要退出**{ $name }**吗？正在下的那一局会算作认输，已有的成绩仍然有效。
tournament-you-withdrew = 你已经退赛。
tournament-remove-ask = 要把 { $who } 移出**{ $name }**吗？对方正在下的那一局判负，已有的成绩仍然有效。
tournament-removed = 已移除 { $who }。想让对方回来，请用 `/tournament add` 邀请。
tournament-finish-ask = 要立即按当前排名结束**{ $name }**吗？进行中的对局会作废。
tournament-finished = 锦标赛已结束。
tournament-cancel-ask = 要取消**{ $name }**吗？进行中的对局会作废，已经下完的仍然计入积分。
tournament-cancel-signup-ask = 要取消**{ $name }**吗？
tournament-cancel-series = 整个系列赛会就此结束，之后不再举办。
tournaments-heading = ### 本服务器的锦标赛
tournaments-open = 查看一场锦标赛
listed-signup = 报名中
listed-no-champion = 没有冠军
listed-called-off = 已取消

## The file of results. No cell may begin with a sign, or look like a date.

tournament-results = 这是**{ $name }**的成绩表，可以用电子表格打开。`#3` 指排名第三的选手。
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

## Start times that are refused

start-unreadable = 我看不懂这个开赛时间。
start-no-time = 那天几点？请加上时间，例如 `20:00`。
start-which-half = 是上午还是晚上？请加上“上午”或“晚上”，或写成 `20:00`。
start-which-day = 这可能指两个不同的日子。请把日期写成 `2027-01-08` 这样。
start-skipped = 那天没有这个时间，因为夏令时开始，时钟会拨快。请提前或推后一小时。
start-twice = 那天时钟会拨回，这个时间会出现两次。第一次请粘贴 `{ $first }`，第二次请粘贴 `{ $second }`。
start-past = { $when } 已经过去了。请选一个更晚的时间。
start-too-far = 这个时间在一年以后。请选一个更早的时间。
start-forms = `starts` 可以写成 `2小时后`、`晚上8点`、`周五 20:00`、`2027-01-08 20:00`，或粘贴 Discord 时间戳。本服务器的时区是 `{ $zone }`，管理员可以用 `/settings` 修改。

## Refusals

no-tournament = 这里没有锦标赛。可以用 `/tournament create` 创建一个。
tournament-closed = 这场锦标赛已经结束。
tournament-started = 这场锦标赛已经开赛。
tournament-edit-started = 这场锦标赛已经开赛，不能修改或跳过。如果是系列赛，可以等它结束后修改下一场。
tournament-edit-nothing = 你想改什么？请再次使用 `/tournament edit`，并加上 `starts` 或 `name` 等选项。
tournament-skip-no-series = 这场锦标赛不会重复举办，所以没有下一个日期。可以用 `/tournament edit` 改时间，或者取消它。
tournament-skip-too-far = 下一个日期在一年以后。可以用 `/tournament edit` 选一个更早的日期，或者取消系列赛。
tournament-not-started = 这场锦标赛还没开赛。要改为取消它吗？
tournament-no-results = 这场锦标赛没有开赛，所以没有成绩。
tournament-exists =
    本频道已经有一场锦标赛：{ $link }
    一个频道最多两场，且同时只能有一场在报名。请换个频道，或者等一等。
tournament-host-only = 只有锦标赛的主办人或版主可以这样做。
tournament-host-plays = 你自己也是选手，为了公平，这件事要由版主来做。请找有**管理消息**权限的人。
tournament-needs-moderator = 本服务器只有版主可以创建锦标赛。请找有**管理消息**权限的人。
tournament-role-needs-moderator = 只有服务器的版主可以设置要提醒的身份组。请去掉 `role`，或找有**管理消息**权限的人。
tournament-role-everyone = 我不会提醒整个服务器。请选一个身份组，只包含想收到游戏之夜通知的人。
tournament-no-heats = 这个游戏是两人对弈，没有分组赛。请选 `knockout`、`round-robin` 或 `swiss`。
repeat-needs-start = `repeat` 需要一个开赛时间。请加上 `starts`，例如 `周五 20:00`。
rounds-need-swiss = 只有瑞士制可以选择 `rounds`。请去掉它，或把赛制改为 `swiss`。
rounds-out-of-range = `rounds` 必须在 { $least } 到 { $most } 之间。
tournament-already-in = 你已经在名单上了。轮到你时会通知你。
tournament-you-are-out = 你在这场锦标赛里已经没有对局了。
tournament-you-were-removed = 你已被移出这场锦标赛，只有主办人邀请才能再报名。
tournament-too-late = 这场锦标赛已经开赛，来不及加入了。你仍然可以观战。
tournament-entrants-only = 你还没有报名。如果还来得及，可以点**加入**。
tournament-not-in = 你不在这场锦标赛里，不用退出。
tournament-full = { $most } 个名额已满。可以在别的频道再办一场。
tournament-too-few = 至少需要 { $least } 人，现在只有 { $entered } 人。请叫其他人点**加入**。
tournament-too-few-checked-in = 至少需要 { $least } 人签到，现在只有 { $entered } 人。请叫其他人点**签到**。
tournament-no-bots = 机器人不能参加锦标赛。请选择一位成员。
tournament-invitee-in = { $who } 已经报名了。
tournament-invitee-out = { $who } 在这场锦标赛里已经没有对局了。
tournament-invited-before = 已经邀请过 { $who }。对方仍然可以用 `/tournament join` 报名。
tournament-too-many-invited = 一场锦标赛最多发出 { $most } 份邀请。请其他人用 `/tournament join` 报名。
tournament-invitation-of-other = 这份邀请是给 { $who } 的。你也想参赛的话，请点**加入**。
tournament-accepted-already = 你已经报名了。改变主意的话，可以退出。
tournament-no-entrant = { $who } 不在这场锦标赛里。
option-of-other-game = { $game }没有 `{ $option }` 这个选项，请去掉它。
