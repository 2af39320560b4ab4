### Traditional Chinese, as used in Taiwan. Model-written, and not checked by a native speaker.

discord-posted = 好了，回覆已送到頻道裡。
discord-board-elsewhere = 好了，棋盤在 { $channel }。
discord-board-late = 好了，不過棋盤暫時無法在這裡顯示，恢復後會馬上更新。
discord-flood = 指令太頻繁了，請過幾秒再試。
discord-screen-refused = Discord 拒絕顯示這則回覆。你做的變更都已儲存。
