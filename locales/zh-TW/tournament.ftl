### Traditional Chinese. Model-written, and not checked by a native speaker.

## Commands

command-tournament = 在本頻道舉辦錦標賽
command-tournament-create = 建立 3 到 64 人的錦標賽，你會自動報名
command-tournament-join = 報名參加本頻道的錦標賽
command-tournament-leave = 取消報名；已經開賽則是退賽
command-tournament-start = 以主辦人的身分開賽
command-tournament-standings = 查看完整排名，僅自己可見
command-tournament-cancel = 以主辦人的身分取消錦標賽
option-format = 對決常用 knockout 淘汰賽，賽跑常用 heats 分組賽；另有 round-robin 循環賽和 swiss 瑞士制
option-tournament-pace = 每步限時：live 2 分鐘，casual 15 分鐘，relaxed 24 小時，slow 3 天

button-cancel = 取消比賽
button-cancel-tournament = 確定取消
button-games = 對局
button-standings = 排名
button-start = 開賽

## The tournament's message

tournament-name = { $game }{ $format }
format-knockout = 淘汰賽
format-round-robin = 循環賽
format-swiss = 瑞士制比賽
format-heats = 分組賽和決賽
tournament-signup = 點**加入**報名（{ $most } 個名額，已報 { $entered } 人）。滿 { $least } 人，主辦人就可以開賽。
tournament-round = 第 { $round } 輪，共 { $rounds } 輪 · { $playing } 局進行中
tournament-final = 決賽進行中。
tournament-won = 🏆 **{ $who } 奪得冠軍。**
tournament-cancelled = 錦標賽已取消。
tournament-expired = 錦標賽還沒開賽就過期了。
tournament-no-threads = 對局就在本頻道進行，因為我在這裡缺少「建立公開討論串」或「在討論串中傳送訊息」權限。
call-champion = 🏆 { $who } 奪得{ $game }冠軍：

entrant-playing = 對局中
entrant-bye = 輪空
entrant-out = 已淘汰
entrant-withdrew = 已退賽
entrant-final = 決賽第 { $place } 名

scoring-knockout = 按積分排定種子順位。獲勝或輪空得 1 分，輸了就淘汰。和棋則交換先手重賽；再次和棋，順位靠前的晉級。
scoring-round-robin = 獲勝或輪空得 1 分，和棋得 ½ 分。同分先比括號裡的數字（你戰勝的對手的得分，加上戰平的對手得分的一半），再比種子順位。退賽者排在最後。
scoring-swiss = 獲勝或輪空得 1 分，和棋得 ½ 分。同分先比括號裡的數字（對手的總分），再比種子順位。退賽者排在最後。
scoring-heats = 每組按名次依次得 { $points } 分。前一半選手（最多六人）進入決賽，由決賽決定名次。同分先比括號裡的數字（對手的總分），再比種子順位。退賽者排在最後。

## Private screens

tournament-withdraw-ask = 要退出{ $game }嗎？你正在下的那一局會算作認輸，而且不能再回來。
tournament-you-withdrew = 你已經退賽。
tournament-cancel-ask = 要取消{ $game }嗎？進行中的對局會作廢，已經下完的仍然有效。

## Refusals

no-tournament = 這裡沒有錦標賽。可以用 `/tournament create` 建立一個。
tournament-closed = 這場錦標賽已經結束。`/tournament standings` 可以看結果，`/tournament create` 可以再辦一場。
tournament-started = 這場錦標賽已經開賽。`/tournament standings` 可以看戰況。
tournament-exists =
    本頻道已經有一場錦標賽：{ $link }
    請換個頻道建立，或者等它結束。
tournament-host-only = 只有錦標賽的主辦人或版主可以這樣做。
tournament-needs-moderator = 本伺服器只有版主可以建立錦標賽。請找有**管理訊息**權限的人。
tournament-no-heats = 分組賽只適用於最多能坐六人的遊戲。請選 `knockout`、`round-robin` 或 `swiss`。
tournament-already-in = 你已經報名了。第一局準備好後會通知你。
tournament-not-in = 沒有什麼可退出的：你沒有報名這場錦標賽，或者已經出局了。
tournament-full = { $most } 個名額已滿。可以在別的頻道再辦一場。
tournament-too-few = 至少需要 { $least } 人，現在只有 { $entered } 人。請叫其他人點**加入**。
option-of-other-game = { $game }沒有 `{ $option }` 這個選項，請去掉它。
