### Simplified Chinese. Model-written, and not checked by a native speaker.

## /settings

command-settings = 查看或更改本服务器的对局设置，或者结束赛季
option-allow = 添加一个可以开局的频道；一个都不添加时，所有频道都可以
option-disallow = 把一个频道从可以开局的名单里去掉
option-threads = 是否让每一局都在单独的子区里进行
option-tournaments = 谁可以创建锦标赛；版主指有“管理消息”权限的人
option-language = 棋盘等公开消息的语言；server 表示跟随服务器的语言
option-timezone = 本服务器的时区，用于开赛时间和每日一题；请输入城市或国家
option-champion = 一个没有任何权限的身份组，会交给版主所办锦标赛的每届冠军

settings-heading = ### 设置
settings-anywhere = **任何频道**都可以开局
settings-channels = 只能在 { $channels } 开局
settings-threads-on = 每一局都有**单独的子区**
settings-threads-off = 对局**就在所在频道**进行
settings-thread-permission = ⚠️ { $channel } 的对局留在了频道里，因为我在那里没有**{ $permission }**权限。授予之后，下一局就会有子区。
settings-thread-refused = ⚠️ { $channel } 的上一局留在了频道里，因为 Discord 不允许在那里开子区。请检查我的权限，以及该频道是否支持子区。
settings-pace = 限时：**{ $pace }**
settings-rules = { $game }：**{ $rules }**
settings-first = 对决谁先走：**{ $first }**
settings-tournaments-everybody = **所有人**都可以创建锦标赛
settings-tournaments-moderators = 只有**版主**可以创建锦标赛
settings-champion = 冠军获得 { $role }
settings-no-champion = 冠军**没有身份组**
settings-language = 语言：**{ $name }**
settings-language-own = 语言：**{ $name }**（跟随服务器）
settings-timezone = 时区：**{ $zone }**，现在是 { $time }
settings-season = 第 **{ $season }** 赛季进行中
settings-excluded = 已移出排名：{ $members }（`/table include`）
settings-not-listed = { $channel } 不在名单里。在你用 `allow` 添加频道之前，哪里都能开局；添加之后，只有名单里的频道可以。
settings-too-many-channels = 名单最多容纳 { $most } 个频道。请先用 `disallow` 去掉一个。
timezone-unknown = “{ $typed }”不是时区的名称。请在 `timezone` 里输入附近的大城市，再从列表中选择，例如北京时间是 `Asia/Shanghai`。这样的时区会跟随夏令时，固定的时差做不到。
timezone-similar = “{ $typed }”对应不到唯一的时区。你要找的是不是 { $names }？请在 `timezone` 里输入城市名，再从列表中选择。
usual-timezones = Asia/Shanghai Asia/Hong_Kong Asia/Singapore Asia/Kuala_Lumpur Asia/Taipei Asia/Tokyo Australia/Sydney Europe/London Europe/Berlin America/New_York America/Los_Angeles UTC
button-anywhere = 允许所有频道
button-no-champion = 取消冠军身份组
button-reset = 全部重置
settings-reset-ask = 要把所有设置恢复为默认值吗？游戏室会关闭，可以开局的频道、规则、语言、时区和冠军身份组都会被清除。对局、积分和赛季不受影响。

## Seasons

option-season = 赛季的编号，all 表示总榜；不填就是本赛季
button-close-season = 结束赛季
season-close-ask = 要结束第 { $season } 赛季吗？前三名会在 { $channels } 公布并保存，下个赛季的排行榜从零开始。总榜积分不受影响。
season-running = 这些计分对局还在进行，将计入第 { $next } 赛季：
season-running-more = ……还有更多。
season-none-running = 没有还在进行的计分对局。
season-announced = 已在 { $channels } 公布。
season-closed = ### 🏆 第 { $season } 赛季结束
season-nobody = 没有人下完计分对局。
season-next = 第 { $next } 赛季现在开始。`/leaderboard season: { $season }` 里保存着这份排名。
season-current = 第 { $season } 赛季，进行中
season-already-closed = 这个赛季已经结束了。`/settings` 里能看到当前的赛季。
season-empty = 第 { $season } 赛季还没有下完的计分对局，排不出前三名，所以赛季继续。
season-unknown = 这里没有“{ $typed }”这个赛季。请填 1 到 { $last } 的数字，或者 `all`。

## /table

command-table = 暂停、继续或搬动对局；版主还可以移出玩家或作废对局
command-table-pause = 申请暂停你在这里的对局，需要所有玩家同意
command-table-resume = 申请继续你在这里暂停的对局
command-table-bring = 把你的一局搬到本频道，需要所有玩家同意
command-table-remove = 版主专用：把一名玩家移出其在本频道的对局
command-table-void = 版主专用：作废一局，已经结束的也可以
command-table-exclude = 版主专用：把一名成员移出排名，并收起其头衔
command-table-include = 版主专用：恢复一名成员的排名和头衔
option-game-if-two = 有两局可选时，指明是哪种棋
option-number = 对局的编号；不填就是本频道最近的一局

table-which-game = 这里有两种棋的对局可选。请用 `game` 选项指明是哪一种。
table-none-here = 你在本频道没有对局。`/games` 会列出你的对局。

bring-which = 你想把哪一局搬到本频道？
bring-menu = 选择对局……
bring-ask = { $who }，要把这一局搬到本频道吗？大家都同意后就会搬过来。
button-bring = 搬到这里
bring-none = 你在其他频道没有进行中的对局。请在想搬去的那个频道里使用这个命令。
bring-already-here = 这一局已经在本频道了：{ $link }
bring-already-agreed = 你已经同意了。其他人也同意后，对局就会搬过来。
bring-busy = { $who } 在本频道已经有一局这种棋了。请换个频道。

take-out-ask = 要把 { $who } 移出这一局吗？如果已经开局，会判其落败。
take-out-ask-tournament = 要把 { $who } 移出这一局和所属的锦标赛吗？会判其落败。
take-out-nobody = { $who } 在本频道没有这种对局。请到对局所在的频道使用这个命令。
button-take-out = 移出

void-ask-open = 要作废这一局吗？对局会立即结束，不计任何成绩，而且无法恢复。
void-ask-over = 要作废这一局吗？它的结果会被取消，此后的积分全部重新计算，而且无法恢复。
void-tournament = 如果它所在的锦标赛轮次还没结束，这一局会重赛；否则它在锦标赛里不再计分，靠它赢得的冠军也会取消。
button-void = 作废
voided = 这一局已作废。
voided-rated = 这一局已作废，积分已经重新计算。
void-none = 本频道没有可以作废的对局。管理员可以用 `number` 指定本服务器的任何一局。
void-already = 这一局本来就不计成绩了。
void-elsewhere = 这一局在 { $channel }。请到那里作废，或者找管理员。
voided-rerating = 这局已作废。正在重新计算积分，其他对局照常进行。
season-rerating = 有对局作废，正在重新计算积分。请过一分钟，算完后再结束赛季。

excluded = { $who } 已从这里的所有排行榜和前三名中移出，也不再持有头衔。对方仍然可以下棋，数据也都还在：用 `/table include` 即可全部恢复。
exclude-bot = 机器人不在排行榜上。请选择一名成员。
button-include = 恢复
included = { $who } 的排名和头衔已恢复。
include-already = { $who } 没有被移出排名。管理员可以在 `/settings` 里看到被移出的人。
