### Simplified Chinese. Model-written, and not checked by a native speaker.

## Notes around a board

view-closed = 这一局结束了，结果见棋盘。
footer-tournament = 锦标赛对局
footer-opening = { $stakes } · 公平校验码 `{ $code }`
luck-code-about = 公平校验码 `{ $code }`：赛后可以用它核对，运气在开局前就已定好。
extra-time-about = 一步超时后开始扣备用时间，每人每局有 { $span }。
matched-about = 🤖 **自适应**：你赢它变强，你输它变弱。
run-out-draw = 点**结束追逐**，立即和棋。
run-out-win = 点**结束追逐**，立即判 { $who } 获胜。
hint-ask = 这个电脑会根据你的输赢调整棋力。看了提示，这一局就不会影响它的棋力。
button-show-hint = 看提示
