### Traditional Chinese. Model-written, and not checked by a native speaker.

## Blocking

option-block = 封鎖一名成員：對方不能再挑戰或邀請你，/play 也不會替你們配對
option-unblock = 要解除封鎖的成員
button-block = 封鎖挑戰者
button-unblock = 解除封鎖
blocked = { $who } 不能再挑戰或邀請你，`/play` 也不會替你們配對。對方不會收到通知。
unblocked = 已解除對 { $who } 的封鎖。
unblock-already = 你沒有封鎖 { $who }。
block-nobody = 只能封鎖其他成員，不能封鎖自己或機器人。
block-too-many = 最多只能封鎖 { $most } 名成員。用 `/preferences challenges:False` 可以拒絕所有挑戰。
block-not-challenged = 這個按鈕只有被挑戰的人能用。用 `/preferences block:` 可以封鎖任何人。
block-challenger-gone = 這位挑戰者已經刪除了自己的資料。你仍然可以用 `/preferences block:` 封鎖對方。
preference-blocked = 🚫 你封鎖了 { $members }，在所有伺服器和聊天裡都有效。
invitee-closed = { $who } 不接受挑戰。
invitee-open-instead = 用 `/{ $game } open` 擺個擂台，誰都可以應戰。
cannot-join = 你不能加入這一局，但可以自己開一局。

## Banning

command-table-ban = 版主專用：禁止一名成員在本伺服器下棋和投票
command-table-unban = 版主專用：解除一名成員的禁賽
ban-ask = 要禁止 { $who } 參加本伺服器的所有對局嗎？對方正在比賽：進行中的對局不計積分，就此結束或由其他人繼續，錦標賽也會退出。
button-ban = 禁賽
banned = { $who } 已被禁賽，不能再在這裡開局、加入或投票。進行中的對局不計積分，就此結束或由其他人繼續。
ban-nobody = 只能對其他成員禁賽，不能選自己或機器人。
ban-already = { $who } 已經被禁賽了。用 `/table unban` 可以解除。
button-unban = 解除禁賽
unbanned = { $who } 可以在這裡下棋了。
unban-already = { $who } 沒有被禁賽。管理員可以在 `/settings` 裡看到被禁賽的人。
unban-self = 你自己的禁賽要由其他版主或管理員解除。
you-are-banned = 版主已禁止你參加本伺服器的對局，只有版主才能解除。
invitee-banned = { $who } 不能在本伺服器下棋。
moderator-only-here = 這項操作對整個伺服器生效，而你只在本頻道有**管理訊息**權限。請找管理員。

## The moderators' last actions

button-moderation-log = 管理紀錄
moderation-heading = ### 管理紀錄
moderation-latest = 最近的管理操作：{ $action }
moderation-banned = **禁賽中：**{ $members }（`/table unban`）
action-remove-player = { $moderator } 把 { $who } 移出了對局
action-void = { $moderator } 作廢了第 { $number } 局
action-close = { $moderator } 關閉了第 { $number } 局
action-exclude = { $moderator } 把 { $who } 移出了排名
action-include = { $moderator } 恢復了 { $who } 的排名
action-ban = { $moderator } 對 { $who } 禁賽
action-unban = { $moderator } 解除了 { $who } 的禁賽
action-remove-entrant = { $moderator } 把 { $who } 移出了錦標賽
action-finish-tournament = { $moderator } 提前結束了 { $who } 的錦標賽
action-cancel-tournament = { $moderator } 取消了 { $who } 的錦標賽
