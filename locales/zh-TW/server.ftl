### Traditional Chinese. Model-written, and not checked by a native speaker.

## /settings

command-settings = 查看或變更本伺服器的對局設定，或者結束賽季
option-allow = 新增一個可以開局的頻道；一個都不新增時，所有頻道都可以
option-disallow = 把一個頻道從可以開局的名單裡去掉
option-threads = 是否讓每一局都在單獨的討論串裡進行
option-tournaments = 誰可以建立錦標賽；版主指有「管理訊息」權限的人
option-language = 棋盤等公開訊息的語言；server 表示跟隨伺服器的語言
option-timezone = 本伺服器的時區，用於開賽時間和每日一題；請輸入城市或國家
option-champion = 一個沒有任何權限的身分組，會交給版主所辦錦標賽的每屆冠軍

settings-heading = ### 設定
settings-anywhere = **任何頻道**都可以開局
settings-channels = 只能在 { $channels } 開局
settings-threads-on = 每一局都有**單獨的討論串**
settings-threads-off = 對局**就在所在頻道**進行
settings-thread-permission = ⚠️ { $channel } 的對局留在了頻道裡，因為我在那裡沒有**{ $permission }**權限。授予之後，下一局就會有討論串。
settings-thread-refused = ⚠️ { $channel } 的上一局留在了頻道裡，因為 Discord 不允許在那裡開討論串。請檢查我的權限，以及該頻道是否支援討論串。
settings-pace = 限時：**{ $pace }**
settings-rules = { $game }：**{ $rules }**
settings-first = 對決誰先走：**{ $first }**
settings-tournaments-everybody = **所有人**都可以建立錦標賽
settings-tournaments-moderators = 只有**版主**可以建立錦標賽
settings-champion = 冠軍獲得 { $role }
settings-no-champion = 冠軍**沒有身分組**
settings-language = 語言：**{ $name }**
settings-language-own = 語言：**{ $name }**（跟隨伺服器）
settings-timezone = 時區：**{ $zone }**，現在是 { $time }
settings-season = 第 **{ $season }** 賽季進行中
settings-excluded = 已移出排名：{ $members }（`/table include`）
settings-not-listed = { $channel } 不在名單裡。在你用 `allow` 新增頻道之前，哪裡都能開局；新增之後，只有名單裡的頻道可以。
settings-too-many-channels = 名單最多容納 { $most } 個頻道。請先用 `disallow` 去掉一個。
timezone-unknown = 「{ $typed }」不是時區的名稱。請在 `timezone` 裡輸入附近的大城市，再從清單中選擇，例如台北時間是 `Asia/Taipei`。這樣的時區會跟隨日光節約時間，固定的時差做不到。
timezone-similar = 「{ $typed }」對應不到唯一的時區。你要找的是不是 { $names }？請在 `timezone` 裡輸入城市名稱，再從清單中選擇。
usual-timezones = Asia/Taipei Asia/Hong_Kong Asia/Macau Asia/Singapore Asia/Shanghai Asia/Tokyo Australia/Sydney Europe/London Europe/Berlin America/New_York America/Los_Angeles UTC
button-anywhere = 允許所有頻道
button-no-champion = 取消冠軍身分組
button-reset = 全部重設
settings-reset-ask = 要把所有設定恢復為預設值嗎？遊戲室會關閉，可以開局的頻道、規則、語言、時區和冠軍身分組都會被清除。對局、積分和賽季不受影響。

## Seasons

option-season = 賽季的編號，all 表示總排行；不填就是本賽季
button-close-season = 結束賽季
season-close-ask = 要結束第 { $season } 賽季嗎？前三名會在 { $channels } 公布並保留，下個賽季的排行榜從零開始。總排行積分不受影響。
season-running = 這些計分對局還在進行，將計入第 { $next } 賽季：
season-running-more = ……還有更多。
season-none-running = 沒有還在進行的計分對局。
season-announced = 已在 { $channels } 公布。
season-closed = ### 🏆 第 { $season } 賽季結束
season-nobody = 沒有人下完計分對局。
season-next = 第 { $next } 賽季現在開始。`/leaderboard season: { $season }` 裡保留著這份排名。
season-current = 第 { $season } 賽季，進行中
season-already-closed = 這個賽季已經結束了。`/settings` 裡能看到目前的賽季。
season-empty = 第 { $season } 賽季還沒有下完的計分對局，排不出前三名，所以賽季繼續。
season-unknown = 這裡沒有「{ $typed }」這個賽季。請填 1 到 { $last } 的數字，或者 `all`。

## /table

command-table = 暫停、繼續或搬動對局；版主還可以移出玩家或作廢對局
command-table-pause = 申請暫停你在這裡的對局，需要所有玩家同意
command-table-resume = 申請繼續你在這裡暫停的對局
command-table-bring = 把你的一局搬到本頻道，需要所有玩家同意
command-table-remove = 版主專用：把一名玩家移出其在本頻道的對局
command-table-void = 版主專用：作廢一局，已經結束的也可以
command-table-exclude = 版主專用：把一名成員移出排名，並收起其頭銜
command-table-include = 版主專用：恢復一名成員的排名和頭銜
option-game-if-two = 有兩局可選時，指明是哪種棋
option-number = 對局的編號；不填就是本頻道最近的一局

table-which-game = 這裡有兩種棋的對局可選。請用 `game` 選項指明是哪一種。
table-none-here = 你在本頻道沒有對局。`/games` 會列出你的對局。

bring-which = 你想把哪一局搬到本頻道？
bring-menu = 選擇對局……
bring-ask = { $who }，要把這一局搬到本頻道嗎？大家都同意後就會搬過來。
button-bring = 搬到這裡
bring-none = 你在其他頻道沒有進行中的對局。請在想搬去的那個頻道裡使用這個指令。
bring-already-here = 這一局已經在本頻道了：{ $link }
bring-already-agreed = 你已經同意了。其他人也同意後，對局就會搬過來。
bring-busy = { $who } 在本頻道已經有一局這種棋了。請換個頻道。

take-out-ask = 要把 { $who } 移出這一局嗎？如果已經開局，會判其落敗。
take-out-ask-tournament = 要把 { $who } 移出這一局和所屬的錦標賽嗎？會判其落敗。
take-out-nobody = { $who } 在本頻道沒有這種對局。請到對局所在的頻道使用這個指令。
button-take-out = 移出

void-ask-open = 要作廢這一局嗎？對局會立即結束，不計任何成績，而且無法恢復。
void-ask-over = 要作廢這一局嗎？它的結果會被取消，此後的積分全部重新計算，而且無法恢復。
void-tournament = 如果它所在的錦標賽輪次還沒結束，這一局會重賽；否則它在錦標賽裡不再計分，靠它贏得的冠軍也會取消。
button-void = 作廢
voided = 這一局已作廢。
voided-rated = 這一局已作廢，積分已經重新計算。
void-none = 本頻道沒有可以作廢的對局。管理員可以用 `number` 指定本伺服器的任何一局。
void-already = 這一局本來就不計成績了。
void-elsewhere = 這一局在 { $channel }。請到那裡作廢，或者找管理員。
voided-rerating = 這局已作廢。正在重新計算積分，其他對局照常進行。
season-rerating = 有對局作廢，正在重新計算積分。請過一分鐘，算完後再結束賽季。

excluded = { $who } 已從這裡的所有排行榜和前三名中移出，也不再持有頭銜。對方仍然可以下棋，資料也都還在：用 `/table include` 即可全部恢復。
exclude-bot = 機器人不在排行榜上。請選擇一名成員。
button-include = 恢復
included = { $who } 的排名和頭銜已恢復。
include-already = { $who } 沒有被移出排名。管理員可以在 `/settings` 裡看到被移出的人。
