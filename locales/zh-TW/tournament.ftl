### Traditional Chinese. Model-written, and not checked by a native speaker.

## Commands

command-tournament = 在本頻道舉辦錦標賽
command-tournament-create = 舉辦錦標賽或每週的遊戲之夜，3 到 64 人
command-tournament-join = 報名參加本頻道的錦標賽，也可以用來報到或歸隊
command-tournament-leave = 取消報名；已經開賽則是退賽
command-tournament-standings = 查看完整排名，僅自己可見
command-tournament-results = 取得排名和每輪結果的 CSV 檔案
command-tournament-list = 列出本伺服器過去和現在的錦標賽
command-tournament-edit = 修改本頻道的報名，以及之後的系列賽
command-tournament-skip = 跳過系列賽的一次日期，已報名的人保留
command-tournament-start = 立即開始你主辦的錦標賽
command-tournament-add = 邀請成員參加你主辦的錦標賽
command-tournament-remove = 從你主辦的錦標賽中移除一名選手
command-tournament-finish = 提前結束你主辦的錦標賽，按目前排名定名次
command-tournament-cancel = 取消你主辦的錦標賽
option-format = 賽制。對決通常用淘汰賽，賽跑通常用分組賽
option-tournament-pace = 每步限時：live 2 分鐘，casual 15 分鐘，relaxed 24 小時，slow 3 天
option-tournament-name = 錦標賽的名稱，最多 60 個字
option-starts = 自動開賽的時間，按伺服器時區：2小時後、晚上8點、週五 20:00、2027-01-08 20:00
option-rounds = 瑞士制的輪數，1 到 15
option-repeat = 每週或每月在同一時間再辦一次
option-new-repeat = 今後多久辦一次。選「不再重複」，這次就是最後一次
option-tournament-role = 每次報名提醒一次的身分組。它必須允許被提及，且只有版主可以設定
option-invitee = 要邀請的成員；對方接受後才算報名
option-entrant = 要移除的選手

## Buttons

button-cancel = 取消比賽
button-cancel-tournament = 取消比賽
button-check-in = 報到
button-come-back = 歸隊
button-finish = 立即結束
button-games = 對局
button-ready = 準備好了
button-remove-entrant = 移除
button-results = 成績表
button-standings = 排名
button-start = 開賽
button-tournament-details = 賽制說明
button-tournament-help = 如何主辦
button-tournament-more-help = 更多說明
button-tournament-no-role = 不再提醒該身分組
button-tournament-remind = 恢復提醒
button-tournament-series = 總排名
button-tournament-settings = 錦標賽設定
button-tournament-signup = 查看報名
button-tournament-skip = 只跳過這一次
button-tournament-stop-reminding = 不再提醒我
button-tournaments = 所有錦標賽

## The tournament's message

tournament-name = { $game }{ $format }
format-knockout = 淘汰賽
format-round-robin = 循環賽
format-swiss = 瑞士制比賽
format-heats = 分組賽和決賽
tournament-signup = 點**加入**報名（{ $most } 個名額，已報 { $entered } 人）。滿 { $least } 人，主辦人就可以開賽。
tournament-signup-scheduled = 點**加入**報名（{ $most } 個名額，已報 { $entered } 人）。至少需要 { $least } 人。
tournament-starts = { $when } 開賽（{ $countdown }）。
tournament-starts-weekly = { $when } 開賽（{ $countdown }），每週舉辦。
tournament-starts-monthly = { $when } 開賽（{ $countdown }），每月舉辦。
tournament-forecast = 大約需要 { $length }：{ $entrants } 人賽 { $rounds } 輪。
roughly-minutes = { $count } 分鐘
roughly-hours = { $count } 小時
roughly-days = { $count } 天
tournament-check-in-ahead = 開賽前 15 分鐘會通知你報到。
tournament-check-in = **想參賽請現在報到。**{ $entered } 人中已有 { $ready } 人報到，至少需要 { $least } 人。
round-number = 第 { $round } 輪
round-of = 第 { $round } 輪，共 { $rounds } 輪
round-final = 決賽
tournament-round = { $round } · { $playing } 局進行中
tournament-break = 第 { $round } 輪結束，共 { $rounds } 輪。下一輪將於{ $when }開始；所有人都點了**準備好了**就提前開始。
tournament-final = 決賽進行中。
tournament-won = 🏆 **{ $who } 奪得冠軍。**
tournament-no-champion = 錦標賽已結束，沒有冠軍。
tournament-cancelled = 錦標賽已取消。
tournament-expired = 錦標賽還沒開賽就過期了。
tournament-had-too-few = 人數不足，錦標賽已取消。
tournament-brackets = 同分時比括號裡的數字。
tournament-no-threads = 對局就在本頻道進行。要替每局開討論串，我需要「建立公開討論串」和「在討論串中傳送訊息」權限。
call-champion = 🏆 { $who } 奪得**{ $name }**冠軍：

## The standings, and how a tournament is scored

entrant-playing = 對局中
entrant-bye = 輪空
entrant-out = 已淘汰
entrant-withdrew = 已退賽
entrant-removed = 已移除
entrant-sitting-out = 暫停參賽
entrant-waiting = 下一輪上場
entrant-ready = 已準備
entrant-never-played = 未出場
entrant-final = 決賽第 { $place } 名
scoring-knockout =
    - 贏了晉級，輸了淘汰。
    - 按積分排定種子順位，順位靠前的優先輪空。獲勝或輪空得 1 分。
    - 和棋就交換先手再下一局。再次和棋，順位靠前的晉級。
scoring-round-robin =
    - 每兩人都交手一次。獲勝或輪空得 1 分，和棋得 ½ 分。
    - 同分先比輔分：你戰勝的對手的得分，加上戰平的對手得分的一半。
    - 仍然相同，種子順位靠前的在前。順位按積分排定。
scoring-swiss =
    - 每輪遇到一位得分相近的新對手。獲勝或輪空得 1 分，和棋得 ½ 分。
    - 同分先比輔分：所有對手的得分之和。未賽的對局按國際棋聯規則計算。
    - 仍然相同，種子順位靠前的在前。順位按積分排定。
scoring-heats =
    - 每組第一名得 { $points } 分，最後一名得 0 分，中間的名次等差遞減。
    - 前一半選手（最多六人）進入決賽，他們的名次只看決賽。
    - 同分先比輔分：對手的平均分。
    - 仍然相同，種子順位靠前的在前。順位按積分排定。
original-scoring-swiss = 獲勝或輪空得 1 分，和棋得 ½ 分。同分先比括號裡的數字（對手的總分），再比種子順位。
original-scoring-heats = 每組按名次依次得 { $points } 分。前一半選手（最多六人）進入決賽，由決賽決定名次。同分先比括號裡的數字（對手的總分），再比種子順位。

## What the channel is told

tournament-invitation = { $who }，{ $host } 邀請你參加**{ $name }**。
tournament-accepted = { $who } 已報名參加**{ $name }**。
tournament-declined = { $who } 婉拒了**{ $name }**的邀請。
call-game-night = 📅 **{ $name }**將在 { $when } 開賽（{ $countdown }）。來玩嗎？
call-signup-open = 📅 **{ $name }**開始報名了。來玩嗎？
call-new-time = 📅 **{ $name }**改在 { $when } 開賽（{ $countdown }）。已報名的人不用重新報名。
call-new-time-check-in = 📅 **{ $name }**改在 { $when } 開賽（{ $countdown }）。還沒報到的人請點**報到**。
call-check-in = **{ $name }**將在 { $when } 開賽。請點**報到**，沒有報到的人不能參賽。
call-too-few = **{ $name }**因人數不足而取消：至少需要 { $least } 人，只來了 { $entered } 人。
series-next = 下一屆將在 { $when } 開賽，現已開放報名。
series-last-chance = 如果下次人數還是不夠，系列賽就會停辦。主辦人可以用 `/tournament edit` 換個時間，或用 `/tournament skip` 暫停一次。
series-over = 已經連續 { $misses } 次人數不足，不再重複舉辦。可以用 `/tournament create` 重新建立。
series-table = **系列賽總排名（已辦 { $nights } 場）**
series-nights = 參賽 { $nights } 場
round-results = **第 { $round } 輪結果**
round-pairings = **對陣**
rounds-cut = { $entrants } 人賽 { $rounds } 輪就都交過手了，所以只賽這麼多輪，而不是 { $chosen } 輪。
round-podium = **最終排名**
pairing-win = { $who } 勝 { $other }
pairing-draw = { $who } 和 { $other } 戰平
pairing-forfeit = { $other } 棄權，{ $who } 獲勝
pairing-had-bye = { $who } 輪空
pairing = { $who } 對 { $other }
pairing-bye = { $who } 本輪輪空，按獲勝計分
pairing-bye-knockout = { $who } 本輪輪空，直接晉級
call-missed = { $who }，你錯過了**{ $name }**的對局，這一局判負。想繼續參賽就點**歸隊**。
call-missed-last = { $who }，你錯過了**{ $name }**的對局，這一局判負。這是你的最後一局，其他成績仍然有效。
call-rehoused = 我無法再在 { $thread } 傳送訊息，所以 { $players } 的對局改在本頻道繼續。
call-stuck = **{ $name }**有一局我已經一週無法存取，所以錦標賽按目前排名結束。
call-ended = ### { $name }已結束

## Private screens

tournament-which = 你指哪一場錦標賽？
tournament-help =
    ### 主辦錦標賽
    `/tournament create` 會在本頻道開放報名。想辦每週的遊戲之夜，就加上 `starts: 週五 20:00` 和 `repeat: 每週`。
    - `/tournament edit` 修改名稱、時間、賽制或節奏，已報名的人保留。
    - `/tournament skip` 把系列賽順延到下一個日期。
    - `/tournament add` 邀請成員。
    - `/tournament start` 立即開賽，至少需要 3 人。
series-about = 每一場都計入系列賽總排名。參賽之後，我會在下一場的前一天提醒你一次。
series-scoring = 每場參賽得 1 分，每有一名選手排在你後面再加 1 分。
series-table-empty = 還沒有人得分。每場結束後才會計分。
series-reminders-off = 我不會再提醒你本伺服器的遊戲之夜。如果你報了名，報到和對局時仍會通知你。
series-reminders-on = 你參加遊戲之夜後，我會在下一場的前一天提醒你。
tournament-role-about = 每次報名我會提醒 { $role } 一次。該身分組必須設定為允許任何人提及。
tournament-role-cleared = 我不會再提醒該身分組。
tournament-skipped = 已跳過。**{ $name }**改在 { $when } 開賽。
admitted = 你已報名參加**{ $name }**。
admitted-check-in = 你已在**{ $name }**報到。第一局準備好後會通知你。
admitted-at-once = 你已加入**{ $name }**。還沒有人走棋，所以你從第一輪開始參賽。
admitted-late = 你已加入**{ $name }**，從下一輪開始上場。錯過的輪次不得分。
admitted-back = 你已回到**{ $name }**，從下一輪開始上場。
admitted-ready = 你已準備好。所有人都準備好或休息結束後，**{ $name }**的下一輪就開始。
tournament-withdraw-ask = 要退出**{ $name }**嗎？正在下的那一局會算作認輸，已有的成績仍然有效。
tournament-you-withdrew = 你已經退賽。
tournament-remove-ask = 要把 { $who } 移出**{ $name }**嗎？對方正在下的那一局判負，已有的成績仍然有效。
tournament-removed = 已移除 { $who }。想讓對方回來，請用 `/tournament add` 邀請。
tournament-finish-ask = 要立即按目前排名結束**{ $name }**嗎？進行中的對局會作廢。
tournament-finished = 錦標賽已結束。
tournament-cancel-ask = 要取消**{ $name }**嗎？進行中的對局會作廢，已經下完的仍然計入積分。
tournament-cancel-signup-ask = 要取消**{ $name }**嗎？
tournament-cancel-series = 整個系列賽會就此結束，之後不再舉辦。
tournaments-heading = ### 本伺服器的錦標賽
tournaments-open = 查看一場錦標賽
listed-signup = 報名中
listed-no-champion = 沒有冠軍
listed-called-off = 已取消

## The file of results. No cell may begin with a sign, or look like a date.

tournament-results = 這是**{ $name }**的成績表，可以用試算表開啟。`#3` 指排名第三的選手。
csv-rank = 名次
csv-name = 選手
csv-points = 得分
csv-tie-break = 輔分
csv-status = 狀態
csv-champion = 冠軍
csv-place = { $of } 人中第 { $place } 名
csv-win = 勝 #{ $opponent }
csv-draw = 和 #{ $opponent }
csv-loss = 負 #{ $opponent }
csv-forfeit-win = 勝 #{ $opponent }（未賽）
csv-forfeit-loss = 負 #{ $opponent }（未賽）
csv-unfinished = 未結束
csv-void = 作廢

## Start times that are refused

start-unreadable = 我看不懂這個開賽時間。
start-no-time = 那天幾點？請加上時間，例如 `20:00`。
start-which-half = 是上午還是晚上？請加上「上午」或「晚上」，或寫成 `20:00`。
start-which-day = 這可能指兩個不同的日子。請把日期寫成 `2027-01-08` 這樣。
start-skipped = 那天沒有這個時間，因為夏令時間開始，時鐘會撥快。請提前或延後一小時。
start-twice = 那天時鐘會撥回，這個時間會出現兩次。第一次請貼上 `{ $first }`，第二次請貼上 `{ $second }`。
start-past = { $when } 已經過去了。請選一個更晚的時間。
start-too-far = 這個時間在一年以後。請選一個更早的時間。
start-forms = `starts` 可以寫成 `2小時後`、`晚上8點`、`週五 20:00`、`2027-01-08 20:00`，或貼上 Discord 時間戳記。本伺服器的時區是 `{ $zone }`，管理員可以用 `/settings` 修改。

## Refusals

no-tournament = 這裡沒有錦標賽。可以用 `/tournament create` 建立一個。
tournament-closed = 這場錦標賽已經結束。
tournament-started = 這場錦標賽已經開賽。
tournament-edit-started = 這場錦標賽已經開賽，不能修改或跳過。如果是系列賽，可以等它結束後修改下一場。
tournament-edit-nothing = 你想改什麼？請再次使用 `/tournament edit`，並加上 `starts` 或 `name` 等選項。
tournament-skip-no-series = 這場錦標賽不會重複舉辦，所以沒有下一個日期。可以用 `/tournament edit` 改時間，或者取消它。
tournament-skip-too-far = 下一個日期在一年以後。可以用 `/tournament edit` 選一個更早的日期，或者取消系列賽。
tournament-not-started = 這場錦標賽還沒開賽。要改為取消它嗎？
tournament-no-results = 這場錦標賽沒有開賽，所以沒有成績。
tournament-exists =
    本頻道已經有一場錦標賽：{ $link }
    一個頻道最多兩場，且同時只能有一場在報名。請換個頻道，或者等一等。
tournament-host-only = 只有錦標賽的主辦人或版主可以這樣做。
tournament-host-plays = 你自己也是選手，為了公平，這件事要由版主來做。請找有**管理訊息**權限的人。
tournament-needs-moderator = 本伺服器只有版主可以建立錦標賽。請找有**管理訊息**權限的人。
tournament-role-needs-moderator = 只有伺服器的版主可以設定要提醒的身分組。請去掉 `role`，或找有**管理訊息**權限的人。
tournament-role-everyone = 我不會提醒整個伺服器。請選一個身分組，只包含想收到遊戲之夜通知的人。
tournament-no-heats = 這個遊戲是兩人對弈，沒有分組賽。請選 `knockout`、`round-robin` 或 `swiss`。
repeat-needs-start = `repeat` 需要一個開賽時間。請加上 `starts`，例如 `週五 20:00`。
rounds-need-swiss = 只有瑞士制可以選擇 `rounds`。請去掉它，或把賽制改為 `swiss`。
rounds-out-of-range = `rounds` 必須在 { $least } 到 { $most } 之間。
tournament-already-in = 你已經在名單上了。輪到你時會通知你。
tournament-you-are-out = 你在這場錦標賽裡已經沒有對局了。
tournament-you-were-removed = 你已被移出這場錦標賽，只有主辦人邀請才能再報名。
tournament-too-late = 這場錦標賽已經開賽，來不及加入了。你仍然可以觀戰。
tournament-entrants-only = 你還沒有報名。如果還來得及，可以點**加入**。
tournament-not-in = 你不在這場錦標賽裡，不用退出。
tournament-full = { $most } 個名額已滿。可以在別的頻道再辦一場。
tournament-too-few = 至少需要 { $least } 人，現在只有 { $entered } 人。請叫其他人點**加入**。
tournament-too-few-checked-in = 至少需要 { $least } 人報到，現在只有 { $entered } 人。請叫其他人點**報到**。
tournament-no-bots = 機器人不能參加錦標賽。請選擇一位成員。
tournament-invitee-in = { $who } 已經報名了。
tournament-invitee-out = { $who } 在這場錦標賽裡已經沒有對局了。
tournament-invited-before = 已經邀請過 { $who }。對方仍然可以用 `/tournament join` 報名。
tournament-too-many-invited = 一場錦標賽最多發出 { $most } 份邀請。請其他人用 `/tournament join` 報名。
tournament-invitation-of-other = 這份邀請是給 { $who } 的。你也想參賽的話，請點**加入**。
tournament-accepted-already = 你已經報名了。改變主意的話，可以退出。
tournament-no-entrant = { $who } 不在這場錦標賽裡。
option-of-other-game = { $game }沒有 `{ $option }` 這個選項，請去掉它。
