### Simplified Chinese. Model-written, and not checked by a native speaker.

## Direct messages, and servers that lack the bot

direct-needs-server = 这只能在装有本机器人的服务器里用。在这里可以和朋友或电脑下棋：见 `/help`。
direct-nobody-else = 这里只有你和我。用 `/{ $game } computer` 和我下，或者把我添加到你的 App，再到和朋友的聊天里用这个命令。
direct-terms = 这里的对局不计分，也不限时。
direct-help =
    这里的对局不计分，也不限时，30 天没人走棋就会关闭。朋友不用安装，点按钮就能下。
    -# 中文由 AI 模型翻译，未经母语者校对。
direct-games-none = 你在这个聊天里没有未结束的对局。选一款棋开始吧。
direct-preferences-heading = ### 你在这个聊天里的个人设置
direct-forced-private = 这条消息只有你能看到，因为本服务器不允许你在这里使用外部 App。你仍然可以和电脑下。想和朋友下，请用私信，或者请管理员把我加进服务器。
button-my-data = 我的数据
