### Simplified Chinese. Model-written, and not checked by a native speaker.

discord-posted = 好了，回复已发到频道里。
discord-board-elsewhere = 好了，棋盘在 { $channel }。
discord-board-late = 好了，不过棋盘暂时无法在这里显示，恢复后会马上更新。
discord-flood = 命令太频繁了，请过几秒再试。
discord-screen-refused = Discord 拒绝显示这条回复。你做的更改都已保存。
