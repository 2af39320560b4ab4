### Traditional Chinese, as used in Taiwan. Model-written, and not checked by a native speaker.

## Direct messages, and servers that lack the bot

direct-needs-server = 這只能在裝有本機器人的伺服器裡用。在這裡可以和朋友或電腦下棋：見 `/help`。
direct-nobody-else = 這裡只有你和我。用 `/{ $game } computer` 和我下，或者把我新增到你的應用程式，再到和朋友的聊天裡用這個指令。
direct-terms = 這裡的對局不計分，也不限時。
direct-help =
    這裡的對局不計分，也不限時，30 天沒人走棋就會關閉。朋友不用安裝，點按鈕就能下。
    -# 中文由 AI 模型翻譯，未經母語人士校對。
direct-games-none = 你在這個聊天裡沒有未結束的對局。選一款棋開始吧。
direct-preferences-heading = ### 你在這個聊天裡的個人設定
direct-forced-private = 這則訊息只有你看得到，因為本伺服器不允許你在這裡使用外部應用程式。你仍然可以和電腦下。想和朋友下，請用私訊，或者請管理員把我加進伺服器。
button-my-data = 我的資料
