### Traditional Chinese. Model-written, and not checked by a native speaker.

## Commands

command-games = 你在本伺服器或這個聊天裡還沒下完的對局，輪到你的排在前面
command-preferences = 設定提醒、挑戰和走棋確認，或者休假幾天
command-forget = 下載你的資料，或者從所有伺服器和私訊刪除
option-notifications = 輪到你、有提議或出結果時是否提醒你
option-challenges = 其他成員能否挑戰你

## Games

games-heading = ### 你的對局
games-none = 你在本伺服器沒有未結束的對局。選一款棋開始吧。

## Preferences

preferences-heading = ### 你在本伺服器的個人設定
preference-notifications-on = 🔔 輪到你、有提議或出結果時會提醒你。
preference-notifications-off = 🔕 輪到你、有提議或出結果時都不會提醒你。計時照常進行，記得查看 `/games`。
preference-challenges-on = ⚔️ 其他成員可以挑戰你。
preference-challenges-off = 🛡️ 沒有人能挑戰你，你仍然可以挑戰別人。
button-notifications-on = 開啟提醒
button-notifications-off = 關閉提醒
button-challenges-on = 允許挑戰
button-challenges-off = 拒絕挑戰

## Their data

forget-ask =
    ### 刪除你的資料？
    這適用於裝有本機器人的**所有伺服器**和所有私訊，而且無法恢復。
    - 你未結束的對局一律認輸，並退出所有錦標賽。
    - 你的名字、ID、積分、個人設定和每日一題紀錄都會刪除。
    - 你下過的對局會為對手保留，你的座位改為匿名。
    - 封鎖和版主的處分仍然有效，只是用一個代碼代替你的 ID。
    - 已經傳到 Discord 裡的訊息不會刪除。
button-export = 下載我的資料
button-forget = 刪除我的資料
export = 這是所有伺服器和私訊裡儲存的關於你的全部資料。
export-cut = 你最早的 { $count } 局在一個檔案裡放不下，可以向架設機器人的人索取。
forgotten = 你的資料已刪除。以後再玩，就從頭開始。
forgetting = 正在刪除你的資料，對局較多，需要一點時間。以後再玩會從頭開始。
erasure-under-way = 有玩家的資料仍在刪除中，請過一分鐘再試。
