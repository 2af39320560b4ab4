### Traditional Chinese, as used in Taiwan. Model-written, and not checked by a native speaker.

## Notes around a board

view-closed = 這一局結束了，結果請看棋盤。
footer-tournament = 錦標賽對局
footer-opening = { $stakes } · 公平驗證碼 `{ $code }`
luck-code-about = 公平驗證碼 `{ $code }`：賽後可以用它核對，運氣在開局前就已定好。
extra-time-about = 一步逾時後開始扣備用時間，每人每局有 { $span }。
matched-about = 🤖 **自動調整**：你贏它變強，你輸它變弱。
run-out-draw = 點**結束追逐**，立即和棋。
run-out-win = 點**結束追逐**，立即判 { $who } 獲勝。
hint-ask = 這個電腦會根據你的輸贏調整棋力。看了提示，這一局就不會影響它的棋力。
button-show-hint = 看提示
