### Simplified Chinese. Model-written, and not checked by a native speaker.

## The final board

unrated-computer = 有电脑参赛，本局不计分。
unrated-no-moves = 走过棋的玩家不足两人，本局不计分。
unrated-early-draw = 双方还没各走满 { $moves } 步就和棋了，本局不计分。
unrated-erased = 其他玩家在终局前删除了自己的数据，本局不计分。
unrated-ban = 有玩家被版主禁赛，本局不计分。
unrated-restore = 本局是从备份恢复的，不计分。
result-partly-unrated = 一步未走的玩家，积分保持不变。
result-achievement = 获得成就 { $achievement }

## Crowds

crowd-tie = 上一轮票数相同，所以走了最先提出的那一步。

## Tournaments

tournament-missed = 开赛时机器人不在线，锦标赛已取消。
call-missed-date = 开赛时机器人不在线，**{ $name }**已取消。
