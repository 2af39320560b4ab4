### Simplified Chinese. Model-written, and not checked by a native speaker.

champion-unchecked = 有 { $channels } 个频道我看不到，无法检查 { $role } 在那里有没有权限。如果有，每位冠军都会得到这些权限。请确认没有后再使用。
button-use-role = 使用此身份组
allowed-channel-deleted = 用来开局的频道已被删除。管理员可以用 `/settings` 另选一个。
settings-nowhere = - ⚠️ 最后一个允许的频道已被删除，目前**无法开局**。请另选一个（`allow`）
discord-no-bot = 本服务器只添加了我的命令，没有添加机器人，所以无法在这里开局。有**管理服务器**权限的成员可以[用这个链接添加我](<{ $link }>)。
