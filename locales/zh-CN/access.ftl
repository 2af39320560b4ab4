### Simplified Chinese. Model-written, and not checked by a native speaker.

## Blocking

option-block = 屏蔽一名成员：对方不能再挑战或邀请你，/play 也不会给你们配对
option-unblock = 要解除屏蔽的成员
button-block = 屏蔽挑战者
button-unblock = 解除屏蔽
blocked = { $who } 不能再挑战或邀请你，`/play` 也不会给你们配对。对方不会收到通知。
unblocked = 已解除对 { $who } 的屏蔽。
unblock-already = 你没有屏蔽 { $who }。
block-nobody = 只能屏蔽其他成员，不能屏蔽自己或机器人。
block-too-many = 最多只能屏蔽 { $most } 名成员。用 `/preferences challenges:False` 可以拒绝所有挑战。
block-not-challenged = 这个按钮只有被挑战的人能用。用 `/preferences block:` 可以屏蔽任何人。
block-challenger-gone = 这位挑战者已经删除了自己的数据。你仍然可以用 `/preferences block:` 屏蔽对方。
preference-blocked = 🚫 你屏蔽了 { $members }，在所有服务器和聊天里都有效。
invitee-closed = { $who } 不接受挑战。
invitee-open-instead = 用 `/{ $game } open` 摆个擂台，谁都可以应战。
cannot-join = 你不能加入这一局，但可以自己开一局。

## Banning

command-table-ban = 版主专用：禁止一名成员在本服务器下棋和投票
command-table-unban = 版主专用：解除一名成员的禁赛
ban-ask = 要禁止 { $who } 参加本服务器的所有对局吗？对方正在比赛：进行中的对局不计积分，就此结束或由其他人继续，锦标赛也会退出。
button-ban = 禁赛
banned = { $who } 已被禁赛，不能再在这里开局、加入或投票。进行中的对局不计积分，就此结束或由其他人继续。
ban-nobody = 只能对其他成员禁赛，不能选自己或机器人。
ban-already = { $who } 已经被禁赛了。用 `/table unban` 可以解除。
button-unban = 解除禁赛
unbanned = { $who } 可以在这里下棋了。
unban-already = { $who } 没有被禁赛。管理员可以在 `/settings` 里看到被禁赛的人。
unban-self = 你自己的禁赛要由其他版主或管理员解除。
you-are-banned = 版主已禁止你参加本服务器的对局，只有版主才能解除。
invitee-banned = { $who } 不能在本服务器下棋。
moderator-only-here = 这项操作对整个服务器生效，而你只在本频道有**管理消息**权限。请找管理员。

## The moderators' last actions

button-moderation-log = 管理记录
moderation-heading = ### 管理记录
moderation-latest = 最近的管理操作：{ $action }
moderation-banned = **禁赛中：**{ $members }（`/table unban`）
action-remove-player = { $moderator } 把 { $who } 移出了对局
action-void = { $moderator } 作废了第 { $number } 局
action-close = { $moderator } 关闭了第 { $number } 局
action-exclude = { $moderator } 把 { $who } 移出了排名
action-include = { $moderator } 恢复了 { $who } 的排名
action-ban = { $moderator } 对 { $who } 禁赛
action-unban = { $moderator } 解除了 { $who } 的禁赛
action-remove-entrant = { $moderator } 把 { $who } 移出了锦标赛
action-finish-tournament = { $moderator } 提前结束了 { $who } 的锦标赛
action-cancel-tournament = { $moderator } 取消了 { $who } 的锦标赛
