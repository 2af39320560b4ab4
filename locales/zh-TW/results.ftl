### Traditional Chinese, as used in Taiwan. Model-written, and not checked by a native speaker.

## The final board

unrated-computer = 有電腦參賽，本局不計分。
unrated-no-moves = 走過棋的玩家不到兩人，本局不計分。
unrated-early-draw = 雙方還沒各走滿 { $moves } 步就和棋了，本局不計分。
unrated-erased = 其他玩家在終局前刪除了自己的資料，本局不計分。
unrated-ban = 有玩家被版主禁賽，本局不計分。
unrated-restore = 本局是從備份還原的，不計分。
result-partly-unrated = 一步未走的玩家，積分保持不變。
result-achievement = 獲得成就 { $achievement }

## Crowds

crowd-tie = 上一輪票數相同，所以走了最先提出的那一步。

## Tournaments

tournament-missed = 開賽時機器人不在線上，錦標賽已取消。
call-missed-date = 開賽時機器人不在線上，**{ $name }**已取消。
